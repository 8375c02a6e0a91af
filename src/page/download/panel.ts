import { shorten } from "../../input/text.ts";
import { animationOf, MAX_ANIMATED_MOVES } from "../../write/animation.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS } from "../../write/formats.ts";
import { pictureOf } from "../../write/picture.ts";
import { plainText } from "../../write/plain.ts";
import type { Scene } from "../board/panel.ts";
import { copyFrom, onClick, onFollow, onInput, saveFile, setText, setValue, show, ui } from "../dom.ts";
import { linkTo } from "../history.ts";
import { queryOf } from "../state/puzzle.ts";
import { OPENING, type State, type Store } from "../state/state.ts";
import { sizeText } from "../words/format.ts";
import type { DownloadWords, Words } from "../words/words.ts";
import { curlLine, MAX_FILE_BYTES, type Part, partOf, savedUpTo, shortStep, stemOf, stepsOf } from "./part.ts";
import { setUpSaving } from "./saving.ts";

/** About what one request to a deployment can carry, and more than someone who copies a line expects on their disk. */
const VAST_BYTES = 10_000_000_000;

export function setUpDownload(store: Store, words: Words & DownloadWords): (state: State) => Scene {
  const endpoint = ui.puzzle.action;
  const savePart = setUpSaving(store, words);
  const rows = Object.values(FORMATS).map((format) => {
    const name = format.name.replace(/./, (first) => first.toUpperCase()) as Capitalize<typeof format.name>;
    const save = (after: bigint): void => savePart(partOf(store.state.puzzle.solution, format, after));
    onFollow(ui[`save${name}`], () => save(firstStep(store.state)));
    onClick(ui[`resume${name}`], () => save(savedUpTo(store.state.kept, store.state.puzzle.solution, format)));
    return { format, name };
  });
  onInput(ui.fromHere, ({ checked }) => store.update({ downloadsFromStep: checked }));
  onClick(ui.savePicture, () => {
    const { puzzle, after } = store.state;
    const picture = pictureOf(puzzle.rules, puzzle.solution.momentAfter(after).position);
    saveSvg(`${stemOf(puzzle.solution)}-step-${shortStep(after)}`, picture);
  });
  onClick(ui.saveAnimation, () => {
    const { solution } = store.state.puzzle;
    const after = firstStep(store.state);
    const count = animatedMoves(store.state);
    saveSvg(`${stemOf(solution)}-animation${stepsOf(solution, after, count)}`, animationOf(solution, after, count));
  });
  const copy = (field: HTMLInputElement) => async (): Promise<void> =>
    store.update({ copy: { text: field.value, status: (await copyFrom(field)) ? words.copied : words.copyByHand } });
  onClick(ui.copyLink, copy(ui.link));
  onClick(ui.copyHomework, copy(ui.homework));
  onClick(ui.copyEmbed, copy(ui.embed));

  return (state) => {
    const { solution } = state.puzzle;
    const after = firstStep(state);
    const parts = rows.map(({ format, name }) => {
      const part = partOf(solution, format, after);
      const reached = savedUpTo(state.kept, solution, format);
      Object.assign(ui[`save${name}`], { href: `${endpoint}?${part.query}`, download: part.fileName });
      setText(ui[`size${name}`], words.sized(words.stretch(part.count, after, part.isCut), sizeText(part.bytes)));
      setText(ui[`curl${name}`], curlLine(endpoint, solution, format, after));
      setText(ui[`sample${name}`], sampleOf(part));
      setText(ui[`resume${name}`], words.resume(reached));
      show(ui[`resume${name}`], reached > 0n);
      return part;
    });
    setText(ui.downloadWarning, parts.some(({ isCut }) => isCut) ? words.inParts(sizeText(MAX_FILE_BYTES)) : "");
    const isVast = partOf(solution, FORMATS.trace, after, VAST_BYTES).isCut;
    setText(ui.curlNote, isVast ? words.vast(sizeText(VAST_BYTES)) : "");
    setText(ui.command, `hanoi-stream moves --${queryOf(solution.puzzle).replaceAll("&", " --").replaceAll("=", " ")}`);
    const animated = animatedMoves(state);
    setText(ui.saveAnimation, words.saveAnimation(words.stretch(animated, after, after + animated < solution.length)));
    show(ui.fromHereRow, isMidway(state));
    ui.fromHere.checked = state.downloadsFromStep;
    setText(ui.fromHereLabel, words.fromStep(state.after));
    drawLinks(state, words);
    return { position: solution.momentAfter(state.after).position };
  };
}

function drawLinks({ puzzle, after, copy }: State, words: Words): void {
  const bare = { ...OPENING, puzzle };
  const frame = linkTo({ ...bare, tab: "play", embed: "0" }).replaceAll("&", "&amp;");
  setValue(ui.link, linkTo({ ...bare, after }));
  setValue(ui.homework, linkTo({ ...bare, tab: "play", hasHelp: false }));
  setValue(ui.embed, `<iframe src="${frame}" title="${words.name}" width="100%" height="480"></iframe>`);
  setText(ui.linkStatus, copy?.status ?? "");
}

const isMidway = ({ after, puzzle }: State): boolean => after > 0n && after < puzzle.solution.length;

const firstStep = (state: State): bigint => (state.downloadsFromStep && isMidway(state) ? state.after : 0n);

function animatedMoves(state: State): bigint {
  const rest = state.puzzle.solution.length - firstStep(state);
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
