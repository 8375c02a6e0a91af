import { printable } from "../write/grade-rows.ts";
import type { Outcome } from "./entry.ts";

const KINDS = ["optimal", "longer", "unfinished", "illegal", "unreadable"] as const;

class Tally {
  readonly #counts = { optimal: 0, longer: 0, unfinished: 0, illegal: 0, unreadable: 0 };
  /** How often each move number is the first illegal one, which is all that a median needs. */
  readonly #firstIllegal = new Map<number, number>();

  add(outcome: Outcome): void {
    const report = "report" in outcome ? outcome.report : undefined;
    this.#counts[report?.verdict ?? "unreadable"]++;
    const move = report?.firstIllegal?.moveNumber;
    if (move) this.#firstIllegal.set(move, (this.#firstIllegal.get(move) ?? 0) + 1);
  }

  cells(): string[] {
    const counts = this.#counts;
    const total = KINDS.reduce((sum, kind) => sum + counts[kind], 0);
    const share = `${((100 * (counts.optimal + counts.longer)) / total).toFixed(1)}%`;
    const middle = (counts.illegal - 1) / 2;
    const median = counts.illegal > 0 ? (this.#ranked(Math.floor(middle)) + this.#ranked(Math.ceil(middle))) / 2 : "-";
    return [total, ...KINDS.map((kind) => counts[kind]), share, median].map(String);
  }

  #ranked(rank: number): number {
    let below = 0;
    const ascending = [...this.#firstIllegal].sort(([one], [other]) => one - other);
    for (const [move, count] of ascending) {
      below += count;
      if (below > rank) return move;
    }
    return 0;
  }
}

/** Verdicts counted in all, and for each combination of some fields' values. */
export class Summary {
  readonly #by: readonly string[];
  readonly #all = new Tally();
  readonly #groups = new Map<string, Tally>();

  constructor(by: readonly string[]) {
    this.#by = by;
  }

  add(values: readonly string[], outcome: Outcome): void {
    this.#all.add(outcome);
    if (values.length === 0) return;
    const key = values.map((value) => printable(value) || "-").join("\n");
    const tally = this.#groups.get(key) ?? new Tally();
    this.#groups.set(key, tally);
    tally.add(outcome);
  }

  toText(): string {
    const names = this.#by.length > 0 ? this.#by.map(printable) : [""];
    const groups = [...this.#groups].sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
    const rows = [
      [...names, "lists", ...KINDS, "solved", "median first illegal"],
      ...groups.map(([key, tally]) => [...key.split("\n"), ...tally.cells()]),
      [...names.map((_, index) => (index === 0 ? "all" : "")), ...this.#all.cells()],
    ];
    const widths = rows.reduce<number[]>(
      (most, row) => row.map(({ length }, at) => Math.max(length, most[at] ?? 0)),
      [],
    );
    const pad = (cell: string, at: number): string => cell[at < names.length ? "padEnd" : "padStart"](widths[at] ?? 0);
    return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
  }
}
