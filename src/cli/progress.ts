import { print } from "./output.ts";

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A line on standard error that counts the grades, once the work has proved long. Only on a terminal. */
export class Progress {
  readonly #total: number | undefined;
  #done = 0;
  #dueAt = Date.now() + QUIET_MS;
  #isShown = false;

  constructor(total: number | undefined) {
    this.#total = total;
  }

  advance(): void {
    this.#done++;
    if (!process.stderr.isTTY || Date.now() < this.#dueAt) return;
    this.#dueAt = Date.now() + REDRAW_MS;
    process.stderr.write(`${CLEAR_LINE}Graded ${this.#done}${this.#total ? ` of ${this.#total}` : ""}`);
    this.#isShown = true;
  }

  /** Makes room first, where the output goes to the same terminal. */
  async print(text: string): Promise<void> {
    if (text === "") return;
    if (process.stdout.isTTY) this.clear();
    await print(text);
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }
}
