// Which list is graded, under which key, and whether another reading could change the result. A pass is certain if
// it uses every move, and a failure if it survives every reading.
import type { Block } from "../read/blocks.ts";
import type { Region } from "../read/region.ts";
import { joinsPegs, type Key, keysFor, type Meant, NO_PEG } from "./keys.ts";
import { blockAt, type Division, divide, type List, repeats } from "./lists.ts";
import { Replay } from "./replay.ts";
import type { Doubt } from "./report.ts";
import type { Task } from "./task.ts";

export interface Judged extends Division {
  readonly blocks: readonly Block[];
  /** The list that the text means. */
  readonly answer: List | undefined;
  /** The same list under the other keys that the text allows. */
  readonly rivals: readonly { readonly key: Key; readonly answer: List | undefined }[];
}

/** A doubt, at the block that raises it. With `list`, grading that list instead would settle it. */
export interface Concern extends Omit<Doubt, "line"> {
  readonly block: Block;
  readonly list?: List;
}

const MAX_TRIALS = 16;

/** Words such as "Final answer:" mark the list that follows them. Otherwise the last list counts. */
export function judge(region: Region, task: Task, mark: "tags" | "words" | null): Judged {
  const readings = keysFor(region, task).map((key) => {
    const division = divide(region.blocks, key, task, mark !== null);
    return { ...division, answer: division.lists.at(mark === "words" ? 0 : -1) };
  });
  // Where the numbers themselves do not tell, the reading that stays legal longest. Any pass that it makes is doubted.
  const meritOf = ({ answer, key }: (typeof readings)[number]): number =>
    key.isFallback ? -2 : 2 * (answer?.replay.legal ?? 0) - (answer?.replay.illegal?.reason === "no-such-peg" ? 1 : 0);
  const best = readings.reduce((one, other) => (meritOf(other) > meritOf(one) ? other : one));
  return { ...best, blocks: region.blocks, rivals: readings.filter((reading) => reading !== best) };
}

/** The blocks from a list's first to its last, with those that stand right against either end. */
export function extentOf({ blocks }: Judged, list: List): { first: number; last: number } {
  let first = blocks.indexOf(list.blocks[0] as Block);
  let last = blocks.lastIndexOf(list.blocks.at(-1) as Block);
  if (first > 0 && blocks[first]?.isTouching) first--;
  if (blocks[last + 1]?.isTouching || blocks[last + 1]?.role === "garbled") last++;
  return { first, last };
}

/** With `isChosen`, the user has picked the list, so no other matters. */
export function concernsAbout(judged: Judged, list: List, task: Task, isChosen: boolean): Concern[] {
  const others = isChosen ? [] : judged.lists.filter((other) => other !== list);
  return list.replay.isSolved
    ? concernsAboutPass(judged, list, others, isChosen)
    : concernsAboutFailure(judged, list, others, task);
}

const skipped = (block: Block): Concern => ({ code: "skipped-line", block, settle: null });
const otherList = (block: Block, list?: List): Concern => ({
  code: "other-list",
  block,
  settle: null,
  ...(list && { list }),
});

function concernsAboutPass(judged: Judged, list: List, others: readonly List[], isChosen: boolean): Concern[] {
  const { blocks, key, aside } = judged;
  const [head, tail] = [list.blocks[0] as Block, list.blocks.at(-1) as Block];
  const { first, last } = extentOf(judged, list);
  const unused = blocks.slice(first, isChosen ? last + 1 : undefined).filter((block, index) => {
    const isWithin = first + index <= last;
    if (block.count === 0)
      return (
        block.role === "garbled" ||
        (block.end > block.start &&
          isWithin &&
          (block.role !== "unclear" || (block.start > head.start && block.start < tail.start)))
      );
    if (!aside.has(block) || !namesPegs(block, key)) return false;
    // A title that is not a prompt comes before the list's first line. One that may be a prompt does not.
    if (block.start < head.start)
      return block.role === "maybe" || (block.role === "sentence" && !repeats(block, list.blocks, key));
    return !repeats(block, list.blocks, key);
  });
  const later = others.filter((other) => (other.blocks[0] as Block).start > head.start && !other.replay.isSolved);
  const hasStrayBefore = !list.isFresh && others.length > later.length;
  const namings = [...new Set(list.blocks.map(({ notation }) => notation))].flatMap(
    (notation) => key.namings.get(notation) ?? [],
  );
  const guesses = namings.flatMap((naming) => naming.guesses);
  const isMixed = (bases: readonly (number | null)[]): boolean => bases.includes(0) && bases.includes(1);
  if (isMixed(namings.map(({ pegBase }) => pegBase)) || isMixed(namings.map(({ labels }) => labels.diskBase)))
    guesses.push({ code: "guessed-numbering", settle: null });
  return [
    ...guesses.map((guess) => ({ ...guess, block: head })),
    ...unused.map(skipped),
    ...list.blocks
      .filter((block) => mayBeProse(block, list, key))
      .map((block): Concern => ({ code: "doubtful-line", block, settle: null })),
    ...[...(hasStrayBefore ? [head] : []), ...later.map((other) => other.blocks[0] as Block)].map((block) =>
      otherList(block, list),
    ),
  ];
}

/** Whether a block says something of this puzzle's pegs, unlike "from source to target". */
function namesPegs({ first, role }: Block, { log, moves }: Key): boolean {
  const move = moves[log.idAt(first)] as Meant;
  return role === "moves" ? move.from !== NO_PEG || move.to !== NO_PEG : joinsPegs(move);
}

/** Whether a block that was played may be only a heading, a title or a remark, to judge by the rest of its list. */
function mayBeProse(block: Block, { blocks, replay }: List, { log, moves }: Key): boolean {
  const alike = blocks.reduce((sum, { wording, count }) => sum + (wording === block.wording ? count : 0), 0);
  if (block.role === "mention") return alike < 3;
  const [isFirst, isLast] = [block === blocks[0], block === blocks.at(-1)];
  if (2 * alike >= replay.count || block.count > 2) return false;
  if (block.role === "maybe") return true;
  const isApart = (isFirst && !blocks[1]?.isTouching) || (isLast && !block.isTouching);
  if (block.role === "sentence" || block.intro === "quote") return isApart;
  return (
    (isFirst || isLast) && alike === 1 && block.notation === "lines" && moves[log.idAt(block.first)]?.disk === null
  );
}

function concernsAboutFailure(judged: Judged, list: List, others: readonly List[], task: Task): Concern[] {
  const { blocks, key, aside, rivals } = judged;
  const solved = others.findLast(({ replay }) => replay.isSolved);
  if (solved) return [otherList(solved.blocks[0] as Block, solved)];
  if (list.seam) return [otherList(list.seam)];
  const head = list.blocks[0] as Block;
  if (head.role === "mention") return [{ code: "doubtful-line", block: head, settle: null }];
  const rival = rivals.find(({ answer }) => answer?.replay.isSolved);
  if (rival)
    return [{ code: rival.key.isFallback ? "unchecked-numbers" : "guessed-numbering", block: head, settle: null }];

  const failing = blockAt(list.blocks, list.replay.legal)?.block;
  const { first, last } = extentOf(judged, list);
  const unclear = blocks
    .slice(first, last + 1)
    .find(({ role, start }) => role === "unclear" && start < (failing?.end ?? Number.POSITIVE_INFINITY));
  if (unclear) return [skipped(unclear)];

  const solves = (reading: readonly Block[]): boolean => new Replay(key, task).play(...reading).isSolved;
  const withAlso = (more: readonly Block[]): Block[] =>
    [...list.blocks, ...more].sort((one, other) => one.start - other.start);
  const near = blocks
    .slice(Math.max(0, first - 1))
    .filter((block) => aside.has(block) && namesPegs(block, key))
    .slice(0, MAX_TRIALS);
  const missing =
    near.find((block) => solves(withAlso([block]))) ??
    (near.length > 1 && solves(withAlso(near)) ? near[0] : undefined);
  if (missing) return [skipped(missing)];

  // Where every move stands apart in the same words, none is more likely a quotation than another.
  const isRegular = list.blocks.every(({ count, wording }) => count === 1 && wording === head.wording);
  const weak = list.blocks.filter(({ role }) => role !== "moves");
  const surplus = [
    weak,
    ...[failing, head].map((block) => (block && block.count <= 2 && !isRegular ? [block] : [])),
  ].find((some) => some.length > 0 && solves(list.blocks.filter((block) => !some.includes(block))));
  if (surplus) return [{ code: "doubtful-line", block: surplus[0] as Block, settle: null }];
  const before = others.findLast((other) => (other.blocks[0] as Block).start < head.start);
  return before && solves(withAlso(before.blocks)) ? [otherList(before.blocks[0] as Block)] : [];
}
