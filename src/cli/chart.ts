// The share solved against the number of disks, as an SVG for a paper or a README.
import { printable } from "../write/grade-rows.ts";

export interface ChartPoint {
  readonly n: number;
  /** From 0 to 1, with the ends of its interval. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Series {
  readonly name: string;
  /** In order of n. */
  readonly points: readonly ChartPoint[];
}

/** On white and on black. After Okabe and Ito, whose colours stay apart for colour-blind readers. */
const COLOURS = [
  ["#0072b2", "#56b4e9"],
  ["#d55e00", "#ff8c42"],
  ["#009e73", "#3ecf9f"],
  ["#b8609a", "#e59bc6"],
  ["#b8860b", "#f0e442"],
  ["#333333", "#dddddd"],
  ["#3fa0d8", "#8f9bff"],
] as const;
/** Shapes and dashes tell the lines apart in grey print too. Their counts share no factor with that of the colours. */
const MARKERS = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7",
  "m0-5l4.6 8h-9.2",
  "m0-5l5 5-5 5-5-5",
  "m0 5l4.6-8h-9.2",
];
const DASHES = ["none", "7 3", "2 3"];

const PLOT = { left: 64, top: 20, width: 480, height: 280 };
const LEGEND = { left: PLOT.left + PLOT.width + 20, line: 22, sample: 34 };
const MAX_NAME_LENGTH = 60;
const MAX_TICKS = 16;

const round = (value: number): number => Math.round(value * 10) / 10;
const percent = (share: number): string => `${round(100 * share)}%`;
const escaped = (text: string): string =>
  printable(text).replace(/[&<>]|[\p{Cs}\ufffe\uffff]/gu, (sign) => `&#${sign < "~" ? sign.charCodeAt(0) : 0xfffd};`);
const text = (x: number, y: number, words: string, attributes = ""): string =>
  `<text x="${round(x)}" y="${round(y)}"${attributes}>${escaped(words)}</text>`;
const yOf = (share: number): number => round(PLOT.top + (1 - share) * PLOT.height);

/** Needs at least one point. `legendTitle` says what the series differ in, and without one there is no legend. */
export function chartOf(series: readonly Series[], legendTitle: string): string {
  const sizes = [...new Set(series.flatMap(({ points }) => points.map(({ n }) => n)))].sort(
    (one, other) => one - other,
  );
  const [first = 0, last = 0] = [sizes[0], sizes.at(-1)];
  const unit = PLOT.width / (last - first + 1);
  const xOf = (n: number): number => PLOT.left + (n - first + 0.5) * unit;
  // Each series is shifted a little, so that equal points and their intervals do not hide one another.
  const shift = Math.min(7, (0.5 * unit) / series.length);

  const names = series.map(({ name }) => (name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name));
  const longest = [legendTitle, ...names].reduce((most, name) => Math.max(most, textWidthOf(name)), 0);
  const width = Math.ceil(legendTitle ? LEGEND.left + LEGEND.sample + longest + 20 : LEGEND.left);
  const height = PLOT.top + Math.max(PLOT.height + 56, (series.length + 1) * LEGEND.line);

  const lines = series.map(({ name, points }, index) => {
    const xAt = (n: number): number => round(xOf(n) + (index - (series.length - 1) / 2) * shift);
    const line = (way: string): string =>
      `<path d="M${way}" fill="none" stroke-width="1.8" stroke-dasharray="${DASHES[index % DASHES.length]}"/>`;
    const marker = (x: number, y: number): string =>
      `<path d="M${x} ${y}${MARKERS[index % MARKERS.length]}z" stroke="none"/>`;
    const marks = points.map(({ n, share, low, high }) => {
      const title = `${name && `${name}, `}n = ${n}: ${percent(share)} (${percent(low)} to ${percent(high)})`;
      const interval = `<path d="M${xAt(n)} ${yOf(low)}h-3h6h-3V${yOf(high)}h-3h6" fill="none" opacity="0.6"/>`;
      return `<g><title>${escaped(title)}</title>${interval}${marker(xAt(n), yOf(share))}</g>`;
    });
    const y = PLOT.top + (index + 1) * LEGEND.line + 4;
    const sample = line(`${LEGEND.left} ${y}h${LEGEND.sample}`) + marker(LEGEND.left + LEGEND.sample / 2, y);
    const colour = COLOURS[index % COLOURS.length]?.[0];
    return [
      `<g class="series${index % COLOURS.length}" fill="${colour}" stroke="${colour}">`,
      line(points.map(({ n, share }) => `${xAt(n)} ${yOf(share)}`).join("L")),
      ...marks,
      legendTitle ? `${sample}</g>${text(LEGEND.left + LEGEND.sample + 8, y + 4.5, names[index] ?? "")}` : "</g>",
    ].join("\n");
  });

  // The light colours are attributes, because the converters that make a PDF do not all read style sheets.
  const dark = COLOURS.map(([, colour], index) => `.series${index}{fill:${colour};stroke:${colour}}`).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1a1a1a">
<title>The share of puzzles solved against the number of disks, with 95% Wilson intervals</title>
<style>@media (prefers-color-scheme:dark){text{fill:#e6e6e6}.paper{fill:#14171c}.grid{stroke:#30353d}.axis{stroke:#aab0b8}${dark}}</style>
<rect class="paper" width="${width}" height="${height}" fill="#ffffff"/>
${axes(ticksOf(first, last), xOf)}
${legendTitle && text(LEGEND.left, PLOT.top + 8, legendTitle, ' font-weight="bold"')}
${lines.join("\n")}
</svg>
`;
}

/** A generous guess, since the font is the viewer's. */
const textWidthOf = (words: string): number =>
  [...words].reduce(
    (sum, character) => sum + (/[^ -\u052f]|[MWmw@%]/.test(character) ? 13 : /[A-Z]/.test(character) ? 9.5 : 7.3),
    0,
  );

function ticksOf(first: number, last: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => (last - first) / each < MAX_TICKS) ?? 100;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter((n) => n % step === 0);
}

function axes(ticks: readonly number[], xOf: (n: number) => number): string {
  const { left, top, width, height } = PLOT;
  const bottom = top + height;
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const centred = ' text-anchor="middle"';
  const tickMarks = ticks.map((n) => `M${round(xOf(n))} ${bottom}v5`).join("");
  return [
    `<path class="grid" d="${shares.map((share) => `M${left} ${yOf(share)}h${width}`).join("")}" stroke="#e2e2e2"/>`,
    `<path class="axis" d="M${left} ${top}V${bottom}h${width}${tickMarks}" fill="none" stroke="#555555"/>`,
    ...shares.map((share) => text(left - 7, yOf(share) + 4.5, percent(share), ' text-anchor="end"')),
    ...ticks.map((n) => text(xOf(n), bottom + 20, String(n), centred)),
    text(left + width / 2, bottom + 43, "Number of disks", centred),
    text(-top - height / 2, 17, "Share solved, with 95% interval", `${centred} transform="rotate(-90)"`),
  ].join("\n");
}
