// Grades counted in all, and for each combination of some fields' values.
import type { Series } from "../write/chart.ts";
import { csvLine } from "../write/grade-rows.ts";
import type { Grade } from "./entry.ts";
import { left, lineOf, right, widthsOf } from "./table.ts";

const VERDICTS = ["optimal", "longer", "unfinished", "illegal", "unreadable"] as const;
/** The normal distribution's quantile for a two-sided 95% interval. */
const Z = 1.959964;

/** The share, and the ends of its Wilson score interval, which holds near 0% and 100% too. */
function wilson(solved: number, rows: number): { share: number; low: number; high: number } {
  const centre = (solved + Z ** 2 / 2) / (rows + Z ** 2);
  const half = (Z * Math.sqrt((solved * (rows - solved)) / rows + Z ** 2 / 4)) / (rows + Z ** 2);
  return { share: solved / rows, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

class Group {
  readonly values: readonly string[];
  readonly counts = {
    optimal: 0,
    longer: 0,
    unfinished: 0,
    illegal: 0,
    unreadable: 0,
    uncertain: 0,
    cut: 0,
    errors: 0,
  };
  /** How often each move number is the first illegal one, which is all that a median needs. */
  readonly #firstIllegal = new Map<number, number>();
  readonly #sums: { total: number; count: number }[] = [];

  constructor(values: readonly string[]) {
    this.values = values;
  }

  add(grade: Grade, numbers: readonly (number | undefined)[]): void {
    if ("error" in grade && grade.isUngraded) {
      this.counts.errors++;
      return;
    }
    const report = "report" in grade ? grade.report : undefined;
    this.counts[report?.verdict ?? "unreadable"]++;
    if (report?.certain === false) this.counts.uncertain++;
    if (report?.read.cut) this.counts.cut++;
    const move = report?.firstIllegal?.moveNumber;
    if (move) this.#firstIllegal.set(move, (this.#firstIllegal.get(move) ?? 0) + 1);
    for (const [at, number] of numbers.entries()) {
      const { total, count } = this.#sums[at] ?? { total: 0, count: 0 };
      if (number !== undefined) this.#sums[at] = { total: total + number, count: count + 1 };
    }
  }

  get rows(): number {
    return VERDICTS.reduce((sum, verdict) => sum + this.counts[verdict], 0);
  }

  get solved(): number {
    return this.counts.optimal + this.counts.longer;
  }

  get interval(): ReturnType<typeof wilson> | undefined {
    return this.rows > 0 ? wilson(this.solved, this.rows) : undefined;
  }

  mean(at: number): number | undefined {
    const sum = this.#sums[at];
    return sum && sum.total / sum.count;
  }

  medianFirstIllegal(): number | undefined {
    const middle = (this.counts.illegal - 1) / 2;
    return middle < 0 ? undefined : (this.#ranked(Math.floor(middle)) + this.#ranked(Math.ceil(middle))) / 2;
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

/** To so many decimals, or to that many significant digits for a small number such as a cost. */
function rounded(value: number | undefined, digits: number): string | undefined {
  return value && Math.abs(value) < 0.1 ? value.toPrecision(digits) : value?.toFixed(digits);
}

export class Summary {
  readonly all = new Group([]);
  readonly #by: readonly string[];
  readonly #means: readonly string[];
  readonly #groups = new Map<string, Group>();

  constructor(by: readonly string[], means: readonly string[]) {
    this.#by = by;
    this.#means = means;
  }

  /** `values` are those of the fields, and `numbers` those of the means. */
  add(values: readonly string[], grade: Grade, numbers: readonly (number | undefined)[]): void {
    this.all.add(grade, numbers);
    const key = JSON.stringify(values);
    const group = this.#groups.get(key) ?? new Group(values);
    this.#groups.set(key, group);
    group.add(grade, numbers);
  }

  #sorted(): Group[] {
    const groups = [...this.#groups.values()];
    if (groups.length === 1) return groups;
    const { compare } = new Intl.Collator("en", { numeric: true });
    const order = (one: string, other = ""): number => Number(one) - Number(other) || compare(one, other);
    return groups.sort(
      (one, other) => one.values.map((value, at) => order(value, other.values[at])).find(Boolean) ?? 0,
    );
  }

  toText(): string {
    const names = this.#by.length > 0 ? this.#by : [""];
    const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
    const cellsOf = (values: readonly string[], group: Group) => {
      const { counts, interval } = group;
      const figures = [
        group.rows,
        ...VERDICTS.map((verdict) => counts[verdict]),
        interval && percent(interval.share),
        group.medianFirstIllegal(),
        interval && `${percent(interval.low)} to ${percent(interval.high)}`,
        counts.uncertain,
        counts.errors,
        ...this.#means.map((_, at) => rounded(group.mean(at), 2)),
      ];
      return [
        ...names.map((_, at) => left(values[at] ?? "")),
        ...figures.map((figure) => right(String(figure ?? "-"))),
      ];
    };
    const headings = ["lists", ...VERDICTS, "solved", "median first illegal", "95% interval", "uncertain", "errors"];
    const groups = this.#by.length > 0 ? this.#sorted() : [];
    const rows = [
      [
        ...names.map((name) => left(name)),
        ...[...headings, ...this.#means.map((path) => `mean ${path}`)].map((name) => right(name)),
      ],
      ...groups.map((group) =>
        cellsOf(
          group.values.map((value) => value || "-"),
          group,
        ),
      ),
      cellsOf(["all"], this.all),
    ];
    const widths = widthsOf(rows);
    return rows.map((row) => lineOf(row, widths)).join("");
  }

  toCsv(): string {
    const counted = ["uncertain", "cut", "unreadable", "errors"] as const;
    const means = this.#means.map((path) => `mean_${path}`);
    const lines = this.#sorted().map((group) => [
      ...group.values,
      group.rows,
      group.solved,
      ...(["share", "low", "high"] as const).map((name) => group.interval && Number(group.interval[name].toFixed(4))),
      ...counted.map((name) => group.counts[name]),
      ...means.map((_, at) => rounded(group.mean(at), 4)).map((mean) => mean && Number(mean)),
    ]);
    const header = [...this.#by, "rows", "solved", "share", "low", "high", ...counted, ...means];
    return [header, ...lines].map(csvLine).join("");
  }

  /** For a summary whose last field is the number of disks. */
  toSeries(): Series[] {
    const series = new Map<string, Series["points"][number][]>();
    for (const { values, interval } of this.#sorted()) {
      if (!interval) continue;
      const name = values
        .slice(0, -1)
        .map((value) => value || "-")
        .join(", ");
      series.set(name, [...(series.get(name) ?? []), { n: Number(values.at(-1)), ...interval }]);
    }
    return [...series].map(([name, points]) => ({ name, points }));
  }
}
