// Gathers lines into runs. Plain moves go straight in. The lines between two of them wait until both are known,
// and then each is a move, a fault, a note or prose, and the run either goes on or ends.
import { COST } from "../effort.ts";
import type { Findings } from "../findings.ts";
import { diskOf } from "../memo.ts";
import type { Run, Setting, Written } from "../run.ts";
import type { Span } from "../source.ts";
import { ROLES } from "../vocabulary.ts";
import type { Line } from "./line.ts";
import { clausesLike, type Shape } from "./shape.ts";
import { type Company, isMeantAsMove, type Stray, strayIn } from "./stray.ts";

/** A line in its place. */
interface Placed extends Span {
  readonly line: Line;
  readonly isAfterBlank: boolean;
}

/** More lines than this between two moves end the run. */
const MAX_WAITING = 200;
const MAX_SKIPPED = 10;
/** Beyond this many runs, the text is a program's and its headings divide nothing. */
const MANY_RUNS = 300;
const ANNOUNCEMENT =
  /\b(?:again|wait|actually|re-?do|restart|start over|instead|correct|mistake|wrong|oops|hmm|try|attempt|draft|summar|in full|complete|final\b|alternativ|last \d|answer|solution|solving)/i;
const ROLE_WORDS = new Set(ROLES.flat());
const COUNT = /^\s*-?\d[\d,]*(?:\.\d+)?(?:e\+?\d+)?\s*$/i;

const isOnlyNumbers = ({ isNumeric, words }: Shape): boolean => isNumeric && words.length === 0;
export const announces = (text: string): boolean => ANNOUNCEMENT.test(text);

export class LineRuns {
  readonly #findings: Findings;
  #run: Run | undefined;
  /** The run's latest plain line, and its names. */
  #last: Line | undefined;
  #names = new Set<string>();
  #waiting: Placed[] = [];
  #isAfterBlank = false;
  /** The moves have blank lines between them. */
  #isSpaced = false;
  #isAfterCut = false;
  /** Nothing has stood before the waiting lines, since the start of the text or of a block. */
  #isAtTop = true;
  /** What the next run inherits from the lines before it. */
  #doubt: Span | undefined;
  #isAnnounced = false;
  /** The same state lines come again and again in a program's output. */
  #strays = new WeakMap<Line, Stray & { readonly wording: string }>();

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** Whether the line is worded as the open run's last move is. */
  continues({ shape }: Line): boolean {
    return shape !== undefined && shape.wording === this.#last?.shape?.wording;
  }

  add(line: Line, start: number, end: number): void {
    const last = this.#last;
    if (line.kind === "blank") {
      this.#isAfterBlank = true;
      return;
    }
    if (line.kind === "ellipsis" && (this.#run || this.#findings.isEnclosed)) {
      this.#cut();
    } else if (last && !this.continues(line) && isEchoed(line, last)) {
      this.#last = { ...last, moves: [] };
    } else if (line.kind !== "moves" || this.#mustWait(line)) {
      this.#wait({ line, start, end, isAfterBlank: this.#isAfterBlank });
    } else {
      if (last?.trails && !line.trails && this.#run?.count === last.moves.length) this.#cut();
      if (!this.#run || this.#waiting.length > 0 || !this.continues(line)) this.#settle(line, start);
      this.#addMoves(this.#run as Run, line.moves, start);
      if (line !== this.#last) for (const { from, to } of line.moves) this.#names.add(from.text).add(to.text);
      this.#last = line;
      this.#isSpaced = this.#isAfterBlank;
      // Where every line trails off, that is only the program's manner.
      if (line.trails && last && !last.trails) this.#cut();
    }
    this.#isAfterBlank = false;
  }

  /** Ends the open run, as at a fence or a list of another kind. Says whether the lines before that announce it. */
  close(): boolean {
    if (this.#run && this.#last?.trails && this.#run.count === 1) this.#run.isCut = true;
    this.#settle(undefined, 0);
    this.#isAfterCut = false;
    this.#isAtTop = true;
    return this.#isAnnounced;
  }

  /** A list of another kind has used up what the lines before it said. */
  startAfresh(): void {
    this.#isAnnounced = false;
    this.#doubt = undefined;
  }

  #cut(): void {
    const run = this.#run;
    this.#settle(undefined, 0);
    if (run) run.isCut = true;
    this.#isAfterCut = true;
  }

  /** "From A to C:" may be a heading, and "3 2" among sentences a stack. Two alike in a row are moves, though. */
  #mustWait(line: Line): boolean {
    if (this.continues(line)) return false;
    const { shape, tokens } = line;
    if (tokens.at(-1)?.text === ":")
      return !this.#waiting.some((other) => other.line.shape?.wording === shape?.wording);
    const last = this.#last?.shape;
    const isUnlike = last && shape && isOnlyNumbers(shape) && !isOnlyNumbers(last);
    return Boolean(isUnlike) && !this.#waiting.some((other) => this.#divides(other));
  }

  #wait(placed: Placed): void {
    this.#findings.effort.spend(COST.waiting);
    if (this.#waiting.length === MAX_WAITING) {
      this.#settle(undefined, 0);
      this.#isAtTop = false;
    }
    this.#waiting.push(placed);
  }

  /** A heading, a plan or a paragraph, as opposed to what a program prints between its moves. */
  #divides({ line, isAfterBlank }: Placed): boolean {
    const { kind, tokens, stacks, isComment, text } = line;
    if (this.#findings.isEnclosed || stacks.length > 0 || !tokens.some(({ kind }) => kind === "word")) return false;
    if (this.#findings.runs.length > MANY_RUNS) return false;
    const isHeading = isComment || tokens.at(-1)?.text === ":" || tokens.some(({ cue }) => cue === "several");
    return kind === "outline" || isHeading || isAfterBlank || announces(text);
  }

  #strayOf({ line }: Placed, company: Company): Stray {
    const known = this.#strays.get(line);
    if (known?.wording === company.shape.wording) return known;
    this.#findings.effort.spend(line.text.length);
    const stray = { ...strayIn(line, company), wording: company.shape.wording };
    if (company.names.size >= 3) this.#strays.set(line, stray);
    return stray;
  }

  /** Deals with the waiting lines, and leaves open the run that `next` belongs to. */
  #settle(next: Line | undefined, nextStart: number): void {
    const { pegs, effort } = this.#findings;
    effort.spend(COST.settling);
    const [run, last, waiting] = [this.#run, this.#last, this.#waiting];
    const before = last?.shape && { shape: last.shape, names: this.#names, pegs };
    const nextNames = next?.moves.flatMap(({ from, to }) => [from.text, to.text]) ?? [];
    const after = next?.shape && { shape: next.shape, names: new Set([...this.#names, ...nextNames]), pegs };
    this.#waiting = [];

    // Lines that touch a move and hold one belong to it: a prompt before the first, a footer after the last.
    const touches = (index: number): boolean => !(waiting[index]?.isAfterBlank ?? this.#isAfterBlank);
    let [first, end] = [0, waiting.length];
    for (; run && before && first < end; first++) {
      if (!touches(first) && !(this.#isSpaced && opensWith(waiting[first] as Placed, before))) break;
      if (!this.#belongs(waiting[first] as Placed, before, last, next)) break;
      this.#take(run, waiting[first] as Placed, before);
    }
    for (; after && end > first; end--) {
      const placed = waiting[end - 1] as Placed;
      if (!this.#belongs(placed, after, last, next) || !(touches(end) || isPrompted(placed, after))) break;
    }
    const between = waiting.slice(first, end);

    // Bare numbers that lead up to sentences were a stack or a heading.
    const wasHeading =
      run &&
      before &&
      after &&
      isOnlyNumbers(before.shape) &&
      !isOnlyNumbers(after.shape) &&
      run.count <= 2 &&
      !after.shape.isNumeric;
    if (run && before && after && !wasHeading && !between.some((placed) => this.#divides(placed))) {
      for (const placed of between) this.#placeAmong(run, placed, before, between.length === 1, next as Line);
    } else {
      if (run && wasHeading) run.setting.aside = "mention";
      this.#divide(between, before, after, touches(first), touches(end), nextStart);
    }
    for (const placed of waiting.slice(end)) this.#take(this.#run as Run, placed, after as Company);
    if (this.#run && next?.isOurs) this.#run.isOurs = true;
  }

  #belongs(placed: Placed, company: Company, last: Line | undefined, next: Line | undefined): boolean {
    const { line } = placed;
    const { kind, moves } = this.#strayOf(placed, company);
    if (line.isComment) return false;
    if (kind === "held") return line.tokens.at(-1)?.text !== ":" || line.shape?.wording === company.shape.wording;
    return kind === "told" && !restates(moves, last) && !restates(moves, next);
  }

  #take(run: Run, placed: Placed, company: Company): void {
    if (run.count === 0) run.start = placed.start;
    this.#addMoves(run, this.#strayOf(placed, company).moves, placed.start);
  }

  #addMoves(run: Run, moves: readonly Written[], start: number): void {
    for (const move of moves) run.add(move, start, diskOf(move, this.#findings.text, start));
  }

  /** Among the moves, a line that names two pegs is read or refused. Only a comment or an echo may be passed over. */
  #placeAmong(run: Run, placed: Placed, company: Company, isAlone: boolean, next: Line): void {
    const { line } = placed;
    const { kind, moves } = this.#strayOf(placed, company);
    const isEcho = restates(moves, next) || restates(moves, this.#last);
    if (this.#belongs(placed, company, this.#last, next)) this.#take(run, placed, company);
    else if (line.shape && line.kind === "moves" && isOnlyNumbers(line.shape)) {
      // Alone it is a move. With other such lines it is part of a drawing.
      if (isAlone && line.stacks.length === 0) this.#take(run, placed, company);
      else if (isAlone) run.fault ??= placed;
    } else if (kind === "harmless") return;
    else if (line.isComment || isEcho) skip(run, placed);
    else if (moves.length > 0 && (kind === "held" || line.kind === "moves")) this.#take(run, placed, company);
    else run.fault ??= placed;
  }

  /** Ends the open run, and opens one if moves follow. What the lines between them mention is a run of its own. */
  #divide(
    between: readonly Placed[],
    before: Company | undefined,
    after: Company | undefined,
    touchesBefore: boolean,
    touchesAfter: boolean,
    nextStart: number,
  ): void {
    const ended = this.#run;
    const [head, tail] = [between[0], between.at(-1)];
    if (ended && before && head) this.#placeBeside(ended, head, before, touchesBefore);
    // "Move the largest disk from source to destination" tells the method, and no move of this puzzle.
    if (ended && ended.count < 3 && [...this.#names].every((name) => ROLE_WORDS.has(name)))
      ended.setting.aside = "mention";
    if (ended && head?.line.kind === "outline" && ended.count <= 2 && !ended.setting.isBlock)
      ended.setting.aside ??= "plan";

    let mentions: Run | undefined;
    for (const placed of between) {
      const { line } = placed;
      const company = after ?? before;
      const kind = company ? this.#strayOf(placed, company).kind : "harmless";
      this.#isAnnounced ||= announces(line.text);
      if (line.moves.length > 0) {
        mentions ??= this.#open(placed.start, "mention");
        this.#addMoves(mentions, line.moves, placed.start);
        if (!line.isComment && line.tokens.at(-1)?.text !== ":") mentions.doubt ??= placed;
      } else if (kind === "spoilt" || (kind === "naming" && line.tokens.at(-1)?.text !== ":")) {
        this.#doubt ??= placed;
        if (mentions && kind === "spoilt") mentions.fault ??= placed;
      } else if (line.kind === "outline") {
        mentions = undefined;
      }
      if (
        line.kind !== "outline" &&
        (line.moves.length > 0 ||
          isMeantAsMove(line.tokens, line.text) ||
          line.tokens.some(({ kind }) => kind === "arrow"))
      ) {
        this.#findings.suspect(placed, this.#isAtTop && placed === head && line.moves.length === 0);
      }
    }

    this.#run = this.#last = undefined;
    this.#names = new Set();
    if (!after) return;
    const isInPlan =
      this.#findings.isEnclosed && between.some(({ line }) => line.kind === "outline" && !line.isComment);
    const run = this.#open(nextStart, this.#isAfterCut ? "tail" : isInPlan ? "plan" : null);
    run.doubt = this.#doubt;
    if (tail) this.#placeBeside(run, tail, after, touchesAfter);
    if (tail && this.#isAtTop && between.length === 1 && COUNT.test(tail.line.text)) run.heading = tail;
    this.#run = run;
    this.#isAtTop = this.#isAfterCut = false;
    this.startAfresh();
  }

  #placeBeside(run: Run, placed: Placed, company: Company, touches: boolean): void {
    const { kind } = this.#strayOf(placed, company);
    const isHeading = placed.line.isComment || placed.line.tokens.at(-1)?.text === ":";
    const isSure = touches || (this.#findings.isEnclosed && this.#findings.isAnswer) || placed.line.moves.length === 0;
    if (
      kind === "spoilt" &&
      isSure &&
      !isHeading &&
      (touches || placed.line.tokens.length <= company.shape.parts.length + 2)
    )
      run.fault ??= placed;
    else if (kind !== "harmless" || placed.line.kind === "outline") skip(run, placed);
  }

  #open(start: number, aside: Setting["aside"]): Run {
    return this.#findings.open("lines", start, { aside, isAnnounced: this.#isAnnounced });
  }
}

function skip(run: Run, span: Span): void {
  if (run.skipped.length < MAX_SKIPPED) run.skipped.push(span);
}

/** Whether some moves are just what a neighbouring line says. */
function restates(moves: readonly Written[], neighbour: Line | undefined): boolean {
  const [move] = moves;
  const [same] = neighbour?.moves ?? [];
  return moves.length === 1 && move?.from.text === same?.from.text && move?.to.text === same?.to.text;
}

/** A sentence and then its own tuple, as in "Move disk 1 from 0 to 2" and "[1, 0, 2]", are one move. */
function isEchoed(line: Line, last: Line): boolean {
  const isTuple = ({ shape }: Line): boolean => shape?.parts.at(-1) === "]" && shape.disk >= 0;
  return isTuple(line) && !isTuple(last) && restates(line.moves, last) && line.moves[0]?.disk === last.moves[0]?.disk;
}

function opensWith({ line: { tokens } }: Placed, { shape }: Company): boolean {
  return clausesLike(shape, tokens, () => true)[0]?.first === 0;
}

/** A prompt that has run into the first move, as opposed to a sentence that quotes one. */
function isPrompted({ line: { tokens } }: Placed, { shape }: Company): boolean {
  const words = tokens.findLastIndex(({ kind }) => kind !== "mark") + 1;
  const prompt = tokens[words - shape.parts.length - 1];
  return (
    prompt !== undefined &&
    (prompt.kind === "number" || /^[:?>=-]$/.test(prompt.text)) &&
    !/example|goal|format|e\.g/i.test(tokens.map(({ text }) => text).join(""))
  );
}
