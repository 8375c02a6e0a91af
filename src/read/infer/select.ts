// Which of the rows that could be moves are items of a list. The rest are not played.
import { firstMatch, type RuleTable } from "../rule-table.ts";
import { FEWEST_ROWS } from "./grid.ts";
import { has, hasUnknownWords, isBare, isHeadingOrCode, isStack, type Row } from "./row.ts";
import type { Token } from "./tokens.ts";
import { areAlike, type Candidate, candidateOf, isRepeated } from "./wordings.ts";

export interface Selection {
  readonly items: readonly Candidate[];
  /** Headers, drawings, and rows that only show a move again. They raise no doubt. */
  readonly silent: ReadonlySet<Row>;
}

/** A text's candidates, and what is known of them as a whole. */
interface Candidates {
  readonly all: readonly Candidate[];
  readonly pegs: number;
}

/** A row that is worded like no other, among its neighbours. */
interface OddRow {
  readonly row: Row;
  /** Its own reading as a move, if it has one. */
  readonly own: Candidate | undefined;
  readonly previous: Row | undefined;
  readonly next: Row | undefined;
  /** The previous and the next row, where no more than the usual gap parts them from it. */
  readonly neighbours: readonly Row[];
  readonly candidates: ReadonlyMap<Row | undefined, Candidate>;
  /** The candidates whose wording is repeated. */
  readonly regular: ReadonlyMap<Row | undefined, Candidate>;
}

export function itemsAmong(rows: readonly Row[], found: ReadonlyMap<Row, Candidate>, pegs: number): Selection {
  const all = [...found.values()];
  const silent = new Set([
    ...SILENT_ROWS.drawings({ all, pegs }),
    ...all.flatMap(({ wording }) => wording.header ?? []),
  ]);
  const setAside = new Set(SILENT_ROWS.headings({ all, pegs }));
  const kept = all.filter(({ row }) => !silent.has(row) && !setAside.has(row));
  const candidates = new Map<Row | undefined, Candidate>(kept.map((each) => [each.row, each]));
  const regular = new Map([...candidates].filter(([, each]) => isRepeated(each)));

  const worded = rows.filter((row) => row.tokens.length > 0 && (row.kind !== "comment" || candidates.has(row)));
  const items = worded.flatMap((row, index) => {
    if (regular.has(row) || silent.has(row)) return regular.get(row) ?? [];
    const [previous, next] = [worded[index - 1], worded[index + 1]];
    const odd = {
      row,
      own: candidates.get(row),
      previous,
      next,
      neighbours: neighboursOf(worded, index),
      candidates,
      regular,
    };
    return firstMatch(ODD_ROWS, odd)?.result ?? [];
  });
  for (const row of SILENT_ROWS.echoes({ all: items, pegs })) silent.add(row);
  return { items: items.filter(({ row }) => !silent.has(row)), silent };
}

function neighboursOf(rows: readonly Row[], index: number): Row[] {
  const gapBefore = (at: number): number => (at > 0 ? (rows[at]?.lineEnds ?? 1) : 1);
  const isAboveClose = gapBefore(index) <= Math.max(1, gapBefore(index - 1));
  const isBelowClose = gapBefore(index + 1) <= Math.max(1, gapBefore(index + 2));
  return [isAboveClose && rows[index - 1], isBelowClose && rows[index + 1]].filter((row): row is Row => Boolean(row));
}

/** Each rule gives the rows that it takes out of the list. */
export const SILENT_ROWS = {
  /** Beside moves in words, rows of bare numbers draw the pegs. */
  drawings: ({ all, pegs }) => {
    const hasMovesInWords = all.filter((each) => isRepeated(each) && !isBare(each.row)).length >= FEWEST_ROWS;
    const wordings = hasMovesInWords ? [...new Set(all.map(({ wording }) => wording))] : [];
    return wordings.flatMap(({ header, rows }) =>
      !header && rows.every((row) => mayBeDrawing(row, pegs)) ? rows : [],
    );
  },
  /** Headings, comments and code announce moves. They are the moves only where most moves are written so. */
  headings: ({ all }) => {
    const headings = all.map(({ row }) => row).filter(isHeadingOrCode);
    return 2 * headings.length > all.length ? [] : headings;
  },
  /** Where one wording says again what another has just said, three times running, the one with less to check goes. */
  echoes: ({ all }) => {
    const echoes = all.map((item, index) => echoOf(all[index - 1], item));
    return echoes.flatMap((echo, index) => {
      const streak = [echo, echoes[index + 2], echoes[index + 4]];
      return streak.includes(undefined) ? [] : (streak as Row[]);
    });
  },
} satisfies RuleTable<Candidates, readonly Row[]>;

/** A level of the pegs, or one peg's stack. */
function mayBeDrawing(row: Row, pegs: number): boolean {
  const isLevel = row.tokens.length === pegs || /\||\S {2,}\S/.test(row.text);
  return isBare(row) && (/[,[(]/.test(row.text) ? isStack(row) && row.lineEnds > 0 : isLevel);
}

function echoOf(first: Candidate | undefined, second: Candidate): Row | undefined {
  if (!first || first.wording === second.wording) return undefined;
  const agrees = (part: "from" | "to" | "disk"): boolean =>
    !first[part] || !second[part] || first[part].word === second[part].word;
  if (!agrees("from") || !agrees("to") || !agrees("disk")) return undefined;
  return (second.disk && !first.disk ? first : second).row;
}

const TWO_LETTERS_OR_TUPLE = /^\W{0,4}[A-I][\s,-]*[A-I]\W*$|^[[(][^,]*,.*[\])]/i;

const movesBeside = ({ neighbours, candidates }: OddRow): number =>
  neighbours.filter((row) => candidates.has(row)).length;

/** Each rule gives the row's move, or null where the row is none. */
export const ODD_ROWS = {
  /** It opens just as the move beside it does, and goes on with a remark. */
  "move-with-remark": ({ row, neighbours, regular }) => {
    const model = neighbours.map((other) => regular.get(other)).find(Boolean);
    return model && !isHeadingOrCode(row) && fittedAt(0, row, model);
  },
  /** Between numbered steps that move several disks, a single move is a part of that plan. */
  "step-of-plan": (odd) =>
    movesBeside(odd) === 0 &&
    odd.neighbours.some((other) => other.tokens[0]?.kind === "number" && has(other, "all")) &&
    null,
  /** It has a step's number. */
  "numbered-move": ({ own }) => own?.step && own,
  /** It stands between two moves, or beside one and names its disk. */
  "move-among-moves": (odd) =>
    (movesBeside(odd) === 2 || (movesBeside(odd) === 1 && odd.own?.wording.isDiskCued)) && odd.own,
  /** It is plainly a move. Once a list has a wording of its own, a row with unknown words is not. */
  "lone-move": (odd) =>
    !isNumbersInProse(odd) && (odd.regular.size < FEWEST_ROWS || !hasUnknownWords(odd.row)) && odd.own,
  /** It ends just as the list's first move is worded, so what opens it is a prompt that no line end has followed. */
  "move-after-prompt": ({ row, previous, next, regular }) => {
    const isInsideList = regular.has(previous) && row.lineEnds < 2;
    const first = isInsideList || has(row, "all") ? undefined : regular.get(next);
    const move = first && fittedAt(row.tokens.length - first.row.tokens.length, row, first);
    return move && { ...move, isAfterPrompt: true };
  },
} satisfies RuleTable<OddRow, Candidate | null>;

/** Two bare numbers are no move, unless they end a text that has no other. */
function isNumbersInProse({ row, next, candidates }: OddRow): boolean {
  const isOnlyMove = candidates.size === 1 && !next && !/^\d\d$/.test(row.text);
  return isBare(row) && !TWO_LETTERS_OR_TUPLE.test(row.text) && !isOnlyMove;
}

/** The move of a row that has another's wording from its token `offset` on. */
function fittedAt(offset: number, row: Row, model: Candidate): Candidate | undefined {
  const { tokens } = model.row;
  const part = row.tokens.slice(Math.max(offset, 0), offset + tokens.length);
  const signsOf = ({ text }: Row, some: readonly Token[]): string =>
    some.map((token, at) => text.slice(token.end, some[at + 1]?.start ?? token.end).replace(/\s+/g, " ")).join();
  const isAlike =
    part.length === tokens.length && areAlike(part, tokens, 0) && signsOf(row, part) === signsOf(model.row, tokens);
  if (!isAlike || model.wording.header || row.tokens[offset + tokens.length]?.kind === "number") return undefined;
  const columnOf = (token: Token | undefined): number => tokens.indexOf(token as Token);
  const columns = {
    from: columnOf(model.from),
    to: columnOf(model.to),
    disk: columnOf(model.disk),
    step: columnOf(model.step),
  };
  return candidateOf(row, model.wording, part, columns);
}
