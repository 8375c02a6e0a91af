// What a line is that is no plain move, given the list that it stands in or beside.
import type { Written } from "../run.ts";
import type { Token } from "../tokens.ts";
import { isAllOf, type Line, movesAt } from "./line.ts";
import { isNumber, labelsIn, mentionsIn, type Pegs } from "./mentions.ts";
import { clausesLike, lacksOnePart, type Shape } from "./shape.ts";

/** The list's side of the comparison. */
export interface Company {
  readonly shape: Shape;
  readonly names: ReadonlySet<string>;
  readonly pegs: Pegs;
}

export interface Stray {
  /**
   * `held`: it holds the list's whole shape. `told`: other words move one numbered disk. `spoilt`: it was meant as
   * a move. `naming`: it names two pegs. `harmless`: it does not, or it is a board, a plan or a call.
   */
  readonly kind: "held" | "told" | "spoilt" | "naming" | "harmless";
  readonly moves: readonly Written[];
}

const HARMLESS: Stray = { kind: "harmless", moves: [] };

export function strayIn(line: Line, company: Company): Stray {
  const { tokens, moves, stacks } = line;
  const { shape, pegs } = company;
  const isOneOfSeveral = line.kind === "outline" && shape.disk < 0 && shape.words.length < 3;
  if (isOneOfSeveral || line.kind === "code" || stacks[0]?.label) return HARMLESS;
  const isName = (token: Token): boolean =>
    company.names.has(token.text) || shape.names?.has(token.text) || isPlainName(token, company);

  const held = clausesLike(shape, tokens, isName);
  if (held.length > 0 && isAllOf(tokens, held, pegs)) return { kind: "held", moves: movesAt(line.text, tokens, held) };
  if (line.kind === "outline") return HARMLESS;
  if (line.kind === "moves") return { kind: "naming", moves };
  const isTold = ({ disk, isBare, from }: Written): boolean => disk !== null && !isBare && isName(from as Token);
  if (held.length === 0 && moves.length === 1 && moves.every(isTold)) return { kind: "told", moves };
  if (line.isComment) return moves.some(({ from }) => isName(from as Token)) ? { kind: "naming", moves } : HARMLESS;

  const named = namedIn(tokens, isName, company);
  if (held.length > 0 || isSpoilt(line, named, shape) || (stacks.length === 0 && lacksOnePart(shape, tokens, isName)))
    return { kind: "spoilt", moves };
  const isState =
    moves.length === 0 && (named.size > 2 || stacks.length > 0 || tokens.some(({ cue }) => cue === "rests"));
  return named.size >= 2 && !isState ? { kind: "naming", moves } : HARMLESS;
}

/** A peg that the list has not come to yet. */
function isPlainName({ text }: Token, { names, pegs, shape }: Company): boolean {
  const plain = shape.isNumeric ? "0123456789".slice(0, pegs.count + 1) : "abcdefghi".slice(0, pegs.count);
  return (
    pegs.given.includes(text) ||
    (text.length === 1 && plain.includes(text) && [...names].some((name) => plain.includes(name)))
  );
}

/** The pegs that a line names. A number needs a word to make it one, and "a" may be an article. */
function namedIn(tokens: readonly Token[], isName: (token: Token) => boolean, { pegs, shape }: Company): Set<string> {
  const sided = new Set(mentionsIn(tokens, labelsIn(tokens), pegs).flatMap(({ at, side }) => (side ? [at] : [])));
  const leadsPeg = (token: Token | undefined): boolean =>
    token?.cue === "peg" ||
    (token?.kind === "word" && [shape.from, shape.to].some((slot) => shape.parts[slot - 1] === token.text));
  const isMeant = (token: Token, at: number): boolean => {
    if (sided.has(at) || leadsPeg(tokens[at - 1]) || tokens[at + 1]?.kind === "arrow") return true;
    const next = tokens[at + 1];
    return (
      !isNumber(token) && !(token.raw === "a" && next?.kind === "word" && next.text.length > 1 && next.cue !== "to")
    );
  };
  return new Set(tokens.filter((token, at) => isName(token) && isMeant(token, at)).map(({ text }) => text));
}

function isSpoilt({ tokens, text, stacks }: Line, named: ReadonlySet<string>, { words, isNumeric }: Shape): boolean {
  const ownWords = tokens.filter(({ kind, text }) => kind === "word" && !named.has(text));
  const values = tokens.filter(({ kind }) => kind === "word" || kind === "number");
  const isTerse = ownWords.length <= 1 && values.length <= 8;
  const shared = words.filter((word) => tokens.some((token) => token.text === word)).length;
  return (
    isMeantAsMove(tokens, text) ||
    (isTerse && named.size > 0 && tokens.some(({ kind, text }) => kind === "arrow" || text === "\ufffd")) ||
    (words.length >= 2 && 3 * shared >= 2 * words.length && named.size > 0 && ownWords.length <= words.length + 2) ||
    (words.length === 0 && stacks.length < 2 && isJumble(values, named, isNumeric)) ||
    (words.length === 1 && shared === 1 && isTerse && named.size > 0)
  );
}

/** Only values, where the list's moves are only values: one with a part too many, too few or mistyped. */
function isJumble(values: readonly Token[], named: ReadonlySet<string>, isNumeric: boolean): boolean {
  if (values.some(({ kind, text }) => kind === "word" && text.length > 2)) return false;
  const letters = values
    .filter(({ kind }) => kind === "word")
    .map(({ text }) => text)
    .join("");
  return values.length > 1 ? isNumeric || letters.length <= 1 || named.size > 0 : !isNumeric && /[abc]/.test(letters);
}

/** A line that opens as only a move does, or a table's header that lacks a column. */
export function isMeantAsMove(tokens: readonly Token[], text: string): boolean {
  const at = tokens.findIndex(({ kind, cue }) => kind === "word" && cue !== "step");
  const [first, second, third] = tokens.slice(Math.max(0, at));
  const leads = (token: Token | undefined): boolean => token?.cue === "from" || token?.cue === "to";
  return (
    (first?.cue === "verb" && second?.cue === "disk" && !tokens.some(({ cue }) => cue === "several")) ||
    (first?.cue === "disk" && isNumber(second) && (leads(third) || tokens.some(({ cue }) => cue === "from-after"))) ||
    /^\s*\{.*\bfrom|^\W*(?:(?:step|move|dis[ck]|id|peg)[\W_]+){1,8}(?:from|to)(?:.peg)?\W*$|\(move d\d/i.test(
      text.slice(0, 200),
    )
  );
}
