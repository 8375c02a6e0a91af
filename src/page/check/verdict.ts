import type { LikelyBug } from "../../grade/likely-bug.ts";
import type { Doubt, Note, Quoted } from "../../grade/report.ts";
import { positionAfter } from "../../hanoi/game.ts";
import { sourceOf, targetOf } from "../../hanoi/move.ts";
import type { Scene } from "../board/panel.ts";
import { create, createButton, onInput, onlyOnChange, reveal, show, ui } from "../dom.ts";
import { settle } from "../state/checking.ts";
import { withField } from "../state/form.ts";
import type { Heading } from "../state/heading.ts";
import { formIn, type PagePuzzle, puzzleOf, tryReading } from "../state/puzzle.ts";
import { type Result, shownResult } from "../state/results.ts";
import type { State, Store } from "../state/state.ts";
import { ownOptionsOf, type ShownGrade } from "../state/submission.ts";
import type { CheckWords } from "../words/words.ts";
import { lineSpan, setUpMarkedText } from "./marked-text.ts";
import { correctedProgram } from "./program.ts";

type CheckedList = NonNullable<ShownGrade["checked"]>;

/** A menu of more lists than this would be slow, and no help. The marked text offers them all. */
const MAX_OFFERED = 100;

const paragraph = (text: string, className = ""): HTMLElement[] => (text ? [create("p", { className }, text)] : []);

/** One list's grade: in words, on its text and on the board. */
export function setUpVerdict(store: Store, words: CheckWords): (state: State, result: Result | undefined) => Scene {
  const goTo = (place: { move?: number; offset?: number }): void => {
    const of = shownResult(store.state)?.grade;
    const { move } = store.state.place.of === of ? store.state.place : {};
    store.update({ place: { of, ...(move && { move }), ...place } });
  };

  /** The button that was pressed goes with the old verdict. */
  function choose(parameters: object): void {
    ui.verdict.focus({ preventScroll: true });
    const choices = Object.entries(parameters).map(([name, value]) => [name, String(value)]);
    store.update(settle(store.state, Object.fromEntries(choices), words));
  }

  const drawText = setUpMarkedText(words, {
    move: (move) => goTo({ move }),
    offset: (offset) => goTo({ offset }),
    list: (list) => choose({ list }),
  });

  function mistake(kind: "detour" | "illegal", at: Quoted, why: string): HTMLElement {
    const jump = (): void => {
      goTo({ move: at.moveNumber });
      reveal(ui.board);
    };
    return create(
      "div",
      { className: "mistake" },
      create("p", {}, create("b", {}, words.mistake(kind, at))),
      create("p", {}, create("code", {}, at.text), " ", why),
      createButton(words.showOnBoard, jump),
    );
  }

  /** A line of a reply that came in JSON is no line of the box, so it is shown in the text as it was read. */
  function doubt({ line, settle: parameters }: Doubt, text: string, read: string): HTMLElement {
    const box = ui.list;
    const isInBox = box.value === read.replace(/\r\n?/g, "\n");
    const goToLine = (): void => {
      goTo({ offset: lineSpan(read, line)[0] });
      (isInBox ? box : ui.markedText).focus();
      if (!isInBox) return;
      box.setSelectionRange(...lineSpan(box.value, line));
      box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
    };
    const action = parameters
      ? createButton(words.settle(parameters), () => choose(parameters), "primary")
      : createButton((isInBox ? words.editLine : words.showLine)(line), goToLine, "primary");
    return create("div", { className: "doubt" }, ...paragraph(text), action);
  }

  /** Beside a class, only this text changes its size. */
  function otherSize(disks: number, text: string): HTMLElement {
    const resize = (): void => {
      const isAlone = store.state.submissions.length === 0 && store.state.embed === null;
      ui.verdict.focus({ preventScroll: true });
      store.update(
        isAlone ? withField(store.state, "n", String(disks)) : settle(store.state, { n: String(disks) }, words),
      );
    };
    return create(
      "div",
      { className: "remark" },
      ...paragraph(text),
      createButton(words.checkWithDisks(disks), resize),
    );
  }

  function bug(note: LikelyBug, text: string, { report, labels }: CheckedList): HTMLElement {
    const lines = correctedProgram(note, report.position.length, labels.pegs).map(({ kind, code }) =>
      kind === "same"
        ? create("span", {}, code || " ")
        : create(kind === "slip" ? "del" : "ins", {}, code, create("i", {}, `  # ${words.programLines[kind]}`)),
    );
    return create("div", { className: "remark" }, ...paragraph(text), create("pre", { id: "program" }, ...lines));
  }

  function partsOf(checked: CheckedList, heading: Heading | null, hasHelp: boolean): HTMLElement[] {
    const { report, labels, illegal } = checked;
    const { firstDetour, firstIllegal } = report;
    const { template } = report.read;
    const remark = (note: Note): HTMLElement[] => {
      const text = words.note(note, labels);
      if ("settle" in note) return [doubt(note, text, checked.markup?.text ?? "")];
      if (note.code === "other-size") return [otherSize(note.n, text)];
      return note.code === "likely-bug" ? [bug(note, text, checked)] : paragraph(text, "remark");
    };
    return [
      ...paragraph(words.verdict(report), `score ${report.certain ? report.verdict : "doubted"}`),
      ...paragraph(words.outcome(report, hasHelp)),
      ...paragraph(heading ? words.helped(heading.help) : "", "remark"),
      ...report.notes.flatMap(remark),
      ...(firstDetour ? [mistake("detour", firstDetour, words.best(firstDetour.best, labels))] : []),
      ...(firstIllegal && illegal ? [mistake("illegal", firstIllegal, words.illegalMove(illegal, labels))] : []),
      ...paragraph(words.howRead(report), "note"),
      ...(template
        ? [create("p", { className: "note" }, words.readBy, create("code", { id: "template" }, template))]
        : []),
    ];
  }

  onInput(ui.whichList, ({ value }) => store.update(settle(store.state, { list: value }, words)));
  onInput(ui.move, ({ value }) => goTo({ move: Number(value) }));

  const drawWords = onlyOnChange((grade: ShownGrade | undefined, heading: Heading | null, hasHelp: boolean) => {
    ui.verdict.replaceChildren(...(grade?.checked ? partsOf(grade.checked, heading, hasHelp) : []));
  });
  const drawLists = onlyOnChange((checked: CheckedList | undefined, chosen: string) =>
    offerLists(checked, chosen, words),
  );

  /** At first the board shows where the list stops, and the text its first mistake. */
  function drawPlace(state: State, grade: ShownGrade, checked: CheckedList): Scene {
    const { report, markup, moves } = checked;
    const place = state.place.of === grade ? state.place : { of: grade };
    const move = Math.min(place.move ?? Number.POSITIVE_INFINITY, moves.length + 1);
    const near = place.move
      ? Math.min(move, report.movesRead)
      : ((report.firstIllegal ?? report.firstDetour)?.moveNumber ?? 1);
    if (markup) drawText(markup, report, place.offset ?? markup.moveSpans[2 * near - 2] ?? 0, move);
    const scene = sceneOf(checked, tryReading(() => puzzleOf(formIn(grade.query))).value ?? state.puzzle, move, words);
    Object.assign(ui.move, { max: moves.length + 1, value: move });
    ui.move.setAttribute("aria-valuetext", scene.notice?.text ?? "");
    return scene;
  }

  return (state, result) => {
    const grade = result?.grade;
    const checked = grade?.checked;
    const isPending = result !== undefined && !grade;
    drawWords(grade, result?.heading ?? null, state.hasHelp);
    // The menu stays while another of its lists is graded, so that it keeps the focus.
    if (!isPending) drawLists(checked, (result && ownOptionsOf(result.submission).list) ?? "");
    show(ui.marked, Boolean(checked?.markup));
    return grade && checked ? drawPlace(state, grade, checked) : { position: state.puzzle.start };
  };
}

function offerLists(checked: CheckedList | undefined, chosen: string, words: CheckWords): void {
  const lists = checked?.markup?.lists.filter(({ list }) => list !== null) ?? [];
  const options = lists
    .filter(({ use }, index) => index < MAX_OFFERED || use === "answer")
    .map((each) => new Option(words.listAt(each), String(each.list), false, each.use === "answer"));
  // A chosen list must leave a way back, even if it is refused.
  if (chosen) options.push(...(checked ? [] : [new Option(chosen)]), new Option(words.itsAnswer, ""));
  ui.whichList.replaceChildren(...options);
  show(ui.lists, options.length > 1);
}

/** The moment before a move, with an outline of where it goes, or the end of the list. */
function sceneOf(
  { report, moves, labels, illegal }: CheckedList,
  puzzle: PagePuzzle,
  number: number,
  words: CheckWords,
): Scene {
  const { rules, start } = puzzle;
  const board = { puzzle, labels, position: positionAfter(rules, start, moves.subarray(0, number - 1)) };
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
