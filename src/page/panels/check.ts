import { checkText } from "../../grade/check.ts";
import type { Base, Checked, Quoted } from "../../grade/report.ts";
import { taskNamed } from "../../grade/task.ts";
import { positionAfter } from "../../hanoi/game.ts";
import { decodeText, MAX_LIST_BYTES } from "../../read/decode.ts";
import { InputError } from "../../read/error.ts";
import type { Board } from "../board.ts";
import { byId, create, showError } from "../dom.ts";
import type { Scene } from "../markup/board.ts";
import type { Store } from "../store.ts";
import type { Words } from "../words/words.ts";

/** A text box with more characters than this is slow to lay out, so a longer file is kept out of it. */
const MAX_SHOWN = 200_000;

export class Check {
  readonly #store: Store;
  readonly #board: Board;
  readonly #words: Words;
  readonly #box = byId<HTMLTextAreaElement>("list");
  readonly #examples = this.#box.placeholder;
  #longText: string | undefined;
  #isAsked = false;

  constructor(store: Store, board: Board, words: Words) {
    this.#store = store;
    this.#board = board;
    this.#words = words;
    byId("check-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#grade();
    });
    byId("peg-base").addEventListener("change", () => this.#isAsked && this.#grade());
    byId("file").addEventListener("change", () => this.#open());
    this.#box.addEventListener("input", () => {
      this.#longText = undefined;
      this.#box.placeholder = this.#examples;
      this.#clear();
    });
    store.listen(({ mode }) => {
      if (mode !== "check") return;
      if (this.#isAsked) this.#grade();
      else this.#clear();
    });
  }

  async #open(): Promise<void> {
    const picker = byId<HTMLInputElement>("file");
    const file = picker.files?.[0];
    if (!file) return;
    // Without this, opening the same file again after editing it would do nothing.
    picker.value = "";
    if (file.size > MAX_LIST_BYTES) {
      this.#clear(this.#words.tooBig);
      return;
    }
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    this.#longText = text.length > MAX_SHOWN ? text : undefined;
    this.#box.value = this.#longText ? "" : text;
    this.#box.placeholder = this.#longText ? this.#words.notShown(file.name) : this.#examples;
    this.#grade();
  }

  #clear(error = ""): void {
    this.#isAsked = error !== "";
    showError("list", error);
    byId("verdict").replaceChildren();
    this.#show({ position: this.#store.state.solution.puzzle.start });
  }

  #grade(): void {
    const text = this.#longText ?? this.#box.value;
    const base = byId<HTMLSelectElement>("peg-base").value;
    this.#clear(text.length > MAX_LIST_BYTES ? this.#words.tooBig : "");
    if (text.length > MAX_LIST_BYTES) return;
    try {
      this.#report(
        checkText(text, taskNamed({ ...this.#store.state.name, pegBase: base ? (Number(base) as Base) : undefined })),
      );
      this.#isAsked = true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#clear(this.#words.fault(error.fault));
    }
  }

  #report(checked: Checked): void {
    const words = this.#words;
    const { report, puzzle, moves, labels, offence } = checked;
    const { firstDetour, firstIllegal } = report;
    const after = (count: number): Scene["position"] =>
      positionAfter(puzzle.rules, puzzle.start, moves.subarray(0, count));
    const [title, detail] = words.verdict(report);
    const caption = create("p", { className: "note" }, words.boardAtEnd);

    const mistake = (kind: "detour" | "illegal", at: Quoted, why: string): HTMLElement => {
      const jump = (): void => {
        const ghost = kind === "detour" ? (firstDetour?.best ?? null) : null;
        this.#show({ position: after(at.moveNumber - 1), ghost });
        caption.textContent = words.boardBefore(at.moveNumber);
        this.#select(at);
        this.#board.reveal();
      };
      return create(
        "div",
        { className: "mistake" },
        create("p", {}, create("b", {}, words.mistake(kind, at.moveNumber, at.line))),
        create("p", {}, create("code", {}, at.text), " ", why),
        create("button", { type: "button", onclick: jump }, words.showOnBoard),
      );
    };

    const parts: HTMLElement[] = [create("p", { className: "score" }, title), create("p", {}, detail)];
    if (firstDetour) parts.push(mistake("detour", firstDetour, words.best(firstDetour.best)));
    if (firstIllegal && offence) {
      const why = words.foul(offence, labels);
      parts.push(mistake("illegal", firstIllegal, why));
    }
    byId("verdict").replaceChildren(...parts, caption, create("p", { className: "note" }, words.howRead(report)));
    this.#show({ position: after(moves.length) });
  }

  #select({ line, column, text }: Quoted): void {
    if (this.#longText) return;
    const start = this.#box.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    this.#box.setSelectionRange(start, start + text.length);
    this.#box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(this.#box).lineHeight);
  }

  #show(scene: Scene): void {
    this.#board.show(scene, this.#store.state.solution.puzzle.goal);
  }
}
