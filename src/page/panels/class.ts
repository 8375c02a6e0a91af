import { csvLine } from "../../write/grade-rows.ts";
import { byId, create, enable, onClick, saveFile, setText, show } from "../dom.ts";
import { Grading, problemWith } from "../lists/grading.ts";
import { queryWith } from "../state/address.ts";
import type { State, Store } from "../state/state.ts";
import { grouped, type Words } from "../words/words.ts";
import type { Grade } from "../workers/grade.ts";

type Cell = Parameters<typeof csvLine>[0][number];

/** The CSV's columns after `file` and before `remarks`. They are the report's own names and values, in any language. */
const COLUMNS: Readonly<Record<string, (grade: Grade) => Cell>> = {
  verdict: ({ checked }) => checked?.report.verdict ?? "unreadable",
  solved: ({ checked }) => checked?.report.solved ?? false,
  movesRead: ({ checked }) => checked?.report.movesRead,
  legalMoves: ({ checked }) => checked?.report.legalMoves,
  shortest: ({ checked }) => checked?.report.shortest,
  remaining: ({ checked }) => checked?.report.remaining,
  firstDetour: ({ checked }) => checked?.report.firstDetour?.moveNumber,
  firstIllegal: ({ checked }) => checked?.report.firstIllegal?.moveNumber,
  reason: ({ checked, fault, trouble }) => checked?.report.firstIllegal?.reason ?? fault?.code ?? trouble,
  hints: ({ heading }) => heading?.help.hints,
  computerMoves: ({ heading }) => heading?.help.computerMoves,
};

/** Many files, as a table. The function that it returns also takes the grade of the file that is open. */
export function setUpClass(
  store: Store,
  words: Words,
  open: (file: File, list?: string) => Promise<void>,
  redraw: () => void,
): (state: State, opened: Grade | undefined) => void {
  let frame = 0;
  const grading = new Grading(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(redraw);
  });
  const body = byId<HTMLTableSectionElement>("class-rows");
  let files: readonly File[] = [];
  /** The grade that each row shows. */
  let grades: (Grade | undefined)[] = [];

  function rowFor(file: File, index: number): HTMLElement {
    const onclick = async (): Promise<void> => {
      const checked = grades[index]?.checked;
      await open(
        file,
        checked && checked.report.read.lists > 1
          ? String(checked.markup?.lists.find(({ use }) => use === "answer")?.list)
          : "",
      );
      byId("board").scrollIntoView({ block: "nearest" });
    };
    const name = create(
      "th",
      { scope: "row" },
      create("button", { type: "button", className: "plain", onclick }, file.name),
    );
    return create("tr", {}, name, create("td"), create("td"), create("td"));
  }

  function fill(row: HTMLTableRowElement, grade: Grade | undefined, state: State): void {
    const report = grade?.checked?.report;
    const verdict = grade ? (report?.verdict ?? "unreadable") : undefined;
    const texts = [
      verdict && words.verdicts[verdict],
      report && grouped(report.movesRead),
      grade && remarks(grade, state),
    ];
    for (const [index, text] of texts.entries()) (row.cells[index + 1] as Element).textContent = text ?? "";
    (row.cells[1] as Element).className = verdict ?? "";
  }

  function remarks(grade: Grade, { posed }: State): string {
    const { checked, heading } = grade;
    const { firstIllegal, firstDetour, notes = [], read } = checked?.report ?? {};
    const at = firstIllegal ?? firstDetour;
    return words.sentences([
      heading && heading.query !== posed.query ? words.forOtherPuzzle : "",
      problemWith(grade, words),
      at ? words.mistake(firstIllegal ? "illegal" : "detour", at) : "",
      ...(checked ? notes.map((note) => words.note(note, checked.labels)) : []),
      checked && read && read.lists > 1
        ? words.oneOfLists(checked.markup?.lists.find(({ use }) => use === "answer")?.list ?? 1, read.lists)
        : "",
      heading ? words.helped(heading.help) : "",
    ]);
  }

  onClick("class-save", () => {
    const rows = (grades as Grade[]).map((grade, index) => [
      files[index]?.name,
      ...Object.values(COLUMNS).map((cellOf) => cellOf(grade)),
      remarks(grade, store.state),
    ]);
    const lines = [["file", ...Object.keys(COLUMNS), "remarks"], ...rows].map((cells) => csvLine(cells));
    // Without a byte-order mark, Excel misreads any name that is not ASCII.
    saveFile("hanoi-grades.csv", new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  });
  onClick("class-close", () => {
    store.update({ files: [] });
    byId("file").focus();
  });

  return (state, opened) => {
    if (state.files !== files) {
      [files, grades] = [state.files, []];
      body.replaceChildren(...files.map(rowFor));
    }
    const query = queryWith(state.posed.query, { ...state.reading, list: "" });
    const ready = grading.gradesOf({ sources: files, query });
    [...body.rows].forEach((row, index) => {
      const isOpen = files[index] === state.file;
      // The open file may have had another of its lists picked.
      if (isOpen && opened && ready[index]) ready[index] = opened;
      if (grades[index] !== ready[index]) fill(row, ready[index], state);
      row.classList.toggle("open", isOpen);
    });
    grades = [...ready];

    const isDone = ready.length === files.length;
    const count = (isCounted: (grade: Grade) => unknown): number => ready.filter(isCounted).length;
    const solved = count(({ checked }) => checked?.report.solved);
    const optimal = count(({ checked }) => checked?.report.verdict === "optimal");
    show("class", files.length > 0);
    show("class-progress", !isDone);
    Object.assign(byId("class-progress"), { max: files.length || 1, value: ready.length });
    setText("class-summary", isDone ? words.classSummary(files.length, solved, optimal) : words.grading(files.length));
    enable("class-save", isDone);
  };
}
