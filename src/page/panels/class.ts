import { BYTE_ORDER_MARK, gradeHeader, gradeLine } from "../../write/grade-rows.ts";
import { byId, create, createButton, enable, onClick, onInput, reveal, saveFile, setText, show } from "../dom.ts";
import { errorText, Grading, isPending, type Result } from "../lists/grading.ts";
import { type Submission, storeClass } from "../lists/submissions.ts";
import type { State, Store } from "../state/state.ts";
import { grouped, type Words } from "../words/words.ts";

/** A small file is graded faster than the table is drawn. */
const REDRAW_MS = 100;

const isDoubted = ({ checked }: Result): boolean => checked?.report.certain === false;
const isUngraded = ({ error }: Result): boolean => error !== undefined;
/** A pass that is in doubt is not counted as one. */
const isSolved = (result: Result): boolean => result.checked?.report.solved === true;

const FILTERS: Readonly<Record<string, (result: Result) => boolean>> = {
  all: () => true,
  attention: (result) => isDoubted(result) || isUngraded(result),
  unsolved: (result) => !isSolved(result),
};

/** A class's files, as a table. */
export function setUpClass(store: Store, words: Words): (state: State) => void {
  let timer: number | undefined;
  const grading = new Grading(() => {
    if (timer) return;
    timer = window.setTimeout(() => {
      timer = undefined;
      store.redraw();
    }, REDRAW_MS);
  });
  const body = byId("class-rows");
  /** By name, with the result that each shows. A row is kept, so that it can keep the focus. */
  let rows = new Map<string, { readonly row: HTMLTableRowElement; result?: Result }>();
  let listed: readonly Submission[] | undefined;
  let results: Result[] = [];

  function rowFor(name: string): HTMLTableRowElement {
    const open = (): void => {
      store.update({ opened: name });
      byId("file-name").focus({ preventScroll: true });
      byId("stage").scrollIntoView();
      reveal("file-actions");
    };
    const head = create("th", { scope: "row" }, createButton(name, open, "plain"));
    return create("tr", {}, head, create("td"), create("td"), create("td", { className: "note" }));
  }

  function fill({ cells }: HTMLTableRowElement, result: Result): void {
    const report = result.checked?.report;
    const verdict = report ? words.verdict(report) : isUngraded(result) ? words.notGraded : "";
    const texts = [verdict, report ? grouped(report.movesRead) : "", remarksOn(result, words)];
    for (const [index, text] of texts.entries()) (cells[index + 1] as Element).textContent = text;
    (cells[1] as Element).className = isDoubted(result) ? "doubted" : (report?.verdict ?? "unreadable");
  }

  onInput("class-filter", store.redraw);
  onClick("class-retry", () => {
    grading.retry();
    byId("class-filter").focus();
    store.redraw();
  });
  onClick("class-save", () => {
    const lines = results.map((result) => {
      const { submission, checked, error = "", heading } = result;
      const grade = checked?.report ?? (typeof error === "string" ? error : error.code);
      const own = [heading?.help.hints, heading?.help.computerMoves, remarksOn(result, words)];
      return gradeLine([submission.name], grade, own);
    });
    const header = gradeHeader(["file"], ["hints", "computerMoves", "remarks"]);
    saveFile("hanoi-grades.csv", new Blob([BYTE_ORDER_MARK, header, ...lines], { type: "text/csv" }));
  });
  onClick("class-close", () => {
    store.update({ submissions: [], opened: null });
    byId("file").focus();
  });
  onClick("to-row", () => {
    const row = rows.get(store.state.opened ?? "")?.row;
    row?.scrollIntoView({ block: "center" });
    row?.querySelector("button")?.focus();
  });
  onClick("remove-row", () => {
    const { submissions, opened } = store.state;
    store.update({ submissions: submissions.filter(({ name }) => name !== opened), opened: null });
    byId(submissions.length > 1 ? "class-filter" : "file").focus();
  });

  return (state) => {
    const { submissions, opened } = state;
    const hasChanged = submissions !== listed;
    if (hasChanged) {
      listed = submissions;
      show("class-not-stored", !storeClass(submissions));
      rows = new Map(submissions.map(({ name }) => [name, rows.get(name) ?? { row: rowFor(name) }]));
      body.replaceChildren(...[...rows.values()].map(({ row }) => row));
    }
    results = grading.resultsOf(submissions, state, { list: "" });
    const isWanted = FILTERS[byId<HTMLSelectElement>("class-filter").value];
    for (const result of results) {
      const { name } = result.submission;
      const shown = rows.get(name);
      if (!shown) continue;
      if (shown.result !== result) fill(shown.row, result);
      shown.result = result;
      shown.row.hidden = name !== opened && !isWanted?.(result);
      shown.row.classList.toggle("open", name === opened);
    }

    const count = (isCounted: (result: Result) => boolean): number => results.filter(isCounted).length;
    const [files, pending, failed] = [results.length, count(isPending), count(({ error }) => error === "no-worker")];
    const summary = words.classSummary({
      files,
      solved: count(isSolved),
      optimal: count((result) => isSolved(result) && result.checked?.report.verdict === "optimal"),
      doubted: count(isDoubted),
      ungraded: count(isUngraded),
    });
    setText("class-summary", pending ? words.grading(files) : failed ? words.pageErrors["no-worker"] : summary);
    show("class", files > 0);
    show("class-progress", pending > 0);
    Object.assign(byId("class-progress"), { max: files || 1, value: files - pending });
    show("class-retry", failed > 0);
    enable("class-save", pending + failed === 0);
    if (hasChanged && opened === null) byId("class").scrollIntoView();
  };
}

function remarksOn(result: Result, words: Words): string {
  const { checked, heading, submission } = result;
  if (!checked) return errorText(result, words);
  const { report, labels, illegal } = checked;
  const { firstIllegal, firstDetour, notes, read } = report;
  const at = firstIllegal ?? firstDetour;
  return words.sentences([
    ...notes.filter((note) => "settle" in note).map((note) => words.note(note, labels)),
    heading && submission.puzzle ? words.playedOn(heading.query, submission.puzzle) : "",
    at ? words.mistake(firstIllegal ? "illegal" : "detour", at) : "",
    illegal ? words.illegalMove(illegal, labels) : "",
    ...notes.filter((note) => !("settle" in note)).map((note) => words.note(note, labels)),
    read.lists > 1 ? words.oneOfLists(read.line, read.lists) : "",
    heading ? words.helped(heading.help) : "",
  ]);
}
