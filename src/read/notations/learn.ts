// Learns a shape from the lines themselves, in any language. Two columns that share a few values, and differ in
// nearly every row, are the pegs. What stays the same around them is the shape.
//
//   Bewege Scheibe 1 von A nach C        1번째 원판을 1에서 3로 이동        oak => elm; oak => ash; elm => ash
//   Bewege Scheibe 2 von A nach B        2번째 원판을 1에서 2로 이동

import type { Pegs } from "../memo.ts";
import type { Token } from "../tokens.ts";
import { GOAL_WORDS, SOURCE_WORDS } from "../vocabulary.ts";
import { isPegLetter } from "./bare.ts";
import { isNameLike, isNumber, labelsIn } from "./mentions.ts";
import { ANY, NUMBER, PEG, partOf, type Shape, shapeWith } from "./shape.ts";

type Row = readonly Token[];

/** Two tokens of a row that may be its pegs. */
interface Pair {
  readonly row: Row;
  readonly left: number;
  readonly right: number;
}

const MIN_ROWS = 3;
const MAX_ROW_TOKENS = 64;
/** No statement of one move has more, and their pairs are costly to try. */
const MAX_ROW_NAMES = 20;
const MAX_LINE_TOKENS = 400;
const MAX_PERIOD = 32;
/** The most tokens from one peg to the other. */
const MAX_REACH = 10;
const MAX_SHAPES = 3;

/** `isAll` says that the lines are the whole text, so that one or two of them may be a whole list. */
export function learnShapes(lines: readonly Row[], pegs: Pegs, isAll: boolean): Shape[] {
  let rows = lines.flatMap((line) => statementsIn(line, pegs)).filter((row) => row.length <= MAX_ROW_TOKENS);
  const learnt: Shape[] = [];
  while (learnt.length < MAX_SHAPES) {
    let best: { pairs: Pair[]; score: number } | undefined;
    for (const pairs of candidates(rows, pegs)) {
      const score = pairs.length >= MIN_ROWS ? scoreOf(pairs, pegs) : isAll && lines.length <= 5 ? loneScore(pairs) : 0;
      if (score > (best?.score ?? 0)) best = { pairs, score };
    }
    if (!best) break;
    learnt.push({ ...shapeAround(best.pairs), names: new Set(commonest(best.pairs, pegs).map(([name]) => name)) });
    const used = new Set(best.pairs.map(({ row }) => row));
    rows = rows.filter((row) => !used.has(row));
  }
  return learnt;
}

const kindOf = (token: Token | undefined): string | undefined =>
  token?.kind === "word" ? "w" : token && partOf(token);

const layoutOf = (row: Row): string => row.map(kindOf).join(" ");

/** A line that repeats one statement, cut into the repeats. Any other line is one statement, and three repeats may be a disk and two pegs. */
function statementsIn(line: Row, pegs: Pegs): Row[] {
  const sample = line.slice(0, MAX_LINE_TOKENS);
  for (let period = 2; period <= MAX_PERIOD && 2 * period <= sample.length + 1; period++) {
    const pieces = repeatsIn(sample, period);
    const [head = [], second] = pieces;
    const isFixed = (token: Token, at: number): boolean =>
      !isNumber(token) && pieces.every((piece) => (piece[at] ?? token).text === token.text);
    const varying = head.filter((token, at) => token.kind === "word" && !isFixed(token, at));
    // Two repeats may be only "from peg 1 to peg 3", so they must differ in nothing but known names.
    const isPlain =
      varying.every((token) => isNameLike(token, pegs)) && head.filter((token) => isNameLike(token, pegs)).length > 1;
    const isSure = pieces.length > 2 ? varying.length <= 3 : isPlain && second?.length === head.length;
    if (second && isSure && (head.some(isFixed) || head.length < period))
      return period === 2 ? [line] : pieces.length === 3 ? [line, ...pieces] : pieces;
  }
  return [line];
}

/** The stretch round the middle of a line in which each token is like the one a period later, without separators. */
function repeatsIn(line: Row, period: number): Row[] {
  const repeats = (at: number): boolean => at + period < line.length && kindOf(line[at]) === kindOf(line[at + period]);
  let start = (line.length - period) >> 1;
  let end = start;
  while (start > 0 && repeats(start - 1)) start--;
  while (repeats(end)) end++;
  if (end - start < period - 1 || 2 * (end + period - start) < line.length) return [];
  const width = /^[,;.|]$/.test(line[start + period - 1]?.text ?? "") ? period - 1 : period;
  const count = Math.ceil((end + period - 1 - start) / period);
  return Array.from({ length: count }, (_, index) =>
    line.slice(start + index * period, start + index * period + width),
  );
}

/** Pairs that stand alike: with the same tokens between two known names, or in the same columns of like rows. */
function candidates(rows: readonly Row[], pegs: Pegs): Iterable<Pair[]> {
  const groups = new Map<string, Pair[]>();
  const gather = (key: string, pair: Pair): unknown => groups.get(key)?.push(pair) ?? groups.set(key, [pair]);
  const tables = new Map<string, Row[]>();
  for (const row of rows) {
    const layout = layoutOf(row);
    tables.get(layout)?.push(row) ?? tables.set(layout, [row]);
    const seen = new Map<string, number>();
    eachPair(
      row,
      (at) => isNameLike(row[at], pegs),
      (left, right) => {
        const between = `${kindOf(row[left])} ${row
          .slice(left + 1, right)
          .map(partOf)
          .join(" ")}`;
        seen.set(between, (seen.get(between) ?? 0) + 1);
        gather(`${seen.get(between)} ${between}`, { row, left, right });
      },
    );
  }
  for (const [layout, same] of tables) {
    // A prompt or a footer may have run into a row.
    const width = same[0]?.length ?? 0;
    const ends =
      same.length === MIN_ROWS - 1
        ? rows.flatMap((row) => (row.length > width ? [row.slice(-width), row.slice(0, width)] : []))
        : [];
    const alike = [...same, ...ends.filter((row) => layoutOf(row) === layout)];
    const [first = []] = alike;
    const varies = first.map(({ text }, at) => alike.some((row) => row[at]?.text !== text));
    if (alike.length < MIN_ROWS || first.filter(({ kind }, at) => kind === "word" && varies[at]).length > 5) continue;
    eachPair(
      first,
      (at) => first[at]?.kind === "word" && varies[at] === true,
      (left, right) => {
        for (const row of alike) gather(`${left}-${right} ${layout}`, { row, left, right });
      },
    );
  }
  return groups.values();
}

function eachPair(row: Row, isEligible: (at: number) => boolean, visit: (left: number, right: number) => void): void {
  const eligible = row.map((_, at) => at).filter(isEligible);
  if (eligible.length > MAX_ROW_NAMES) return;
  for (const left of eligible) {
    for (const right of eligible) {
      if (right > left && right <= left + MAX_REACH && row[left]?.kind === row[right]?.kind) visit(left, right);
    }
  }
}

const textAt = (row: Row, at: number): string => row[at]?.text ?? "";

/** The names that the pairs use most, as many as there are pegs, each with its count. */
function commonest(pairs: readonly Pair[], pegs: Pegs): [string, number][] {
  const counts = new Map<string, number>();
  for (const { row, left, right } of pairs) {
    for (const name of [textAt(row, left), textAt(row, right)]) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one).slice(0, pegs.count);
}

/** How well the pairs do as pegs. Nothing here asks whether the moves would be legal. */
function scoreOf(pairs: readonly Pair[], pegs: Pegs): number {
  const { row, left, right } = pairs[pairs.length >> 1] as Pair;
  const labels = labelsIn(row);
  const lefts = new Set(pairs.map(({ row, left }) => textAt(row, left)));
  const rights = new Set(pairs.map(({ row, right }) => textAt(row, right)));
  const names = commonest(pairs, pegs);
  const strays = 2 * pairs.length - names.reduce((sum, [, count]) => sum + count, 0);
  const faults = strays + pairs.filter(({ row, left, right }) => textAt(row, left) === textAt(row, right)).length;
  const isShared = names.some(([name]) => lefts.has(name) && rights.has(name));
  const usual = pairs.filter(
    (pair) =>
      [pair.left, pair.right].map((at) => textAt(pair.row, at)).join() === `${row[left]?.text},${row[right]?.text}`,
  );
  const isVaried =
    lefts.size > 1 &&
    rights.size > 1 &&
    isShared &&
    4 * usual.length <= 3 * pairs.length &&
    faults <= Math.max(1, pairs.length / 5);
  // A faulty program may never change one peg, or often name one twice. Words must then show that the lines are moves.
  const between = row.slice(left + 1, right);
  const [one, other] = [row[left]?.raw ?? "", row[right]?.raw ?? ""];
  const areLetters = names.every(([name]) => isPegLetter(name, pegs)) && one < "a" === other < "a" && strays === 0;
  const isStuck = Math.min(lefts.size, rights.size) === 1 && faults === 0 && pairs.length >= 7;
  const isFaulty = lefts.size + rights.size > 2 ? areLetters || isStuck : areLetters && labels.includes("disk");
  if (
    !isVaried &&
    !(isFaulty && between.some(({ kind, raw }) => kind === "arrow" || (kind === "word" && raw !== raw.toUpperCase())))
  )
    return 0;

  const isDirected = between.some(({ kind, cue }) => kind === "arrow" || cue === "to" || cue === "from-after");
  // "Disk 1 to 3" names no source, but "move disk: 1 -> 3" does. Only a long, faultless list tells them apart.
  if (labels[right] || (labels[left] && !(isDirected && faults === 0 && pairs.length >= 7))) return 0;
  // A call such as hanoi(2, A, C, B) names all the pegs, and moves nothing.
  const holdsNames = (offset: number): boolean => {
    const texts = pairs.map((pair) => textAt(pair.row, pair.left + offset));
    return (
      !isNumber(row[left + offset]) &&
      new Set(texts).size > 1 &&
      texts.filter((text) => !names.some(([name]) => name === text)).length <= 1
    );
  };
  const hasThird = [-2, -1, 1, 2, 3, 4].some((offset) => offset !== right - left && holdsNames(offset));
  const isWordless = !isDirected && between.every(({ kind }, at) => kind !== "word" || between[at - 1]?.text === ",");
  const isCall =
    hasThird ||
    between.some(({ kind }) => kind === "word") ||
    row.some(({ text }) => text === "hanoi" && isNumber(row[left]));
  if ((isWordless && isCall) || (!isDirected && row.some(({ cue }) => cue === "rests"))) return 0;
  const skipsName = between.some(isNumber) && isNumber(row[left]);
  // On a tie, the closest pair wins, and then the last.
  return (
    pairs.length * (isDirected ? 1.5 : 1) * (skipsName ? 0.6 : 1) * (isVaried ? 1 : 0.4) -
    (isVaried ? 2 * faults : 0) +
    1 -
    between.length / 20 +
    left / 2000
  );
}

/** One or two lines show no shape, but may plainly speak of a disk and two pegs. */
function loneScore(pairs: readonly Pair[]): number {
  const { row, left, right } = pairs[0] as Pair;
  const labels = labelsIn(row);
  const isPlain = (at: number): boolean => !labels[at] && /^[A-Z\d]$/.test(row[at]?.raw ?? "");
  const isSure = row.some(({ cue }) => cue === "disk") && !row.some(({ cue }) => cue === "rests" || cue === "several");
  const others = row.filter((_, at) => at > left && at !== right && isPlain(at));
  return isSure && isPlain(left) && isPlain(right) && right - left <= 6 && others.length === 0
    ? pairs.length + left / 100
    : 0;
}

/** Widens the pairs to either side for as long as their rows agree. */
function shapeAround(pairs: readonly Pair[]): Shape {
  const { row, left, right } = pairs[pairs.length >> 1] as Pair;
  const column = (offset: number): (Token | undefined)[] => pairs.map((pair) => pair.row[pair.left + offset]);
  const partAt = (offset: number): string | undefined => {
    const tokens = column(offset);
    const most = tokens.length - Math.max(tokens.length > 2 ? 1 : 0, tokens.length >> 3);
    const agree = (describe: (token: Token | undefined) => string | undefined): string | undefined =>
      tokens
        .slice(0, 3)
        .map(describe)
        .find((part) => part && tokens.filter((token) => describe(token) === part).length >= most);
    return agree((token) => token && partOf(token)) ?? (agree(kindOf) ? ANY : undefined);
  };

  const reach = right - left;
  let [first, last] = [0, reach];
  while (partAt(first - 1)) first--;
  while (partAt(last + 1)) last++;
  const offsets = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const numbers = offsets.filter((offset) => offset !== 0 && offset !== reach && partAt(offset) === NUMBER);
  const labels = labelsIn(row);
  const disk =
    numbers.findLast((offset) => labels[left + offset] === "disk" && offset < reach) ??
    numbers.find((offset) => labels[left + offset] === "disk" && offset <= reach + 6);
  // A list's last move often lacks the closing mark, and a varying word at either end says nothing.
  const isLoose = (offset: number): boolean =>
    partAt(offset) === ANY || /^[^\p{L}#[\]()]$/u.test(partAt(offset) ?? "") || partAt(offset) === "...";
  while (first < Math.min(0, disk ?? 0) && isLoose(first)) first++;
  while (last > Math.max(reach, disk ?? 0) && isLoose(last)) last--;
  const parts = offsets
    .filter((offset) => offset >= first && offset <= last)
    .map((offset) => (offset === 0 || offset === reach ? PEG : (partAt(offset) ?? ANY)));
  const [from, to] = isBackwards(row, left, right) ? [reach, 0] : [0, reach];
  const slots = { from: from - first, to: to - first, disk: disk === undefined ? -1 : disk - first };
  return shapeWith(parts, { ...slots, isNumeric: isNumber(row[left]) });
}

/** The source comes first, unless the words or an arrow say otherwise. */
function isBackwards(row: Row, left: number, right: number): boolean {
  const between = row.slice(left + 1, right);
  const has = (tokens: Row, ...signs: string[]): boolean =>
    tokens.some(({ cue, text }) => signs.includes(text) || (cue !== undefined && signs.includes(cue)));
  if (has(between, "to", "->", "from-after")) return false;
  if (has(between, ...SOURCE_WORDS) && has(row.slice(Math.max(0, left - 2), left), ...GOAL_WORDS)) return true;
  const isTargetFirst = has(between, "from") && !has(row.slice(0, left), "from");
  return has(between, "<-") || isTargetFirst || has(row.slice(right + 1, right + 3), "from-after");
}
