import type { LikelyBug } from "../../grade/likely-bug.ts";
import type { Doubt, Note, Quoted } from "../../grade/report.ts";
import { positionAfter } from "../../hanoi/game.ts";
import { sourceOf, targetOf } from "../../hanoi/move.ts";
import type { Scene } from "../board.ts";
import { byId, create, createButton, onInput, reveal, show } from "../dom.ts";
import { correctedProgram } from "../figures/program.ts";
import { type CheckedList, isPending, type Result } from "../lists/grading.ts";
import { formIn, type Posed, pose } from "../state/puzzle.ts";
import { type Reading, type State, tryReading } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import { lineSpan, setUpMarkedText } from "./marked-text.ts";

/** A menu of more lists than this would be slow, and no help. The marked text offers them all. */
const MAX_OFFERED = 100;

const paragraph = (text: string, className = ""): HTMLElement[] => (text ? [create("p", { className }, text)] : []);

/** One list's grade: in words, on its text and on the board. */
export function setUpVerdict(
  words: Words,
  choose: (reading: Reading) => void,
  redraw: () => void,
): (state: State, result: Result | undefined, reading: Reading) => Scene {
  let shown: Result | undefined;
  let posed: Posed;
  /** The board shows the moment before this move. One past the legal moves is where the list stops. */
  let moveNumber = 1;
  const marked = setUpMarkedText(words, showMove, (list) => settle({ list }));

  function showMove(chosen: number): void {
    moveNumber = Math.min(chosen, (shown?.checked?.moves.length ?? 0) + 1);
    marked.showMove(moveNumber);
    redraw();
  }

  /** The button that was pressed goes with the old verdict. */
  function settle(parameters: object): void {
    byId("verdict").focus({ preventScroll: true });
    choose(Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, String(value)])));
  }

  function mistake(kind: "detour" | "illegal", at: Quoted, why: string): HTMLElement {
    const jump = (): void => {
      showMove(at.moveNumber);
      reveal("board");
    };
    return create(
      "div",
      { className: "mistake" },
      create("p", {}, create("b", {}, words.mistake(kind, at))),
      create("p", {}, create("code", {}, at.text), " ", why),
      createButton(words.showOnBoard, jump),
    );
  }

  function doubt({ line, settle: parameters }: Doubt, text: string): HTMLElement {
    const goToLine = (): void => {
      marked.showLine(line);
      const box = byId<HTMLTextAreaElement>("list");
      box.focus();
      box.setSelectionRange(...lineSpan(box.value, line));
      box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
    };
    const action = parameters
      ? createButton(words.settle(parameters), () => settle(parameters), "primary")
      : createButton(words.editLine(line), goToLine, "primary");
    return create("div", { className: "doubt" }, ...paragraph(text), action);
  }

  function bug(note: LikelyBug, text: string, pegs: readonly string[]): HTMLElement {
    const lines = correctedProgram(note, posed.solution.puzzle.start.length, pegs).map(({ kind, code }) =>
      kind === "same"
        ? create("span", {}, code || " ")
        : create(kind === "slip" ? "del" : "ins", {}, code, create("i", {}, `  # ${words.programLines[kind]}`)),
    );
    return create("div", { className: "remark" }, ...paragraph(text), create("pre", { id: "program" }, ...lines));
  }

  function partsOf({ report, labels, illegal }: CheckedList, { heading }: Result, hasHelp: boolean): HTMLElement[] {
    const { firstDetour, firstIllegal } = report;
    const remark = (note: Note): HTMLElement[] => {
      const text = words.note(note, labels);
      if ("settle" in note) return [doubt(note, text)];
      return note.code === "likely-bug" ? [bug(note, text, labels.pegs)] : paragraph(text, "remark");
    };
    return [
      ...paragraph(words.verdict(report), `score ${report.certain ? report.verdict : "doubted"}`),
      ...paragraph(words.outcome(report, hasHelp)),
      ...paragraph(heading ? words.helped(heading.help) : "", "remark"),
      ...report.notes.flatMap(remark),
      ...(firstDetour ? [mistake("detour", firstDetour, words.best(firstDetour.best, labels))] : []),
      ...(firstIllegal && illegal ? [mistake("illegal", firstIllegal, words.illegalMove(illegal, labels))] : []),
      ...paragraph(words.howRead(report), "note"),
    ];
  }

  onInput("which-list", ({ value }) => choose({ list: value }));
  onInput("move", ({ value }) => showMove(Number(value)));

  return (state, result, reading) => {
    const checked = result?.checked;
    if (result !== shown) {
      shown = result;
      posed = (checked && tryReading(() => pose(formIn(result.query))).value) ?? state.posed;
      moveNumber = (checked?.moves.length ?? 0) + 1;
      byId("verdict").replaceChildren(...(checked ? partsOf(checked, result, state.hasHelp) : []));
      marked.showText(checked);
      // The menu stays while another of its lists is graded, so that it keeps the focus.
      if (!result || !isPending(result)) offerLists(checked, reading, words);
    }
    if (!checked) return { position: state.posed.solution.puzzle.start };
    const scene = sceneOf(checked, posed, moveNumber, words);
    Object.assign(byId("move"), { max: checked.moves.length + 1, value: moveNumber });
    byId("move").setAttribute("aria-valuetext", scene.notice?.text ?? "");
    return scene;
  };
}

function offerLists(checked: CheckedList | undefined, { list: chosen = "" }: Reading, words: Words): void {
  const lists = checked?.markup?.lists.filter(({ list }) => list !== null) ?? [];
  const options = lists
    .filter(({ use }, index) => index < MAX_OFFERED || use === "answer")
    .map((each) => new Option(words.listAt(each), String(each.list), false, each.use === "answer"));
  // A chosen list must leave a way back, even if it is refused.
  if (chosen) options.push(...(checked ? [] : [new Option(chosen)]), new Option(words.itsAnswer, ""));
  byId("which-list").replaceChildren(...options);
  show("lists", options.length > 1);
}

/** The moment before a move, with an outline of where it goes, or the end of the list. */
function sceneOf({ report, moves, labels, illegal }: CheckedList, posed: Posed, number: number, words: Words): Scene {
  const { rules, start } = posed.solution.puzzle;
  const board = { posed, labels, position: positionAfter(rules, start, moves.subarray(0, number - 1)) };
  const legal = moves[number - 1];
  const move = legal === undefined ? illegal : { from: sourceOf(legal), to: targetOf(legal) };
  if (!move) {
    const tone = report.solved ? "won" : undefined;
    return { ...board, notice: { text: words.boardAtEnd, tone } };
  }

  const detour = report.firstDetour?.moveNumber === number ? report.firstDetour : null;
  const isWrong = move === illegal || detour !== null;
  // An illegal move may name a disk that is not the top one.
  const disk = (move === illegal ? illegal.disk : null) ?? board.position.indexOf(move.from);
  const ghosts = disk in board.position && move.to !== move.from ? [{ disk, to: move.to, isWrong }] : [];
  return {
    ...board,
    ghosts: detour?.best ? [...ghosts, detour.best] : ghosts,
    notice: { text: words.boardBefore(number), ...(isWrong && { tone: "warning", disk }) },
  };
}
