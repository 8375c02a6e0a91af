// Which of the rows that read as moves are items of a list. The rest are left over.
import { has, hasUnknownWords, type Row } from "./row.ts";
import { areAlike, isBare, type Written, writtenOf } from "./shapes.ts";
import type { Token } from "./tokens.ts";

export interface Item extends Written {
  /** It was found at the end of another row, such as an unknown prompt. */
  readonly isLead?: true;
}

export interface Selection {
  readonly items: readonly Item[];
  /** Headers, drawings, and rows that only show a move again. */
  readonly silent: ReadonlySet<Row>;
}

/** From so many moves in repeated wordings on, a move in a wording of its own must earn its place. */
const FEWEST_ITEMS = 3;
const ASIDE = /:[\s*_]{0,4}$|^\*\*[^*]*\*\*$|print|return\b/;
const TWO_LETTERS_OR_TUPLE = /^\W{0,4}[A-I][\s,-]*[A-I]\W*$|^[[(][^,]*,.*[\])]/i;

/** A comment, a heading or source code. */
export const isAside = ({ kind, text }: Row): boolean => kind === "comment" || ASIDE.test(text);
export const isRepeated = ({ shape }: Written): boolean => shape.rows.length > 1 || shape.header !== undefined;

export function itemsAmong(rows: readonly Row[], written: ReadonlyMap<Row, Written>, pegs: number): Selection {
  const all = [...written.values()];
  const said = all.filter(({ row }) => !isAside(row));
  const hasWording = all.filter((move) => isRepeated(move) && !isBare(move.row)).length >= FEWEST_ITEMS;
  const drawings = [...new Set(all.map(({ shape }) => shape))].filter(
    (shape) => hasWording && !shape.header && shape.rows.every((row) => mayBeDrawing(row, pegs)),
  );
  const silent = new Set([
    ...drawings.flatMap((shape) => shape.rows),
    ...all.flatMap(({ shape }) => shape.header ?? []),
  ]);
  // Headings are moves only where most moves are headings.
  const moves = new Map((2 * said.length < all.length ? all : said).map((move) => [move.row, move]));
  for (const row of silent) moves.delete(row);
  const regular = new Map([...moves].filter(([, move]) => isRepeated(move)));

  const worded = rows.filter((row) => row.tokens.length > 0 && (row.kind !== "comment" || moves.has(row)));
  const items = worded.flatMap((row, index): Item | Item[] => {
    if (regular.has(row) || silent.has(row)) return regular.get(row) ?? [];
    const [previous, next] = [worded[index - 1], worded[index + 1]];
    const above = previous && row.lineEnds <= Math.max(1, index > 1 ? previous.lineEnds : 1) ? previous : undefined;
    const below = next && next.lineEnds <= Math.max(1, worded[index + 2]?.lineEnds ?? 1) ? next : undefined;
    const model = regular.get(above as Row) ?? regular.get(below as Row);
    const remarked = model && !isAside(row) && fittedAt(0, row, model);
    if (remarked) return remarked;

    const own = moves.get(row);
    const neighbours = [above, below].filter((other) => moves.has(other as Row)).length;
    // Between steps that move several disks, a single move is a part of that plan.
    if (neighbours === 0 && [above, below].some((other) => other?.tokens[0]?.kind === "number" && has(other, "all")))
      return [];
    if (own && (own.step || neighbours === 2 || (neighbours === 1 && own.shape.isDiskCued))) return own;
    // Two bare numbers in prose are no move, unless they end a text that has no other.
    const standsAlone =
      !isBare(row) || TWO_LETTERS_OR_TUPLE.test(row.text) || (moves.size === 1 && !next && !/^\d\d$/.test(row.text));
    if (own && standsAlone && (regular.size < FEWEST_ITEMS || !hasUnknownWords(row))) return own;

    const first = regular.has(previous as Row) || has(row, "all") ? undefined : regular.get(next as Row);
    const lead = first && fittedAt(row.tokens.length - first.row.tokens.length, row, first);
    return lead ? { ...lead, isLead: true } : [];
  });
  for (const row of echoesAmong(items)) silent.add(row);
  return { items: items.filter(({ row }) => !silent.has(row)), silent };
}

/** Numbers in brackets that fall, as the disks on a peg do. */
export const isStack = ({ text, tokens }: Row): boolean =>
  /[,[(]/.test(text) && tokens.every(({ word }, at) => at === 0 || Number(word) < Number(tokens[at - 1]?.word));

/** A level of the pegs, or one peg's stack. */
function mayBeDrawing(row: Row, pegs: number): boolean {
  const isLevel = row.tokens.length === pegs || /\||\S {2,}\S/.test(row.text);
  return isBare(row) && (/[,[(]/.test(row.text) ? isStack(row) && row.lineEnds > 0 : isLevel);
}

/** The move of a row that has another's wording from its token `offset` on, as before a remark or after a prompt. */
function fittedAt(offset: number, row: Row, model: Written): Written | null {
  const { tokens } = model.row;
  const part = row.tokens.slice(Math.max(offset, 0), offset + tokens.length);
  const signsOf = ({ text }: Row, some: readonly Token[]): string =>
    some.map((token, at) => text.slice(token.end, some[at + 1]?.start ?? token.end).replace(/\s+/g, " ")).join();
  const isAlike =
    part.length === tokens.length && areAlike(part, tokens, 0) && signsOf(row, part) === signsOf(model.row, tokens);
  if (!isAlike || model.shape.header || row.tokens[offset + tokens.length]?.kind === "number") return null;
  const indexOf = (token: Token | undefined): number => tokens.indexOf(token as Token);
  const columns = {
    from: indexOf(model.from),
    to: indexOf(model.to),
    disk: indexOf(model.disk),
    step: indexOf(model.step),
  };
  return writtenOf(row, model.shape, part, columns);
}

/** Where one wording says again what another has just said, three times running, the one with less to check. */
function echoesAmong(items: readonly Item[]): Row[] {
  const echoes = items.map((item, index) => {
    const other = items[index - 1];
    if (!other || other.shape === item.shape) return undefined;
    const agrees = (part: "from" | "to" | "disk"): boolean =>
      !item[part] || !other[part] || item[part].word === other[part].word;
    return agrees("from") && agrees("to") && agrees("disk") ? (item.disk && !other.disk ? other : item).row : undefined;
  });
  return echoes.flatMap((echo, index) => {
    const streak = [echo, echoes[index + 2], echoes[index + 4]];
    return streak.includes(undefined) ? [] : (streak as Row[]);
  });
}
