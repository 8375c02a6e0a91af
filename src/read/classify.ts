// What a line is that is no plain move, by how it compares with the list beside it.
import type { Role } from "./blocks.ts";
import type { Pegs } from "./memo.ts";
import type { Written } from "./moves.ts";
import { isAllOf, type Line, movesAt } from "./notations/line.ts";
import { isNumber, labelsIn, mentionsIn } from "./notations/mentions.ts";
import { clausesLike, isOnlyNumbers, lacksOnePart, type Shape } from "./notations/shape.ts";
import type { Token } from "./tokens.ts";
import { isKnownName } from "./vocabulary.ts";

export interface ListContext {
  readonly shape: Shape;
  readonly names: ReadonlySet<string>;
  readonly pegs: Pegs;
}

export interface Comparison {
  /**
   * The first four hold the list's whole shape: after a prompt, after words that may be a prompt or a title, before
   * a footer, or among other words. A `title` holds it too, but names the puzzle.
   */
  readonly kind: "prompt" | "label" | "footer" | "held" | "title" | "garbled" | "naming" | "other";
  readonly moves: readonly Written[];
}

/** Where a line stands among the plain moves. A line is `next` to one if only blank lines and drawings part them. */
export interface Place {
  readonly hasBefore: boolean;
  readonly isNextToBefore: boolean;
  readonly isNextToAfter: boolean;
  readonly isTouching: boolean;
}

const REQUEST = /\?|enter|input|how many|入力|输入/i;
/** A prompt too, unless it gives the number itself, as "Hanoi with 3 disks:" does. */
const SUBJECT = /number|\bdis[ck]s\b|\bn\b/i;
const TITLE = /\b(?:goal|task|solving|total|all|every|example|format|e\.g)\b/i;
const HYPOTHETICAL = /\b(?:not|cannot|can.t|never|if|would|could|might|later|example|format|e\.g|means)\b/i;

export const isHeading = ({ isComment, tokens }: Line): boolean => isComment || tokens.at(-1)?.text === ":";

export function roleOf(line: Line, { kind, moves }: Comparison, place: Place): Role | "prose" {
  const { hasBefore, isNextToBefore, isNextToAfter, isTouching } = place;
  const isAmong = isNextToBefore && isNextToAfter;
  if (kind === "naming" && moves.length > 0 && isAmong && isTouching && !isHeading(line)) return "garbled";
  if (kind === "garbled" && !isHeading(line) && (moves.length === 0 ? isAmong || isTouching : isAmong && isTouching))
    return "garbled";
  if (moves.length === 0) return kind === "naming" || kind === "garbled" ? "unclear" : "prose";
  const namesDisk = moves.every(({ disk }) => disk !== null);
  const speaksOfDisk = namesDisk || line.tokens.some(({ cue }) => cue === "disk");
  if (line.isComment) return speaksOfDisk && line.text.trimStart().startsWith("##") ? "maybe" : "mention";
  if (kind === "prompt" && isNextToAfter) return "moves";
  const lead = line.text.slice(0, (moves[0]?.to as Token | undefined)?.start);
  if (kind === "title" || HYPOTHETICAL.test(lead) || /next turn|" (?:is|means)/.test(line.text)) return "mention";
  if (isHeading(line)) return namesDisk || (line.kind === "moves" && hasBefore) ? "maybe" : "mention";
  if (kind === "label" && namesDisk && isNextToAfter) return "moves";
  if (kind === "footer" && isNextToBefore) return "moves";
  if (namesDisk) return "sentence";
  const isHeld = kind !== "naming" && kind !== "other";
  return isHeld && (isTouching || (kind === "label" && isNextToAfter)) ? "maybe" : "mention";
}

export function compare(line: Line, list: ListContext | undefined): Comparison {
  const { tokens, moves, stacks } = line;
  const label = stacks.length === 1 ? stacks[0]?.label?.text : undefined;
  const isStack =
    label !== undefined && label !== "n" && (isKnownName(label) || /^\d/.test(label) || list?.names.has(label));
  if (line.kind === "inert" || isStack) return { kind: "other", moves: [] };
  if (!list) return { kind: moves.length === 0 && isMeantAsMove(line) ? "garbled" : "other", moves };
  const { shape, pegs } = list;
  const isName = (token: Token): boolean =>
    list.names.has(token.text) || shape.names?.has(token.text) || isPlainName(token, list);

  const held = clausesLike(shape, tokens, isName);
  const last = held.at(-1);
  const isPlan = line.kind === "outline" && shape.disk < 0 && !REQUEST.test(line.text);
  if (last && !isPlan) {
    const [lead, rest] = [tokens.slice(0, held[0]?.first), tokens.slice(last.last + 1)];
    const isWhole = isAllOf(tokens, held, pegs);
    const isFollowed = ({ kind }: Token): boolean => kind === "word" || (kind === "number" && isOnlyNumbers(shape));
    const isLabelled = endsInLabel(tokens, last.first) && (stacks.length > 1 || !rest.some(isFollowed));
    const words = line.text.slice(0, tokens[last.first]?.start);
    const isCounted = lead.some(
      (token, at) => isNumber(token) && lead[at + 1]?.kind === "word" && lead[at + 1]?.cue !== "to",
    );
    const isRequest = REQUEST.test(words);
    const isPrompt = isRequest || SUBJECT.test(words);
    const isTitle = shape.disk < 0 && !isRequest && (TITLE.test(line.text) || (isCounted && !/\):?\s*$/.test(words)));
    const kept = movesAt(line.text, tokens, isWhole ? held : [last], shape.wording);
    if (isLabelled && !isTitle && (isWhole || isPrompt || /\):?\s*$/.test(words)))
      return { kind: isPrompt ? "prompt" : "label", moves: kept };
    // A footer starts afresh, with a capital, where a sentence about the move goes on.
    const next = rest.find(({ kind }) => kind === "word");
    if (isWhole && lead.length === 0 && (!next || next.raw !== next.text) && !rest.some(({ cue }) => cue === "several"))
      return { kind: "footer", moves: kept };
    if (isWhole) return { kind: isTitle ? "title" : "held", moves: kept };
    if (lead.some(({ kind }) => kind === "word") && isNumber(lead.at(-1))) return { kind: "title", moves: kept };
  }
  if (line.kind === "outline") return { kind: "other", moves: [] };
  const isTold = moves.length === 1 && moves[0]?.disk !== null && !last;
  if (line.isComment) return { kind: "other", moves: moves.filter(({ to }) => isName(to as Token)) };
  if (line.kind === "moves" || isTold) return { kind: "other", moves };

  if (moves.length > 0 && TITLE.test(line.text)) return { kind: "title", moves };
  const named = namedIn(tokens, isName, list);
  if (
    (last && shape.words.length > 0) ||
    isGarbled(line, named, shape) ||
    (stacks.length === 0 && lacksOnePart(shape, tokens, isName))
  )
    return { kind: "garbled", moves };
  // A disk on a line of its own would go unchecked.
  if (shape.disk < 0 && tokens.length < 7 && named.size === 0 && labelsIn(tokens).includes("disk"))
    return { kind: "naming", moves };
  const isState = named.size > 2 || stacks.length > 0 || tokens.some(({ cue }) => cue === "rests");
  const isLinked = last || (named.size === 1 && tokens.some(({ kind }) => kind === "arrow"));
  return { kind: (named.size === 2 || isLinked) && !isState ? "naming" : "other", moves };
}

/** Whether the tokens before `first` end as a prompt does: in a colon or the like, in the answer to it, or in no space. */
function endsInLabel(tokens: readonly Token[], first: number): boolean {
  let at = first - 1;
  if (tokens[at]?.kind === "word") return tokens[at]?.end === tokens[first]?.start;
  if (isNumber(tokens[at]) && !isNumber(tokens[first])) at--;
  while (/^[[(#]$/.test(tokens[at]?.text ?? "")) at--;
  return /^[:?>=-]$/.test(tokens[at]?.text ?? "") && at > 0;
}

/** A peg that the list has not come to yet. */
function isPlainName({ text }: Token, { names, pegs, shape }: ListContext): boolean {
  const plain = shape.isNumeric ? "0123456789".slice(0, pegs.count + 1) : "abcdefghi".slice(0, pegs.count);
  return (
    pegs.given.includes(text) ||
    (text.length === 1 && plain.includes(text) && [...names].some((name) => plain.includes(name)))
  );
}

/** The pegs that a line names. A number needs a word to make it one, and "a" may be an article. */
function namedIn(
  tokens: readonly Token[],
  isName: (token: Token) => boolean,
  { pegs, shape }: ListContext,
): Set<string> {
  const sided = new Set(mentionsIn(tokens, labelsIn(tokens), pegs).flatMap(({ at, side }) => (side ? [at] : [])));
  const leadsPeg = (token: Token | undefined): boolean =>
    token?.cue === "peg" ||
    (token?.kind === "word" && [shape.from, shape.to].some((slot) => shape.parts[slot - 1] === token.text));
  const isMeant = (token: Token, at: number): boolean => {
    const next = tokens[at + 1];
    if (sided.has(at) || leadsPeg(tokens[at - 1]) || next?.kind === "arrow") return true;
    return (
      !isNumber(token) && !(token.raw === "a" && next?.kind === "word" && next.text.length > 1 && next.cue !== "to")
    );
  };
  return new Set(tokens.filter((token, at) => isName(token) && isMeant(token, at)).map(({ text }) => text));
}

/** Whether a line has so much of the list's wording, and so little else, that it was meant as a move. */
function isGarbled(line: Line, named: ReadonlySet<string>, { words, isNumeric }: Shape): boolean {
  const { tokens, stacks } = line;
  const values = tokens.filter(({ kind }) => kind === "word" || kind === "number");
  const ownWords = values.filter(({ kind, text }) => kind === "word" && !named.has(text));
  const shared = words.filter((word) => tokens.some((token) => token.text === word)).length;
  const isLinked = shared > 0 || tokens.some(({ kind, text }) => kind === "arrow" || text === "\ufffd");
  const isTerse = isLinked && ownWords.length <= 1 && values.length <= 8;
  const isAlike = words.length >= 2 && 3 * shared >= 2 * words.length && ownWords.length <= words.length + 2;
  if (isMeantAsMove(line) || (named.size > 0 && (isTerse || isAlike))) return true;
  // Where moves are only values: one with a part too many, too few or mistyped.
  if (words.length > 0 || stacks.length > 1 || values.some(({ kind, text }) => kind === "word" && text.length > 2))
    return false;
  const letters = values.flatMap(({ kind, text }) => (kind === "word" ? [text] : [])).join("");
  if (tokens.some(({ text }) => text === "=") || letters === "abcdefghi".slice(0, Math.max(3, letters.length)))
    return false;
  return values.length > 1 ? isNumeric || letters.length <= 1 || named.size > 0 : !isNumeric && /[abc]/.test(letters);
}

/** A line that opens as only a move does, or a table's header that lacks a column. */
function isMeantAsMove({ tokens, text }: Line): boolean {
  const at = tokens.findIndex(({ kind, cue }) => kind === "word" && cue !== "step");
  const [first, second, third] = tokens.slice(Math.max(0, at));
  const leads = third?.cue === "from" || third?.cue === "to" || tokens.some(({ cue }) => cue === "from-after");
  return (
    (first?.cue === "verb" && second?.cue === "disk" && !tokens.some(({ cue }) => cue === "several")) ||
    (first?.cue === "disk" && isNumber(second) && leads) ||
    /^\s*\{.*\bfrom|^\W*(?:(?:step|move|dis[ck]|id|peg)[\W_]+){1,8}(?:from|to)(?:.peg)?\W*$|\(move d\d/i.test(
      text.slice(0, 200),
    )
  );
}
