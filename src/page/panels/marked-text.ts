// The graded text itself, with each list labelled and each move of the graded one marked.
import type { Markup } from "../../grade/report.ts";
import { byId, create, createButton, show } from "../dom.ts";
import type { CheckedList } from "../lists/grading.ts";
import type { Words } from "../words/words.ts";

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
  const lineEnd = /\r\n|[\n\r\u0085\u2028\u2029]/g;
  let [number, start] = [1, 0];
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

export class MarkedText {
  readonly #box = byId("marked-text");
  readonly #words: Words;
  readonly #onList: (list: number) => void;
  #checked: (CheckedList & { readonly markup: Markup }) | undefined;

  constructor(words: Words, onMove: (moveNumber: number) => void, onList: (list: number) => void) {
    this.#words = words;
    this.#onList = onList;
    this.#box.addEventListener("click", ({ target }) => {
      const move = (target as HTMLElement).dataset.move;
      if (move) onMove(Number(move));
    });
  }

  /** Opens at the first mistake, or else where the graded list begins. */
  showText(checked: CheckedList | undefined): void {
    this.#checked = checked?.markup ? { ...checked, markup: checked.markup } : undefined;
    show("marked", this.#checked !== undefined);
    this.#box.replaceChildren();
    if (!checked?.markup) return;
    const { firstIllegal, firstDetour, read } = checked.report;
    const mistake = firstIllegal ?? firstDetour;
    this.#draw(checked.markup.moveSpans[2 * ((mistake?.moveNumber ?? 1) - 1)] ?? 0);
    this.#scrollTo(mistake ? `[data-move="${mistake.moveNumber}"]` : `[data-line="${read.line}"]`);
    if (firstIllegal) this.showMove(firstIllegal.moveNumber);
  }

  showMove(moveNumber: number): void {
    const selector = `[data-move="${moveNumber}"]`;
    const start = this.#checked?.markup.moveSpans[2 * (moveNumber - 1)];
    if (start !== undefined && !this.#box.querySelector(selector)) this.#draw(start);
    for (const mark of this.#box.querySelectorAll("[data-move]"))
      mark.classList.toggle("chosen", mark.matches(selector));
    this.#scrollTo(selector);
  }

  showLine(number: number): void {
    this.#draw(lineSpan(this.#checked?.markup.text ?? "", number)[0]);
    this.#scrollTo(`[data-line="${number}"]`);
  }

  /** Scrolls the box alone, as the page may be showing something else. */
  #scrollTo(selector: string): void {
    const box = this.#box;
    const target = box.querySelector<HTMLElement>(selector);
    const top = target ? target.offsetTop - box.scrollTop : 0;
    if (target && (top < 0 || top + target.offsetHeight > box.clientHeight))
      box.scrollTop += top - box.clientHeight / 3;
  }

  #draw(centre: number): void {
    if (!this.#checked) return;
    const { markup, report } = this.#checked;
    const lines = linesAround(markup.text, centre);
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return;
    this.#box.style.setProperty("--digits", String(String(last.number).length));
    const lists = markup.lists.filter(({ line, endLine }) => endLine >= first.number && line <= last.number);
    const doubted = report.notes.flatMap((note) => ("settle" in note ? note.line : []));
    const rows = lines.flatMap((line) => {
      const here = lists.filter((list) => list.line <= line.number && line.number <= list.endLine);
      const row = create("div", { className: `line ${here.map(({ use }) => `use-${use}`).join(" ")}` });
      row.append(...this.#piecesOf(line, this.#checked as CheckedList, markup));
      row.dataset.line = String(line.number);
      row.classList.toggle("in-doubt", doubted.includes(line.number));
      const opening = here.filter((list) => list.line === line.number || line === first);
      return [...opening.map((list) => this.#labelOf(list)), row];
    });
    const more = (label: string, offset: number, { number }: Line): HTMLElement => {
      const turn = (): void => {
        this.#draw(offset);
        this.#scrollTo(`[data-line="${number}"]`);
        this.#box.focus({ preventScroll: true });
      };
      return createButton(label, turn, "plain");
    };
    this.#box.replaceChildren(
      first.start > 0 ? more(this.#words.earlier, first.start, first) : "",
      ...rows,
      last.end < markup.text.trimEnd().length ? more(this.#words.later, last.end, last) : "",
    );
  }

  #labelOf(entry: Markup["lists"][number]): HTMLElement {
    const { list, use } = entry;
    const label = create("div", { className: `label use-${use}` }, this.#words.listLabel(entry), " ");
    if (list !== null && use !== "answer") {
      label.append(createButton(this.#words.gradeThis, () => this.#onList(list), "plain"));
    }
    return label;
  }

  /** A line's text, with a mark around each move. A move may run over several lines. */
  #piecesOf({ start, end }: Line, { report }: CheckedList, { text, moveSpans }: Markup): (Node | string)[] {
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
      if (mistake && to === moveSpans[2 * move + 1]) pieces.push(create("b", {}, this.#words.mistakeTags[mistake]));
      at = to;
    }
    return [...pieces, text.slice(at, end)];
  }
}

/** The index of the first move that ends after an offset. */
function firstEndingAfter(moveSpans: Uint32Array, offset: number): number {
  let [low, high] = [0, moveSpans.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moveSpans[2 * middle + 1] as number) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
