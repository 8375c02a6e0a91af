// Grades counted in all, and for each combination of some fields' values.

import { csvLine } from "../write/grade-rows.ts";
import type { ChartPoint, Series } from "./chart.ts";
import { type Grade, isError } from "./entry.ts";
import { left, lineOf, right, widthsOf } from "./table.ts";

const VERDICTS = ["optimal", "longer", "unfinished", "illegal", "unreadable"] as const;
const CSV_COUNTS = ["uncertain", "cut", "unreadable", "errors"] as const;
/** The normal distribution's quantile for a two-sided 95% interval. */
const Z = 1.959964;

type Count = (typeof VERDICTS)[number] | (typeof CSV_COUNTS)[number] | "rows" | "solved";

class Group {
  readonly #counts = new Map<Count, number>();
  /** How often each move number is the first illegal one, which is all that a median needs. */
  readonly #firstIllegal = new Map<number, number>();
  readonly #sums: { total: number; count: number }[] = [];

  add(grade: Grade, numbers: readonly (number | undefined)[]): void {
    increment(this.#counts, isError(grade) ? "errors" : "rows");
    if (isError(grade)) return;
    const report = "report" in grade ? grade.report : undefined;
    increment(this.#counts, report?.verdict ?? "unreadable");
    if (report?.solved) increment(this.#counts, "solved");
    if (report?.certain === false) increment(this.#counts, "uncertain");
    if ("report" in grade ? grade.report.read.cut : grade.isCut) increment(this.#counts, "cut");
    if (report?.firstIllegal) increment(this.#firstIllegal, report.firstIllegal.moveNumber);
    for (const [at, number] of numbers.entries()) {
      const { total, count } = this.#sums[at] ?? { total: 0, count: 0 };
      if (number !== undefined) this.#sums[at] = { total: total + number, count: count + 1 };
    }
  }

  count(name: Count): number {
    return this.#counts.get(name) ?? 0;
  }

  /** The share solved, and the ends of its Wilson score interval, which holds near 0% and 100% too. */
  interval(): Omit<ChartPoint, "n"> | undefined {
    const [solved, rows] = [this.count("solved"), this.count("rows")];
    if (rows === 0) return undefined;
    const centre = (solved + Z ** 2 / 2) / (rows + Z ** 2);
    const half = (Z * Math.sqrt((solved * (rows - solved)) / rows + Z ** 2 / 4)) / (rows + Z ** 2);
    return { share: solved / rows, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
  }

  /** To so many decimals, or to that many significant digits for a small number such as a cost. */
  mean(at: number, digits: number): string | undefined {
    const sum = this.#sums[at];
    const mean = sum && sum.total / sum.count;
    return mean && Math.abs(mean) < 0.1 ? mean.toPrecision(digits) : mean?.toFixed(digits);
  }

  medianFirstIllegal(): number | undefined {
    const half = this.count("illegal") / 2;
    let passed = 0;
    let lower: number | undefined;
    for (const [move, count] of [...this.#firstIllegal].sort(([one], [other]) => one - other)) {
      passed += count;
      if (passed >= half) lower ??= move;
      if (passed > half) return ((lower as number) + move) / 2;
    }
    return undefined;
  }
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const shown = (values: readonly string[]): string[] => values.map((value) => value || "-");

export class Summary {
  readonly all = new Group();
  readonly #by: readonly string[];
  readonly #means: readonly string[];
  /** By their values, as JSON. */
  readonly #groups = new Map<string, Group>();

  constructor(by: readonly string[], means: readonly string[]) {
    this.#by = by;
    this.#means = means;
  }

  /** `values` are those of the fields, and `numbers` those of the means. */
  add(values: readonly string[], grade: Grade, numbers: readonly (number | undefined)[]): void {
    // An accent may be typed as one character or as two.
    const key = JSON.stringify(values.map((value) => value.normalize()));
    const group = this.#groups.get(key) ?? new Group();
    this.#groups.set(key, group);
    group.add(grade, numbers);
    this.all.add(grade, numbers);
  }

  #sorted(): [values: string[], group: Group][] {
    // Making a collator takes milliseconds, and most calls have one group.
    let collator: Intl.Collator | undefined;
    const order = (one: string, other = ""): number => {
      collator ??= new Intl.Collator("en", { numeric: true });
      return Number(one) - Number(other) || collator.compare(one, other);
    };
    return [...this.#groups]
      .map(([key, group]): [string[], Group] => [JSON.parse(key), group])
      .sort(([one], [other]) => one.map((value, at) => order(value, other[at])).find(Boolean) ?? 0);
  }

  toText(): string {
    const names = this.#by.length > 0 ? this.#by : [""];
    const row = (values: readonly string[], figures: readonly (string | number | undefined)[]) => [
      ...names.map((_, at) => left(values[at] ?? "")),
      ...figures.map((figure) => right(String(figure ?? "-"))),
    ];
    const headings = ["lists", ...VERDICTS, "solved", "median first illegal", "95% interval", "uncertain", "errors"];
    const groups = this.#by.length > 0 ? this.#sorted() : [];
    const rows = [row(names, [...headings, ...this.#means.map((path) => `mean ${path}`)])];
    for (const [values, group] of [...groups, [["all"], this.all] as const]) {
      const interval = group.interval();
      const figures = [
        ...(["rows", ...VERDICTS] as const).map((name) => group.count(name)),
        interval && percent(interval.share),
        group.medianFirstIllegal(),
        interval && `${percent(interval.low)} to ${percent(interval.high)}`,
        group.count("uncertain"),
        group.count("errors"),
        ...this.#means.map((_, at) => group.mean(at, 2)),
      ];
      rows.push(row(shown(values), figures));
    }
    const widths = widthsOf(rows);
    return rows.map((cells) => lineOf(cells, widths)).join("");
  }

  toCsv(): string {
    const means = this.#means.map((path) => `mean_${path}`);
    const number = (text: string | undefined) => text && Number(text);
    const lines = this.#sorted().map(([values, group]) => [
      ...values,
      group.count("rows"),
      group.count("solved"),
      ...(["share", "low", "high"] as const).map((name) => number(group.interval()?.[name].toFixed(4))),
      ...CSV_COUNTS.map((name) => group.count(name)),
      ...means.map((_, at) => number(group.mean(at, 4))),
    ]);
    const header = [...this.#by, "rows", "solved", "share", "low", "high", ...CSV_COUNTS, ...means];
    return [header, ...lines].map(csvLine).join("");
  }

  /** For a summary whose last field is the number of disks. */
  toSeries(): Series[] {
    const series = new Map<string, ChartPoint[]>();
    for (const [values, group] of this.#sorted()) {
      const [name, interval] = [shown(values.slice(0, -1)).join(", "), group.interval()];
      if (interval) series.set(name, [...(series.get(name) ?? []), { n: Number(values.at(-1)), ...interval }]);
    }
    return [...series].map(([name, points]) => ({ name, points }));
  }
}
