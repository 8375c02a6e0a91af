import { BYTE_ORDER_MARK, gradeHeader, gradeLine } from "../../write/grade-rows.ts";
import {
  create,
  createButton,
  enable,
  onClick,
  onInput,
  onlyOnChange,
  reveal,
  saveFile,
  setText,
  setValue,
  show,
  ui,
} from "../dom.ts";
import { chooseEncoding, removeRows, undo } from "../state/checking.ts";
import { withClassFollowing } from "../state/form.ts";
import { queryWith } from "../state/puzzle.ts";
import { classResults, type Result } from "../state/results.ts";
import type { State, Store } from "../state/state.ts";
import { ownOptionsOf, type ShownGrade } from "../state/submission.ts";
import { grouped } from "../words/format.ts";
import { type CheckWords, errorText, settingsText } from "../words/words.ts";

const isPending = ({ grade }: Result): boolean => !grade;
const isDoubted = ({ grade }: Result): boolean => grade?.checked?.report.certain === false;
const isUngraded = ({ grade }: Result): boolean => grade?.error !== undefined;
const isSolved = ({ grade }: Result): boolean => grade?.checked?.report.solved === true;

const FILTERS: Readonly<Record<string, (result: Result) => boolean>> = {
  all: () => true,
  attention: (result) => isDoubted(result) || isUngraded(result),
  unsolved: (result) => !isSolved(result),
};

/** A class's files as a table, under the last change and the choice of encoding. */
export function setUpClass(store: Store, words: CheckWords): (state: State) => void {
  /** By name, with the grade that each shows. A row is kept, so that it can keep the focus. */
  let rows = new Map<string, { readonly row: HTMLTableRowElement; grade?: ShownGrade | undefined }>();
  const focusNext = (): void =>
    (store.state.submissions.length > 0 ? ui.classFilter : ui.file).focus({ preventScroll: true });

  function rowFor(name: string): HTMLTableRowElement {
    const open = (): void => {
      store.update({ opened: name });
      ui.fileName.focus({ preventScroll: true });
      reveal(ui.fileName);
    };
    const head = create("th", { scope: "row" }, createButton(name, open, "plain"));
    return create("tr", {}, head, create("td"), create("td"), create("td", { className: "note" }));
  }

  function fill({ cells }: HTMLTableRowElement, result: Result): void {
    const report = result.grade?.checked?.report;
    const verdict = report ? words.verdict(report) : isUngraded(result) ? words.notGraded : "";
    const texts = [verdict, report ? grouped(report.movesRead) : "", remarksOn(result, words)];
    for (const [index, text] of texts.entries()) (cells[index + 1] as Element).textContent = text;
    (cells[1] as Element).className = isDoubted(result) ? "doubted" : (report?.verdict ?? "unreadable");
  }

  onInput(ui.classFilter, ({ value }) => store.update({ filter: value }));
  onInput(ui.encoding, ({ value }) => store.update(chooseEncoding(store.state, value, words)));
  onClick(ui.classSave, () => saveFile("hanoi-grades.csv", csvOf(classResults(store.state), words)));
  onClick(ui.toRow, () => {
    const row = rows.get(store.state.opened ?? "")?.row;
    store.update({ opened: null });
    if (row?.hidden === false) row.scrollIntoView({ block: "center" });
    (row?.hidden === false ? row.querySelector("button") : ui.classFilter)?.focus();
  });
  // Each of these buttons may go with its own click.
  const actions: [Element, (state: State) => Partial<State>][] = [
    [ui.classUndo, undo],
    [ui.classRetry, () => ({ lacksGrader: false })],
    [ui.classFollow, (state) => withClassFollowing(state, {}, words)],
    [ui.classClose, (state) => removeRows(state, () => true, words)],
    [ui.removeRow, (state) => removeRows(state, ({ name }) => name === state.opened, words)],
  ];
  for (const [button, action] of actions) {
    onClick(button, () => {
      store.update(action(store.state));
      if (button.closest("[hidden]")) focusNext();
      if (button === ui.removeRow) reveal(ui.lastChange);
    });
  }

  const listRows = onlyOnChange((submissions: State["submissions"]) => {
    const wasListed = [...rows.keys()].join("\n");
    rows = new Map(submissions.map(({ name }) => [name, rows.get(name) ?? { row: rowFor(name) }]));
    if ([...rows.keys()].join("\n") !== wasListed)
      ui.classRows.replaceChildren(...[...rows.values()].map(({ row }) => row));
  });

  function drawRows({ submissions, opened, filter }: State, results: readonly Result[]): void {
    listRows(submissions);
    for (const result of results) {
      const shown = rows.get(result.submission.name);
      if (!shown) continue;
      const isOpen = result.submission.name === opened;
      if (shown.grade !== result.grade) fill(shown.row, result);
      shown.grade = result.grade;
      show(shown.row, isOpen || Boolean(FILTERS[filter]?.(result)));
      shown.row.classList.toggle("open", isOpen);
    }
    const areAllHidden = [...rows.values()].every(({ row }) => row.hidden);
    show(ui.classEmpty, areAllHidden && !results.some(isPending));
  }

  return (state) => {
    const { submissions, typed, undoSteps } = state;
    const results = classResults(state);
    drawRows(state, results);
    drawSummary(results, words);
    setText(ui.classPuzzle, words.gradedOn(settingsText(queryWith(state.classQuery, state.reading), words)));
    setText(ui.lastChangeText, undoSteps.at(-1)?.label ?? "");
    setValue(ui.classFilter, state.filter);
    setValue(ui.encoding, state.encoding);
    show(ui.lastChange, undoSteps.length > 0);
    const hasOtherEncoding = [typed, ...submissions].some(({ bytes }) => bytes);
    show(ui.encodings, hasOtherEncoding);
    show(ui.classTable, results.length > 0);
    show(ui.classFollow, state.classQuery !== state.puzzle.query);
    show(ui.classNotStored, state.lacksStorage);
  };
}

/** There are no figures, and no CSV, until every file has its grade. */
function drawSummary(results: readonly Result[], words: CheckWords): void {
  const count = (isCounted: (result: Result) => boolean): number => results.filter(isCounted).length;
  const files = results.length;
  const pending = count(isPending);
  const hasFailed = count(({ grade }) => grade?.error === "no-worker") > 0;
  const optimal = count((result) => isSolved(result) && result.grade?.checked?.report.verdict === "optimal");
  const summary = words.classSummary({
    files,
    solved: count(isSolved),
    optimal,
    doubted: count(isDoubted),
    ungraded: count(isUngraded),
  });
  setText(ui.classSummary, pending ? words.grading(files) : hasFailed ? words.pageErrors["no-worker"] : summary);
  Object.assign(ui.classProgress, { max: files || 1, value: files - pending });
  show(ui.classProgress, pending > 0);
  show(ui.classRetry, hasFailed);
  enable([ui.classSave], pending === 0 && !hasFailed);
}

function csvOf(results: readonly Result[], words: CheckWords): Blob {
  const lines = results.map((result) => {
    const { submission, grade: { checked, error = "" } = {}, heading, query } = result;
    const own = [heading?.help.hints, heading?.help.computerMoves, remarksOn(result, words)];
    return gradeLine([submission.name], checked?.report ?? (typeof error === "string" ? error : error.code), own, [
      query,
    ]);
  });
  const header = gradeHeader(["file"], ["hints", "computerMoves", "remarks"], ["puzzle"]);
  return new Blob([BYTE_ORDER_MARK, header, ...lines], { type: "text/csv" });
}

function remarksOn({ grade, heading, submission }: Result, words: CheckWords): string {
  const own = settingsText(queryWith("", ownOptionsOf(submission)), words);
  const changes = [submission.isEdited ? words.wasEdited : "", own && words.ownOptions(own)];
  if (!grade?.checked) return words.sentences([...changes, errorText(grade, words)]);
  const { report, labels, illegal } = grade.checked;
  const { firstIllegal, firstDetour, notes, read } = report;
  const at = firstIllegal ?? firstDetour;
  return words.sentences([
    ...changes,
    ...notes.filter((note) => "settle" in note).map((note) => words.note(note, labels)),
    heading && submission.puzzle ? words.playedOn(heading.query, submission.puzzle) : "",
    at ? words.mistake(firstIllegal ? "illegal" : "detour", at) : "",
    illegal ? words.illegalMove(illegal, labels) : "",
    ...notes.filter((note) => !("settle" in note)).map((note) => words.note(note, labels)),
    read.lists > 1 ? words.oneOfLists(read.line, read.lists) : "",
    heading ? words.helped(heading.help) : "",
  ]);
}
