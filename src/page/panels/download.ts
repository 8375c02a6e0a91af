import type { Solution } from "../../hanoi/solution.ts";
import { FREE_PLAN_BYTES } from "../../write/budget.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { FORMATS, type Format } from "../../write/formats.ts";
import { lengthOf, limitWithin } from "../../write/length.ts";
import { pictureOf } from "../../write/picture.ts";
import type { Scene } from "../board.ts";
import { byId, copyFrom, onClick, onFollow, onInput, saveFile, setText, setValue, show } from "../dom.ts";
import { linkTo, queryWith } from "../state/address.ts";
import { queryOf } from "../state/puzzle.ts";
import { OPENING, type State, type Store } from "../state/state.ts";
import { sizeText, type Words } from "../words/words.ts";
import { Job } from "../workers/job.ts";
import type { WriteNews } from "../workers/write.ts";

/** The browser holds a file whole until it is saved, and a phone has little room. */
const MAX_FILE_BYTES = 300_000_000;

/** As many moves as fit in a file. */
interface Part {
  readonly format: Format;
  readonly after: bigint;
  readonly count: bigint;
  readonly isCut: boolean;
  readonly bytes: number;
  /** Asks `/api/moves` for the same bytes. */
  readonly query: string;
  readonly fileName: string;
}

export function setUpDownload(store: Store, words: Words): (state: State) => Scene {
  const endpoint = byId<HTMLFormElement>("puzzle").action;
  const job = new Job<string, WriteNews>("write");
  /** The last part that was saved, while more of its solution is to come. */
  let saved: Part | undefined;

  function report(text: string, part?: Part): void {
    setText("save-status", text);
    if (!part && byId("saving").contains(document.activeElement)) byId("save-status").focus();
    show("saving", part !== undefined);
    Object.assign(byId("save-progress"), { max: part?.bytes || 1, value: 0 });
    show("next-part", !part && saved !== undefined);
  }

  function save(format: Format): void {
    const { posed } = store.state;
    const part = partOf(posed.solution, format, firstStep(store.state), MAX_FILE_BYTES);
    saved = undefined;
    report(words.writing(part.fileName), part);
    byId("saving").scrollIntoView({ block: "nearest" });
    job.start(part.query, (news) => {
      if (typeof news === "number") {
        byId<HTMLProgressElement>("save-progress").value = news;
        return;
      }
      if (news) saveFile(part.fileName, news);
      if (news && part.isCut && posed === store.state.posed) saved = part;
      report(news ? words.written(part.fileName) : words.troubles["no-worker"]);
    });
  }

  for (const format of Object.values(FORMATS)) onFollow(`save-${format.name}`, () => save(format));
  onClick("cancel", () => {
    job.stop();
    report(words.cancelled);
  });
  onClick("next-part", () => {
    const { format, after, count } = saved as Part;
    store.update({ after: after + count, downloadsFromStep: true });
    save(format);
    byId("cancel").focus();
  });
  onInput("from-here", ({ checked }) => store.update({ downloadsFromStep: checked }));
  onClick("save-picture", () => {
    const { posed, after } = store.state;
    const picture = pictureOf(posed.solution.puzzle.rules, posed.solution.momentAfter(after).position);
    saveFile(`${stemOf(posed.solution)}-step-${short(after)}.svg`, new Blob([picture], { type: "image/svg+xml" }));
  });
  for (const id of ["link", "homework", "embed"]) {
    onClick(`copy-${id}`, async () => setText("link-status", (await copyFrom(id)) ? words.copied : words.copyByHand));
  }
  store.listen(({ posed }, before) => {
    if (posed === before.posed) return;
    saved = undefined;
    show("next-part", false);
  });

  return (state) => {
    const { posed, after } = state;
    const parts = Object.values(FORMATS).map((format) => {
      const part = partOf(posed.solution, format, firstStep(state), MAX_FILE_BYTES);
      const served = partOf(posed.solution, format, part.after, FREE_PLAN_BYTES);
      Object.assign(byId(`save-${format.name}`), { href: `${endpoint}?${part.query}`, download: part.fileName });
      setText(`size-${format.name}`, (part.isCut ? words.firstOf : words.whole)(part.count, sizeText(part.bytes)));
      setText(`curl-${format.name}`, `curl "${endpoint}?${served.query}" -o ${served.fileName}`);
      return { isCut: part.isCut, isServedCut: served.isCut };
    });
    setText("download-warning", parts.some(({ isCut }) => isCut) ? words.inParts(sizeText(MAX_FILE_BYTES)) : "");
    setText("curl-note", parts.some(({ isServedCut }) => isServedCut) ? words.limited(sizeText(FREE_PLAN_BYTES)) : "");
    setText(
      "command",
      `hanoi-stream moves --${queryOf(posed.solution.puzzle).replace(/&/g, " --").replace(/=/g, " ")}`,
    );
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

function partOf(solution: Solution, format: Format, after: bigint, maxBytes: number): Part {
  const rest = excerptOf(solution, format, after);
  const count = BigInt(limitWithin(rest, maxBytes));
  const isCut = count < rest.count;
  const range = { after: after > 0n && String(after), format: format.name, limit: isCut && String(count) };
  const steps = count < solution.length ? `-steps-${short(after + 1n)}-${short(after + count)}` : "";
  return {
    format,
    after,
    count,
    isCut,
    bytes: lengthOf({ ...rest, count }) as number,
    query: queryWith(queryOf(solution.puzzle), range),
    fileName: `${stemOf(solution)}-${format.name}${steps}.${format.extension}`,
  };
}

function stemOf({ puzzle: { rules, start } }: Solution): string {
  const kind = rules.pegs > 3 ? `-${rules.pegs}-pegs` : rules.name === "classic" ? "" : `-${rules.name}`;
  return `hanoi-${start.length}${kind}`;
}

/** A step may have 478 digits, and a file's name may not. */
const short = (step: bigint): string => String(step).replace(/^(\d{6})\d{7,}(\d{12})$/, "$1_$2");
