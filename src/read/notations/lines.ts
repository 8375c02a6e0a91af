// Gathers lines into runs. Plain moves go straight in. The lines between two of them wait as a gap, after which
// the run either goes on or ends.
import { COST } from "../effort.ts";
import type { Findings } from "../findings.ts";
import { diskOf } from "../memo.ts";
import type { Run, Setting, Written } from "../run.ts";
import type { Span } from "../source.ts";
import { ROLES } from "../vocabulary.ts";
import {
  announces,
  divides,
  type Fate,
  Gap,
  isHeading,
  type Placed,
  restates,
  type Side,
  type StrayOf,
} from "./gap.ts";
import type { Line } from "./line.ts";
import { isOnlyNumbers } from "./shape.ts";
import { isMeantAsMove, type Stray, strayIn } from "./stray.ts";

/** More lines than this between two moves end the run. */
const MAX_WAITING = 200;
const MAX_SKIPPED = 10;
/** Beyond this many runs, the text is a program's and its headings divide nothing. */
const MANY_RUNS = 300;
const PARAGRAPH_MOVES = 3;
const ROLE_WORDS = new Set(ROLES.flat());
const COUNT = /^\s*-?\d[\d,]*(?:\.\d+)?(?:e\+?\d+)?\s*$/i;

export class LineRuns {
  readonly #findings: Findings;
  #run: Run | undefined;
  /** The open run's latest plain line, and its names. */
  #last: Line | undefined;
  #names = new Set<string>();
  #waiting: Placed[] = [];
  #isAfterBlank = false;
  /** The plain moves since the last blank line. */
  #closeMoves = 0;
  #isAfterCut = false;
  /** Nothing has stood before the waiting lines, since the start of the text or of a block. */
  #isAtTop = true;
  /** What the next run inherits from the lines before it. */
  #doubt: Span | undefined;
  #isAnnounced = false;
  /** The same other lines come again and again in a program's output. */
  readonly #strays = new WeakMap<Line, Stray & { readonly company: string }>();

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** Whether the line is worded as the open run's last move is. */
  continues({ shape }: Line): boolean {
    return shape !== undefined && shape.wording === this.#last?.shape?.wording;
  }

  add(line: Line, start: number, end: number): void {
    const last = this.#last;
    const continues = this.continues(line);
    if (line.kind === "ellipsis" && (this.#run || this.#findings.isEnclosed)) this.#cut();
    else if (last && !continues && isEchoed(line, last)) this.#last = { ...last, moves: [] };
    else if (line.kind === "moves" && (continues || !this.#mustWait(line))) this.#addPlain(line, start, continues);
    else if (line.kind !== "blank") this.#wait({ line, start, end, isAfterBlank: this.#isAfterBlank });
    this.#isAfterBlank = line.kind === "blank";
  }

  /** Ends the open run, as at a fence or a list of another kind. Says whether the lines before that announce it. */
  close(): boolean {
    if (this.#run && this.#last?.trails && this.#run.count === 1) this.#run.isCut = !this.#run.setting.isParagraph;
    this.#settle();
    this.#isAfterCut = false;
    this.#isAtTop = true;
    return this.#isAnnounced;
  }

  /** A list has used up what the lines before it said. */
  startAfresh(): void {
    this.#isAnnounced = false;
    this.#doubt = undefined;
  }

  /** A move that trails off cuts the list, unless they all do, which is only the program's manner. */
  #addPlain(line: Line, start: number, continues: boolean): void {
    const last = this.#last;
    if (last?.trails && !line.trails && this.#run?.count === last.moves.length) this.#cut();
    if (this.#opensParagraph()) this.#run = this.#findings.open("lines", start, { isParagraph: true });
    else if (!this.#run || this.#waiting.length > 0 || !continues) this.#settle(line, start);
    this.#closeMoves = this.#isAfterBlank ? 1 : this.#closeMoves + 1;
    this.#addMoves(this.#run as Run, line.moves, start);
    if (line !== this.#last) for (const { from, to } of line.moves) this.#names.add(from.text).add(to.text);
    this.#last = line;
    if (line.trails && last && !last.trails) this.#cut();
  }

  /** After a blank line, moves that have stood close together may be given all over again. */
  #opensParagraph(): boolean {
    const isBroken = this.#isAfterBlank && this.#waiting.length === 0 && this.#closeMoves >= PARAGRAPH_MOVES;
    return isBroken && this.#run?.setting.aside === null && this.#mayDivide();
  }

  #addMoves(run: Run, moves: readonly Written[], start: number): void {
    for (const move of moves) run.add(move, start, diskOf(move, this.#findings.text, start));
  }

  #cut(): void {
    const run = this.#run;
    this.#settle();
    if (run) run.isCut = true;
    this.#isAfterCut = true;
  }

  /** "From A to C:" may be a heading, unless others are like it. "3 2" among sentences may be a stack. */
  #mustWait(line: Line): boolean {
    const { shape } = line;
    if (isHeading(line)) return !this.#waiting.some((other) => other.line.shape?.wording === shape?.wording);
    const last = this.#last?.shape;
    return (
      last !== undefined &&
      shape !== undefined &&
      isOnlyNumbers(shape) &&
      !isOnlyNumbers(last) &&
      !this.#isDivided(this.#waiting)
    );
  }

  #wait(placed: Placed): void {
    this.#findings.effort.spend(COST.waiting);
    if (this.#waiting.length === MAX_WAITING) {
      this.#settle();
      this.#isAtTop = false;
    }
    this.#waiting.push(placed);
  }

  #mayDivide(): boolean {
    return !this.#findings.isEnclosed && this.#findings.runs.length <= MANY_RUNS;
  }

  #isDivided(lines: readonly Placed[]): boolean {
    return this.#mayDivide() && lines.some(divides);
  }

  readonly #strayOf: StrayOf = (line, company) => {
    const key = company.shape.wording + company.names.size;
    const known = this.#strays.get(line);
    if (known?.company === key) return known;
    this.#findings.effort.spend(line.text.length);
    const stray = { ...strayIn(line, company), company: key };
    this.#strays.set(line, stray);
    return stray;
  };

  /** Deals with the waiting lines, and leaves open the run that `next` belongs to. */
  #settle(next?: Line, nextStart = 0): void {
    const { pegs, effort } = this.#findings;
    effort.spend(COST.settling);
    const sideOf = (line: Line | undefined): Side | undefined => {
      const names = new Set([...this.#names, ...(line?.moves ?? []).flatMap(({ from, to }) => [from.text, to.text])]);
      return line?.shape && { line, shape: line.shape, names, pegs };
    };
    const gap = new Gap(this.#waiting, [sideOf(this.#last), sideOf(next)], this.#isAfterBlank, this.#strayOf);
    const { before, after, middle } = gap;
    const run = this.#run;
    this.#waiting = [];

    if (run && before) for (const placed of gap.trailing) this.#apply(run, placed, gap.movesOf(placed, before));
    const wasHeading =
      run && before && after && this.#findings.runs.at(-2)?.setting.aside !== "heading" && mayHead(run, before, after);
    if (run && before && after && !wasHeading && !this.#isDivided(middle)) {
      for (const placed of middle) this.#apply(run, placed, gap.fateAmong(placed, before));
    } else {
      if (run && wasHeading) run.setting.aside = "heading";
      this.#end(gap);
      this.#readAside(gap);
      if (after) this.#begin(gap, after, gap.leading[0]?.start ?? nextStart);
      if (wasHeading) this.#run?.skipped.push({ start: run.start, end: run.start });
    }
    if (!this.#run || !after) return;
    for (const placed of gap.leading) this.#apply(this.#run, placed, gap.movesOf(placed, after));
    this.#run.isOurs ||= after.line.isOurs;
  }

  #apply(run: Run, placed: Placed, fate: Fate): void {
    if (fate === "fault") run.fault ??= placed;
    else if (fate === "skipped" && run.skipped.length < MAX_SKIPPED) run.skipped.push(placed);
    else if (typeof fate !== "string") this.#addMoves(run, fate, placed.start);
  }

  #end(gap: Gap): void {
    const run = this.#run;
    const [next] = gap.middle;
    if (run && gap.before && next) this.#apply(run, next, gap.fateBeside(next, gap.before));
    if (run && run.count <= 2) {
      // "Move the largest disk from source to destination" tells the method, and no move of this puzzle.
      if ([...this.#names].every((name) => ROLE_WORDS.has(name))) run.setting.aside = "mention";
      if (next?.line.kind === "outline" && !run.setting.isBlock) run.setting.aside ??= "plan";
    }
    this.#run = this.#last = undefined;
    this.#names = new Set();
  }

  /** What the lines between two lists mention is a run of its own. */
  #readAside(gap: Gap): void {
    let mentions: Run | undefined;
    for (const placed of gap.middle) {
      const { line } = placed;
      this.#isAnnounced ||= announces(line.text);
      if (line.kind === "outline") {
        mentions = undefined;
      } else if (line.moves.length > 0) {
        mentions ??= this.#open(placed.start, "mention");
        this.#addMoves(mentions, line.moves, placed.start);
        if (!isHeading(line)) mentions.doubt ??= placed;
        this.#findings.suspect(placed, false);
      } else {
        if (gap.isDoubtful(placed)) this.#doubt ??= placed;
        const isMeant = isMeantAsMove(line.tokens, line.text);
        // A spoilt answer must not leave the way open to a draft.
        if (isMeant && this.#findings.answer) mentions ??= this.#open(placed.start, "mention");
        if (mentions && isMeant) mentions.fault ??= placed;
        const isOpening = this.#isAtTop && placed === gap.middle[0];
        if (isMeant || line.tokens.some(({ kind }) => kind === "arrow")) this.#findings.suspect(placed, isOpening);
      }
    }
  }

  #begin(gap: Gap, side: Side, start: number): void {
    const { isFenced, isAnswer } = this.#findings;
    const isPlan = isFenced && !isAnswer && gap.middle.some(({ line }) => line.kind === "outline" && !line.isComment);
    const run = this.#open(start, this.#isAfterCut ? "tail" : isPlan ? "plan" : null);
    const last = gap.middle.at(-1);
    run.doubt = this.#doubt;
    if (last) this.#apply(run, last, gap.fateBeside(last, side));
    if (last && this.#isAtTop && gap.middle.length === 1 && COUNT.test(last.line.text)) run.heading = last;
    this.#run = run;
    this.#isAtTop = this.#isAfterCut = false;
    this.startAfresh();
  }

  #open(start: number, aside: Setting["aside"]): Run {
    return this.#findings.open("lines", start, { aside, isAnnounced: this.#isAnnounced });
  }
}

/**
 * A first line that is worded unlike the next and names no disk may be a heading, and so may a line or two of bare
 * numbers before lettered moves. It is set aside, and joins the list only if the list carries on from it.
 */
function mayHead({ count, setting }: Run, { shape, line }: Side, next: Side): boolean {
  if (setting.isTagged || setting.isParagraph || setting.aside || shape.wording === next.shape.wording) return false;
  const namesDisk = shape.disk >= 0 && !shape.isBare;
  return (
    (count === 1 && line.moves.length === 1 && !namesDisk) ||
    (count === 2 && isOnlyNumbers(shape) && !next.shape.isNumeric)
  );
}

/** A sentence and then its own tuple, as in "Move disk 1 from 0 to 2" and "[1, 0, 2]", are one move. */
function isEchoed(line: Line, last: Line): boolean {
  const isTuple = ({ shape }: Line): boolean => shape?.parts.at(-1) === "]" && shape.disk >= 0;
  return isTuple(line) && !isTuple(last) && restates(line.moves, last) && line.moves[0]?.disk === last.moves[0]?.disk;
}
