// The account of a text: every list and every block that was set aside, in order.
import type { Block } from "../read/blocks.ts";
import { linesAt } from "../read/source.ts";
import type { Judged } from "./judge.ts";
import type { List } from "./lists.ts";
import { solutionsOf, verdictOf } from "./outcome.ts";
import { Replay } from "./replay.ts";
import type { Markup } from "./report.ts";
import type { Task } from "./task.ts";

export interface Entry {
  readonly judged: Judged;
  readonly blocks: readonly Block[];
  /** Where it can be graded on its own. */
  readonly list: List | undefined;
}

const startOf = ({ blocks }: Entry): number => blocks[0]?.start ?? 0;

export function entriesOf(judged: Judged, task: Task): Entry[] {
  const { blocks, lists, aside, key } = judged;
  const others = blocks.filter((block) => aside.has(block) || block.role === "garbled" || block.role === "unclear");
  const alone = (block: Block): List | undefined =>
    block.role === "moves" ? { blocks: [block], replay: new Replay(key, task).play(block) } : undefined;
  return [
    ...lists.map((list) => ({ judged, blocks: list.blocks, list })),
    ...others.map((block) => ({ judged, blocks: [block], list: alone(block) })),
  ].sort((one, other) => startOf(one) - startOf(other));
}

/** `reply` is what `list` counts in. */
export function markupOf(
  text: string,
  reply: readonly Entry[],
  thoughts: readonly Entry[],
  answer: Entry | undefined,
  task: Task,
): Markup {
  const all = [...reply, ...thoughts].sort((one, other) => startOf(one) - startOf(other));
  const endOf = (entry: Entry): number => Math.max(startOf(entry), (entry.blocks.at(-1)?.end ?? 0) - 1);
  const offsets = all.flatMap((entry) => [startOf(entry), endOf(entry)]).sort((one, other) => one - other);
  const lineAt = new Map(linesAt(text, offsets).map(({ line }, index) => [offsets[index], line]));
  const numbers = new Map(reply.filter(({ list }) => list).map((entry, index) => [entry, index + 1]));
  const solutions = solutionsOf(task);
  const moves = answer?.list?.replay.count ?? 0;
  const moveSpans = new Uint32Array(2 * moves);

  const useOf = (entry: Entry): Markup["lists"][number]["use"] => {
    const { judged, blocks, list } = entry;
    if (entry === answer) return "answer";
    if (judged === thoughts[0]?.judged) return "thought";
    const isSame = list?.replay.count === moves && spellingOf(entry) === spellingOf(answer as Entry);
    return judged.aside.get(blocks[0] as Block) ?? (!list ? "mention" : isSame ? "copy" : "draft");
  };
  const lists = all.map((entry) => {
    const use = useOf(entry);
    const { position, count, illegal } = entry.list?.replay ?? {};
    return {
      line: lineAt.get(startOf(entry)) ?? 1,
      endLine: lineAt.get(endOf(entry)) ?? 1,
      movesRead: count ?? entry.blocks[0]?.count ?? 0,
      use,
      verdict: position && use !== "mention" ? verdictOf(solutions, position, count ?? 0, !!illegal) : null,
      list: numbers.get(entry) ?? null,
    };
  });
  let at = 0;
  for (const { first, count } of answer?.blocks ?? []) {
    for (const { start, end } of answer?.judged.key.log.spans(first, count) ?? [])
      moveSpans.set([start, end], 2 * at++);
  }
  return { text, lists, moveSpans };
}

/** Equal for lists that make the same moves. */
function spellingOf({ judged: { key }, blocks }: Entry): number {
  let hash = 0;
  for (const { first, count } of blocks) {
    for (let index = first; index < first + count; index++) {
      const move = key.moves[key.log.idAt(index)];
      hash = (Math.imul(hash, 1_000_003) + 16 * (move?.from ?? 15) + (move?.to ?? 0)) | 0;
    }
  }
  return hash;
}
