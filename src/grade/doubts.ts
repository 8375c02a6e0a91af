// Whether another reading could change the result. A pass is certain if it uses every move, and a failure if it
// survives every reading.
import type { Block } from "../read/blocks.ts";
import { repeats } from "./continuation.ts";
import { extentOf, type Judged } from "./judge.ts";
import { type Guess, joinsPegs, type Key, meantAt } from "./keys.ts";
import type { List } from "./lists.ts";
import { NO_PEG } from "./pegs.ts";
import { Replay } from "./replay.ts";
import type { Task } from "./task.ts";

/** A doubt, at the block that raises it. With `list`, choosing that list would settle it. */
export interface BlockDoubt extends Guess {
  readonly block: Block;
  readonly list?: List | undefined;
}

const MAX_TRIALS = 16;

const doubt = (code: Guess["code"], block: Block, list?: List): BlockDoubt => ({ code, block, list, settle: null });

/** Where the user has chosen the list, no other matters. */
export function doubtsAbout(judged: Judged, list: List, task: Task): Iterable<BlockDoubt> {
  const others = task.list === undefined ? judged.lists.filter((other) => other !== list) : [];
  if (list.replay.isSolved) return doubtsAboutPass(judged, list, others, task);
  const found = doubtAboutFailure(judged, list, others, task);
  return found ? [found] : [];
}

function* doubtsAboutPass(judged: Judged, list: List, others: readonly List[], task: Task): Generator<BlockDoubt> {
  const { blocks, key, aside } = judged;
  const [head, tail] = [list.blocks[0], list.blocks.at(-1) as Block];
  const namings = [...new Set(list.blocks.map(({ notation }) => key.namings[notation]))];
  for (const guess of namings.flatMap(({ pegs, disks }) => [pegs.guess, disks.guess]))
    if (guess) yield { ...guess, block: head };
  const bases = [namings.map(({ pegs }) => pegs.pegBase), namings.map(({ disks }) => disks.labels.diskBase)];
  if (bases.some((each) => each.includes(0) && each.includes(1))) yield doubt("guessed-numbering", head);

  const extent = extentOf(judged, list);
  const beyond = (extent.at(-1) as Block).start;
  const isUnused = (block: Block): boolean => {
    const { role, start, end } = block;
    if (role === "unclear") return start > head.start && (start < tail.start || (block.isTouching && start === beyond));
    if (block.count === 0) return role === "garbled" || (end > start && start <= beyond);
    if (!aside.has(block) || !namesPegs(block, key)) return false;
    // A title comes before the list's first line, but a prompt does not.
    if (start < head.start && role !== "sentence") return role === "maybe";
    // What stands right against the end, or has the next step number, may be one move too many.
    const isNext =
      (role === "sentence" && start === beyond && start > tail.start) ||
      key.log.moveAt(block.first).columns[0] === list.replay.count + 1;
    return isNext || !repeats(block, list.blocks, key);
  };
  for (const block of task.list === undefined ? blocks.slice(blocks.indexOf(extent[0] as Block)) : extent) {
    if (isUnused(block)) yield doubt("skipped-line", block);
  }
  for (const block of mayBeProse(list, key)) yield doubt("doubtful-line", block);
  if (list.mayContinue && others.length > 0)
    yield doubt("other-list", (judged.lists[judged.lists.indexOf(list) - 1] as List).blocks[0], list);
  for (const other of others)
    if (other.blocks[0].start > head.start && !other.replay.isSolved) yield doubt("other-list", other.blocks[0], list);
}

/** Whether a block says something of this puzzle's pegs, unlike "from source to target". */
function namesPegs({ first, count, role }: Block, key: Key): boolean {
  const moves = Array.from({ length: Math.min(count, MAX_TRIALS) }, (_, index) => meantAt(key, first + index));
  return moves.some((move) => (role === "moves" ? move.from !== NO_PEG || move.to !== NO_PEG : joinsPegs(move)));
}

/** The blocks that were played but may be only headings, titles or remarks, to judge by the rest of their list. */
function mayBeProse({ blocks, replay }: List, key: Key): Block[] {
  const wordings = new Map<string, number>();
  for (const { wording, count } of blocks) wordings.set(wording, (wordings.get(wording) ?? 0) + count);
  return blocks.filter(({ role, wording, count, intro, notation, first, isTouching }, at) => {
    const alike = wordings.get(wording) ?? 0;
    if (role === "mention") return alike < 3;
    if (2 * alike >= replay.count || count > 2) return false;
    const [isFirst, isLast] = [at === 0, at === blocks.length - 1];
    if (role === "sentence" || (role === "moves" && intro === "quote"))
      return (isFirst && !blocks[1]?.isTouching) || (isLast && !isTouching);
    return (
      role === "maybe" ||
      ((isFirst || isLast) && alike === 1 && notation === "lines" && meantAt(key, first).disk === null)
    );
  });
}

/** Rows of a drawing can look like moves, but then they open with a peg onto itself, or most cannot be read. */
function mayBeDrawing(judged: Judged, { blocks, replay }: List): boolean {
  const garbled = judged.blocks.filter(({ role }) => role === "garbled");
  return (replay.illegal?.reason === "same-peg" && blocks.length > 2) || garbled.length >= Math.max(2, blocks.length);
}

function doubtAboutFailure(judged: Judged, list: List, others: readonly List[], task: Task): BlockDoubt | undefined {
  const { blocks, key, aside, rivals } = judged;
  const [head] = list.blocks;
  const solved = others.findLast(({ replay }) => replay.isSolved);
  if (solved) return doubt("other-list", solved.blocks[0], solved);
  if (list.fork) return doubt("other-list", list.fork);
  const isMisread =
    list.replay.legal === 0 && (list.replay.illegal?.reason === "no-such-peg" || mayBeDrawing(judged, list));
  const isTitled = head.role === "maybe" && head.count === 1 && list.blocks[1]?.role === "moves";
  if (head.role === "mention" || isTitled || isMisread) return doubt("doubtful-line", head);
  const rival = list === judged.answer && rivals.find(({ answer }) => answer?.replay.isSolved);
  if (rival) return doubt(rival.isFallback ? "unchecked-numbers" : "guessed-numbering", head);
  const failing = list.replay.illegal?.block;
  const extent = extentOf(judged, list);
  const unclear = extent.find(({ role, start }) => role === "unclear" && (!failing || start < failing.start));
  if (unclear) return doubt("skipped-line", unclear);

  const solvesWith = (more: readonly Block[], less: readonly Block[] = []): boolean => {
    const left = new Set(less);
    const reading = [...list.blocks.filter((block) => !left.has(block)), ...more].sort(
      (one, other) => one.start - other.start,
    );
    return more.length + less.length > 0 && new Replay(key, task).play(...reading).isSolved;
  };
  const nearby = blocks.slice(Math.max(0, blocks.indexOf(extent[0] as Block) - 1));
  const unused = nearby.filter((block) => aside.has(block) && namesPegs(block, key)).slice(0, MAX_TRIALS);
  const copy = unused.find((block) => block.start > head.start && new Replay(key, task).play(block).isSolved);
  if (copy) return doubt("other-list", copy);
  const [missing] = [...unused.map((block) => [block]), unused].find((some) => solvesWith(some)) ?? [];
  if (missing) return doubt("skipped-line", missing);
  // Where every move stands apart in the same words, none is more likely a quotation than another.
  const isRegular = list.blocks.every(({ count, wording }) => count === 1 && wording === head.wording);
  const brief = [failing, head].map((block) => (block && block.count <= 2 && !isRegular ? [block] : []));
  const wordings = [...new Set(list.blocks.map(({ wording }) => wording))].slice(0, MAX_TRIALS);
  const unlike = wordings.map((one) => list.blocks.filter(({ wording }) => wording !== one));
  const [surplus] =
    [list.blocks.filter(({ role }) => role !== "moves"), ...brief, ...unlike].find((some) => solvesWith([], some)) ??
    [];
  if (surplus) return doubt("doubtful-line", surplus);
  // After "Wait, that is wrong", a block may replace the last few moves.
  const redone = list.blocks.findIndex(({ intro }, at) => at > 0 && intro === "restart");
  const [taken, again] = [list.blocks[redone - 1], list.blocks[redone]];
  const isRedone = [1, 2, 3].some(
    (back) => taken && back <= taken.count && solvesWith([{ ...taken, count: taken.count - back }], [taken]),
  );
  if (again && isRedone) return doubt("other-list", again);
  const before = others.findLast((other) => other.blocks[0].start < head.start);
  return before && solvesWith(before.blocks) ? doubt("other-list", before.blocks[0]) : undefined;
}
