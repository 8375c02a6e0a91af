import { shorten } from "../../input/text.ts";
import { animationOf, MAX_ANIMATED_MOVES } from "../../write/animation.ts";
import { FREE_PLAN_BYTES } from "../../write/budget.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS } from "../../write/formats.ts";
import { pictureOf } from "../../write/picture.ts";
import { plainText } from "../../write/plain.ts";
import type { Scene } from "../board.ts";
import { byId, copyFrom, onClick, onFollow, onInput, saveFile, setText, setValue, show } from "../dom.ts";
import { linkTo } from "../state/address.ts";
import { MAX_FILE_BYTES, type Part, partOf, shortStep, stemOf, stepsOf } from "../state/part.ts";
import { queryOf } from "../state/puzzle.ts";
import { OPENING, type State, type Store } from "../state/state.ts";
import { sizeText, type Words } from "../words/words.ts";
import { savedUpTo, setUpSaving } from "./saving.ts";

export function setUpDownload(store: Store, words: Words): (state: State) => Scene {
  const endpoint = byId<HTMLFormElement>("puzzle").action;
  const savePart = setUpSaving(store, words);

  for (const format of Object.values(FORMATS)) {
    const save = (after: bigint): void => savePart(partOf(store.state.posed.solution, format, after));
    onFollow(`save-${format.name}`, () => save(firstStep(store.state)));
    onClick(`resume-${format.name}`, () => save(savedUpTo(store.state.posed, format)));
  }
  onInput("from-here", ({ checked }) => store.update({ downloadsFromStep: checked }));
  onClick("save-picture", () => {
    const { posed, after } = store.state;
    const picture = pictureOf(posed.solution.puzzle.rules, posed.solution.momentAfter(after).position);
    saveSvg(`${stemOf(posed.solution)}-step-${shortStep(after)}`, picture);
  });
  onClick("save-animation", () => {
    const { solution } = store.state.posed;
    const [after, count] = [firstStep(store.state), animatedMoves(store.state)];
    saveSvg(`${stemOf(solution)}-animation${stepsOf(solution, after, count)}`, animationOf(solution, after, count));
  });
  for (const id of ["link", "homework", "embed"]) {
    onClick(`copy-${id}`, async () => setText("link-status", (await copyFrom(id)) ? words.copied : words.copyByHand));
  }

  return (state) => {
    const { posed, after } = state;
    const parts = Object.values(FORMATS).map((format) => {
      const part = partOf(posed.solution, format, firstStep(state));
      const served = partOf(posed.solution, format, part.after, FREE_PLAN_BYTES);
      Object.assign(byId(`save-${format.name}`), { href: `${endpoint}?${part.query}`, download: part.fileName });
      setText(`size-${format.name}`, (part.isCut ? words.firstOf : words.whole)(part.count, sizeText(part.bytes)));
      setText(`curl-${format.name}`, `curl "${endpoint}?${served.query}" -o ${served.fileName}`);
      setText(`sample-${format.name}`, sampleOf(part));
      const reached = savedUpTo(posed, format);
      show(`resume-${format.name}`, reached > 0n);
      setText(`resume-${format.name}`, words.resume(reached));
      return { isCut: part.isCut, isServedCut: served.isCut };
    });
    setText("download-warning", parts.some(({ isCut }) => isCut) ? words.inParts(sizeText(MAX_FILE_BYTES)) : "");
    setText("curl-note", parts.some(({ isServedCut }) => isServedCut) ? words.limited(sizeText(FREE_PLAN_BYTES)) : "");
    const flags = queryOf(posed.solution.puzzle).replaceAll("&", " --").replaceAll("=", " ");
    setText("command", `hanoi-stream moves --${flags}`);
    const animated = animatedMoves(state);
    setText("save-animation", words.saveAnimation(animated, firstStep(state) + animated < posed.solution.length));
    show("from-here-row", isMidway(state));
    byId<HTMLInputElement>("from-here").checked = state.downloadsFromStep;
    setText("from-here-label", words.fromStep(after));
    drawLinks(state, words);
    return { position: posed.solution.momentAfter(after).position };
  };
}

function drawLinks({ posed, after }: State, words: Words): void {
  const bare = { ...OPENING, posed };
  const frame = linkTo({ ...bare, tab: "play", isEmbedded: true }).replaceAll("&", "&amp;");
  setValue("link", linkTo({ ...bare, after }));
  setValue("homework", linkTo({ ...bare, tab: "play", hasHelp: false }));
  setValue("embed", `<iframe src="${frame}" title="${words.name}" width="100%" height="480"></iframe>`);
  setText("link-status", "");
}

const isMidway = ({ after, posed }: State): boolean => after > 0n && after < posed.solution.length;

const firstStep = (state: State): bigint => (state.downloadsFromStep && isMidway(state) ? state.after : 0n);

function animatedMoves(state: State): bigint {
  const rest = state.posed.solution.length - firstStep(state);
  return rest < MAX_ANIMATED_MOVES ? rest : BigInt(MAX_ANIMATED_MOVES);
}

function saveSvg(stem: string, svg: string): void {
  saveFile(`${stem}.svg`, new Blob([svg], { type: "image/svg+xml" }));
}

/** The file's first move. An array stays on one line. */
function sampleOf({ solution, format, after, count }: Part): string {
  const text = plainText(excerptOf(solution, format, after, 1n)).trim();
  if (count === 0n) return "";
  return shorten(
    format.name === "json" ? text.replace(/\n\]/, ", …]").replace("\n", "") : (text.split("\n").at(-1) ?? ""),
  );
}
