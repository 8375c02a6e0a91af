// The lines between two plain moves, or between one and the edge of its block. Once both sides are known, each
// line is a move, a fault, a note or prose.
import type { Written } from "../run.ts";
import type { Span } from "../source.ts";
import type { Token } from "../tokens.ts";
import type { Line } from "./line.ts";
import { clausesLike, isOnlyNumbers, lacksOnePart } from "./shape.ts";
import type { Company, Stray } from "./stray.ts";

/** A line in its place. */
export interface Placed extends Span {
  readonly line: Line;
  readonly isAfterBlank: boolean;
}

/** A plain move on one side of a gap, with the list that it is part of. */
export interface Side extends Company {
  readonly line: Line;
}

/** What becomes of a line. */
export type Fate = readonly Written[] | "fault" | "skipped" | "prose";

export type StrayOf = (line: Line, company: Company) => Stray;

const ANNOUNCEMENT =
  /\b(?:again|wait|actually|re-?do|restart|start over|instead|correct|mistake|wrong|oops|hmm|try|attempt|draft|summar|in full|complete|final\b|alternativ|last \d|answer|solution|solving)/i;

/** "Tower of Hanoi (A -> C)" holds the shape of "A -> C", but only names the puzzle. */
const TITLE = /towers? of hanoi|\b(?:goal|example|solving)\b/i;

/** Whether some words speak of starting again, or of an answer. */
export const announces = (text: string): boolean => ANNOUNCEMENT.test(text);

const isValue = ({ kind, cue }: Token): boolean => kind === "number" || (kind === "word" && !cue);

export const isHeading = ({ isComment, tokens }: Line): boolean => isComment || tokens.at(-1)?.text === ":";

/** A heading, a plan or a paragraph, as opposed to what a program prints between its moves. */
export function divides({ line, isAfterBlank }: Placed): boolean {
  const { kind, tokens, stacks, text } = line;
  if (stacks.length > 0 || !tokens.some((token) => token.kind === "word")) return false;
  const isOfSeveral = kind === "outline" || tokens.some(({ cue }) => cue === "several");
  return isOfSeveral || isHeading(line) || isAfterBlank || announces(text);
}

/** Whether some moves are just what a neighbouring line says. */
export function restates(moves: readonly Written[], neighbour: Line | undefined): boolean {
  const [move] = moves;
  const [same] = neighbour?.moves ?? [];
  return moves.length === 1 && move?.from.text === same?.from.text && move?.to.text === same?.to.text;
}

export class Gap {
  readonly before: Side | undefined;
  readonly after: Side | undefined;
  /** The lines that belong to the list before, those that belong to the list after, and the rest. */
  readonly trailing: readonly Placed[];
  readonly leading: readonly Placed[];
  readonly middle: readonly Placed[];
  readonly #strayOf: StrayOf;
  readonly #isBeforeBlank: boolean;

  constructor(lines: readonly Placed[], sides: readonly [Side?, Side?], endsInBlank: boolean, strayOf: StrayOf) {
    [this.before, this.after] = sides;
    this.#strayOf = strayOf;
    const first = this.before ? this.#reach(lines, this.before, (at) => !lines[at]?.isAfterBlank, isFooted) : 0;
    const touchesNext = (at: number): boolean => !(lines[lines.length - at]?.isAfterBlank ?? endsInBlank);
    const end =
      lines.length - (this.after ? this.#reach(lines.slice(first).reverse(), this.after, touchesNext, isPrompted) : 0);
    this.trailing = lines.slice(0, first);
    this.middle = lines.slice(first, end);
    this.leading = lines.slice(end);
    this.#isBeforeBlank = lines[end]?.isAfterBlank ?? endsInBlank;
  }

  /** The moves of a trailing or leading line. A drawing among those has none. */
  movesOf({ line }: Placed, side: Side): readonly Written[] {
    return this.#belongs(line, side) ? this.#strayOf(line, side).moves : [];
  }

  /** Among the moves, a line that names two pegs is read or refused. Only a comment or an echo may be passed over. */
  fateAmong({ line }: Placed, side: Side): Fate {
    const { kind, moves } = this.#strayOf(line, side);
    if (this.#belongs(line, side)) return moves;
    if (line.shape && line.kind === "moves" && isOnlyNumbers(line.shape)) {
      // With other lines, bare numbers among sentences are part of a drawing.
      if (this.middle.length > 1) return "prose";
      return line.stacks.length === 0 ? line.moves : "fault";
    }
    if (kind === "harmless") return "prose";
    if (line.isComment || this.#isEcho(moves)) return "skipped";
    return moves.length > 0 && (kind === "held" || line.kind === "moves") ? moves : "fault";
  }

  /** Next to a list, such a line may be prose, unless it is a spoilt move of that list. */
  fateBeside({ line, isAfterBlank }: Placed, side: Side): Fate {
    const { kind } = this.#strayOf(line, side);
    const touches = side === this.before ? !isAfterBlank : !this.#isBeforeBlank;
    const isAlike = line.moves.length === 0 && lacksOnePart(side.shape, line.tokens, isValue);
    if (kind === "spoilt" && !isHeading(line) && (touches || isAlike)) return "fault";
    return kind !== "harmless" || line.kind === "outline" ? "skipped" : "prose";
  }

  /** Whether a line without moves would be a fault, if the lists on either side turned out to be one. */
  isDoubtful({ line }: Placed): boolean {
    const side = this.after ?? this.before;
    const kind = side && this.#strayOf(line, side).kind;
    return kind === "spoilt" || (kind === "naming" && !isHeading(line));
  }

  /**
   * How many lines, going away from a list, belong to it. They touch it, or else they are its first or last line
   * with a prompt or a footer run into it, and only blank lines and drawings stand between.
   */
  #reach(lines: readonly Placed[], side: Side, touches: (at: number) => boolean, isEdge: typeof isPrompted): number {
    let reach = 0;
    for (const [at, placed] of lines.entries()) {
      const isTouching = at === reach && touches(at);
      if (this.#belongs(placed.line, side) && (isTouching || isEdge(placed.line, side))) reach = at + 1;
      else if (divides(placed) || this.#strayOf(placed.line, side).kind !== "harmless") break;
    }
    return reach;
  }

  #belongs(line: Line, side: Side): boolean {
    const { kind, moves } = this.#strayOf(line, side);
    if (line.isComment) return false;
    if (!this.before && side.shape.disk < 0 && TITLE.test(line.text)) return false;
    if (kind === "held") return !isHeading(line) || line.shape?.wording === side.shape.wording;
    return kind === "told" && !this.#isEcho(moves);
  }

  #isEcho(moves: readonly Written[]): boolean {
    return restates(moves, this.before?.line) || restates(moves, this.after?.line);
  }
}

/** A prompt and then a move, as opposed to a sentence that quotes one. */
function isPrompted({ tokens, text }: Line, { shape }: Side): boolean {
  const [clause] = clausesLike(shape, tokens, () => true);
  const marks = tokens.slice(0, clause?.first).reverse();
  const promptEnd = marks.findIndex(({ kind, text }) => kind === "number" || /^[:?>=-]$/.test(text));
  const isLast = clause && tokens.slice(clause.last + 1).every(({ kind }) => kind !== "word");
  const isClose = promptEnd >= 0 && marks.slice(0, promptEnd).every(({ kind }) => kind === "mark");
  return Boolean(isLast) && isClose && !/example|goal|format|e\.g/i.test(text);
}

/** A move and then a footer, as opposed to a sentence about one: the footer starts afresh. */
function isFooted({ tokens }: Line, { shape }: Side): boolean {
  const [clause] = clausesLike(shape, tokens, () => true);
  const next = tokens.slice((clause?.last ?? 0) + 1).find(({ kind }) => kind === "word");
  return clause?.first === 0 && (!next || next.raw !== next.text);
}
