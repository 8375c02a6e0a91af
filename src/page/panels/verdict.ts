import type { Quoted } from "../../grade/report.ts";
import { positionAfter } from "../../hanoi/game.ts";
import { sourceOf, targetOf } from "../../hanoi/move.ts";
import type { Scene } from "../board.ts";
import { byId, create, onClick, onInput, setText, show } from "../dom.ts";
import { formIn } from "../state/puzzle.ts";
import type { State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import type { Grade, Marked } from "../workers/grade.ts";

/** One list's grade, in words and on the board. */
export function setUpVerdict(store: Store, words: Words): (state: State, grade: Grade | undefined) => Scene {
  let shown: Grade | undefined;

  function mistake(kind: "detour" | "illegal", at: Quoted, why: string): HTMLElement {
    const jump = (): void => {
      store.update({ showsDetour: kind === "detour" });
      select(at);
      byId("board").scrollIntoView({ block: "nearest" });
    };
    return create(
      "div",
      { className: "mistake" },
      create("p", {}, create("b", {}, words.mistake(kind, at))),
      create("p", {}, create("code", {}, at.text), " ", why),
      create("button", { type: "button", onclick: jump }, words.showOnBoard),
    );
  }

  function partsOf({ checked, heading }: Grade, { hasHelp }: State): HTMLElement[] {
    if (!checked) return [];
    const { report, labels, illegal } = checked;
    const { firstDetour, firstIllegal } = report;
    const line = (text: string, className = ""): HTMLElement[] => (text ? [create("p", { className }, text)] : []);
    return [
      ...line(words.verdicts[report.verdict], `score ${report.verdict}`),
      ...line(words.outcome(report)),
      ...line(heading ? words.helped(heading.help) : "", "remark"),
      ...report.notes.flatMap((note) => line(words.note(note, labels), "remark")),
      ...(firstDetour ? [mistake("detour", firstDetour, hasHelp ? words.best(firstDetour.best, labels) : "")] : []),
      ...(firstIllegal && illegal ? [mistake("illegal", firstIllegal, words.foul(illegal, labels))] : []),
      ...line(words.howRead(report), "note"),
    ];
  }

  onClick("use-puzzle", () => {
    store.update(store.withForm(formIn(new URLSearchParams(shown?.heading?.query))));
    byId("list").focus({ preventScroll: true });
  });
  onInput("which-list", ({ value }) => {
    store.update({ reading: { ...store.state.reading, list: value }, showsDetour: false });
  });

  return (state, grade) => {
    if (grade !== shown) byId("verdict").replaceChildren(...(grade ? partsOf(grade, state) : []));
    // The choice stays while another of its lists is graded, so that it keeps the focus.
    if (grade !== shown && (grade || !state.reading.list)) offerLists(grade?.checked, state, words);
    shown = grade;
    const other = grade?.heading && grade.heading.query !== state.posed.query ? grade.heading.query : "";
    show("other-puzzle", other !== "");
    setText("other-puzzle-name", other);
    return grade?.checked ? sceneOf(grade.checked, state, words) : { position: state.posed.solution.puzzle.start };
  };
}

function offerLists(checked: Marked | undefined, { reading }: State, words: Words): void {
  const lines = new Map(checked?.markup?.lists.flatMap(({ list, line }) => (list ? [[list, line] as const] : [])));
  const options = [...lines].map(
    ([list, line]) => new Option(words.listAt(list, line), String(list), false, line === checked?.report.read.line),
  );
  // A chosen list that is refused must leave a way back.
  if (!checked && reading.list) options.push(new Option(reading.list), new Option(words.itsAnswer, ""));
  byId("which-list").replaceChildren(...options);
  show("lists", options.length > 1);
}

/** The moment before the first detour, or the end of the legal moves, with the move to blame marked. */
function sceneOf(checked: Marked, { posed, showsDetour, hasHelp }: State, words: Words): Scene {
  const { report, moves, labels, illegal } = checked;
  const { rules, start } = posed.solution.puzzle;
  const detour = showsDetour ? report.firstDetour : null;
  const at = detour ?? report.firstIllegal;
  const position = positionAfter(rules, start, at ? moves.subarray(0, at.moveNumber - 1) : moves);
  if (!at) return { position, labels, notice: { text: words.boardAtEnd, tone: report.solved ? "won" : undefined } };

  const strayed = moves[at.moveNumber - 1] ?? 0;
  const { from, to } = detour || !illegal ? { from: sourceOf(strayed), to: targetOf(strayed) } : illegal;
  // An illegal move may name a disk that is not the top one.
  const named = detour ? null : illegal?.written.disk;
  const disk = typeof named === "number" ? named - (labels.diskBase ?? 0) : position.indexOf(from);
  const wrong = disk in position && to !== from ? [{ disk, to, isWrong: true }] : [];
  const best = detour?.best && hasHelp ? [detour.best] : [];
  return {
    position,
    labels,
    ghosts: [...wrong, ...best],
    notice: { text: words.boardBefore(at), tone: "warning", disk },
  };
}

function select({ line, column, text }: Quoted): void {
  const box = byId<HTMLTextAreaElement>("list");
  const start = box.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  box.setSelectionRange(start, start + text.length);
  box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
}
