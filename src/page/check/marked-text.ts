// The graded text itself, with each list labelled and each move of the graded one marked.
import type { Markup, Report } from "../../grade/report.ts";
import { LINE_END } from "../../read/source.ts";
import { create, createButton, onlyOnChange, ui } from "../dom.ts";
import type { CheckWords } from "../words/words.ts";

/** About this many characters are laid out at a time, so that a list of millions of moves is as quick as any. */
const WINDOW = 8000;
/** A window ends with a line, unless that would take more characters than this. */
const LONG_LINE = 500;

interface Line {
  readonly number: number;
  readonly start: number;
  readonly end: number;
}

/** From the line that holds an offset. Millions may come before it, so those are only counted. */
function* linesOf(text: string, from = 0): Generator<Line> {
  // Bounded: a line end has at most two characters.
  const lineEnd = new RegExp(LINE_END, "g");
  let number = 1;
  let start = 0;
  for (; lineEnd.test(text); number++, start = lineEnd.lastIndex) {
    const next = lineEnd.lastIndex;
    if (next > from) yield { number, start, end: next - (text.endsWith("\r\n", next) ? 2 : 1) };
  }
  if (start < text.length) yield { number, start, end: text.length };
}

export function lineSpan(text: string, number: number): [start: number, end: number] {
  for (const line of linesOf(text)) if (line.number === number) return [line.start, line.end];
  return [text.length, text.length];
}

/** The lines around an offset. A long one at either end is cut. */
function linesAround(text: string, centre: number): Line[] {
  const from = Math.max(0, Math.min(centre - WINDOW / 2, text.length - WINDOW));
  const to = from + WINDOW;
  const lines: Line[] = [];
  for (const { number, start, end } of linesOf(text, from)) {
    if (start > to) break;
    lines.push({ number, start: from - start > LONG_LINE ? from : start, end: end - to > LONG_LINE ? to : end });
  }
  return lines;
}

/** What a reader may choose in the text. */
interface Choices {
  move(moveNumber: number): void;
  list(list: number): void;
  offset(offset: number): void;
}

/** Gives a function that draws the text around an offset, with a move chosen. */
export function setUpMarkedText(
  words: CheckWords,
  choose: Choices,
): (markup: Markup, report: Report, offset: number, move: number) => void {
  const box = ui.markedText;
  box.addEventListener("click", ({ target }) => {
    const move = (target as HTMLElement).dataset.move;
    if (move) choose.move(Number(move));
  });

  const layOut = onlyOnChange((markup: Markup, report: Report, centre: number) => {
    const lines = linesAround(markup.text, centre);
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return box.replaceChildren();
    box.style.setProperty("--digits", String(String(last.number).length));
    const lists = markup.lists.filter(({ line, endLine }) => endLine >= first.number && line <= last.number);
    const doubted = report.notes.flatMap((note) => ("settle" in note ? note.line : []));
    const rows = lines.flatMap((line) => {
      const here = lists.filter((list) => list.line <= line.number && line.number <= list.endLine);
      const row = create("div", { className: `line ${here.map(({ use }) => `use-${use}`).join(" ")}` });
      row.append(...piecesOf(line, markup, report));
      Object.assign(row.dataset, { line: line.number, end: line.end });
      row.classList.toggle("in-doubt", doubted.includes(line.number));
      const opening = here.filter((list) => list.line === line.number || line === first);
      return [...opening.map((list) => labelOf(list)), row];
    });
    const more = (label: string, offset: number): HTMLElement => {
      const turn = (): void => {
        choose.offset(offset);
        box.focus({ preventScroll: true });
      };
      return createButton(label, turn, "plain");
    };
    box.replaceChildren(
      first.start > 0 ? more(words.earlier, first.start) : "",
      ...rows,
      last.end < markup.text.trimEnd().length ? more(words.later, last.end) : "",
    );
  });

  function labelOf(entry: Markup["lists"][number]): HTMLElement {
    const { list, use } = entry;
    const label = create("div", { className: `label use-${use}` }, words.listLabel(entry), " ");
    if (list !== null && use !== "answer") {
      label.append(createButton(words.gradeThis, () => choose.list(list), "plain"));
    }
    return label;
  }

  /** A line's text, with a mark around each move. A move may run over several lines. */
  function piecesOf({ start, end }: Line, { text, moveSpans }: Markup, report: Report): (Node | string)[] {
    const pieces: (Node | string)[] = [];
    let at = start;
    for (let move = firstEndingAfter(moveSpans, start); (moveSpans[2 * move] ?? end) < end; move++) {
      const from = Math.max(moveSpans[2 * move] as number, at);
      const to = Math.max(Math.min(moveSpans[2 * move + 1] as number, end), from);
      const number = move + 1;
      const mistake = (["firstIllegal", "firstDetour"] as const).find((kind) => report[kind]?.moveNumber === number);
      const className = mistake ?? (number > report.legalMoves ? "unplayed" : "");
      const mark = create("mark", { className }, text.slice(from, to));
      mark.dataset.move = String(number);
      pieces.push(text.slice(at, from), mark);
      if (mistake && to === moveSpans[2 * move + 1]) pieces.push(create("b", {}, words.mistakeTags[mistake]));
      at = to;
    }
    return [...pieces, text.slice(at, end)];
  }

  return onlyOnChange((markup, report, offset, move) => {
    // Nearby offsets share a window, so that it stays still while a reader steps through it.
    layOut(markup, report, Math.round(offset / (WINDOW / 4)) * (WINDOW / 4));
    const marks = [...box.querySelectorAll<HTMLElement>("[data-move]")];
    for (const mark of marks) mark.classList.toggle("chosen", mark.dataset.move === String(move));
    const line = [...box.querySelectorAll<HTMLElement>(".line")].find(({ dataset }) => Number(dataset.end) >= offset);
    const target = (markup.moveSpans[2 * move - 2] === offset && box.querySelector<HTMLElement>(".chosen")) || line;
    // Only the box is scrolled, as the page may be showing something else.
    const top = target ? target.offsetTop - box.scrollTop : 0;
    if (target && (top < 0 || top + target.offsetHeight > box.clientHeight))
      box.scrollTop += top - box.clientHeight / 3;
  });
}

/** The index of the first move that ends after an offset. */
function firstEndingAfter(moveSpans: Uint32Array, offset: number): number {
  let low = 0;
  let high = moveSpans.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moveSpans[2 * middle + 1] as number) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
