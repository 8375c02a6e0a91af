// Which runs are one list.
import type { Name, Run } from "../read/run.ts";
import { List } from "./list.ts";
import { numberingOf } from "./numbering.ts";
import type { Key } from "./replay.ts";
import type { Task } from "./task.ts";

/** So many moves show whether a run starts from the start. */
export const OPENING = 3;

const familyOf = ({ notation, setting }: Run): string => (setting.aside === "boards" ? "boards" : notation);

export function joinRuns(runs: readonly Run[], names: readonly Name[], task: Task): List[] {
  // Runs of one notation share a key, so that a short one borrows the evidence of the others.
  const keys = new Map<string, Key>();
  for (const family of new Set(runs.map(familyOf))) {
    const alike = runs.filter((run) => familyOf(run) === family);
    const proper = alike.filter(({ setting }) => !setting.aside);
    keys.set(family, numberingOf(proper.length > 0 ? proper : alike, names, task).key);
  }

  const lists: List[] = [];
  for (const run of runs) {
    const alone = new List(run, keys.get(familyOf(run)) as Key, task);
    const candidates = new Set([lists.findLast(({ aside }) => !aside), lists.at(-1)]);
    const list = [...candidates].find((earlier) => earlier && carriesOn(earlier, alone));
    if (list) join(list, lists.splice(lists.indexOf(list) + 1), alone);
    else lists.push(alone);
  }
  return lists;
}

/** What was mentioned between two parts of one list is an echo of a move beside it, or else a fault. */
function join(list: List, between: readonly List[], { first: run, spelling }: List): void {
  for (const { count, first, spelling: mentioned } of between) {
    const isEcho = (list.spelling.slice(-count) + spelling.slice(0, count)).includes(mentioned);
    if (isEcho && first.doubt) run.skipped.push(first.doubt);
    else list.doubt ??= first.doubt;
  }
  if (run.setting.aside !== "mention") list.doubt ??= run.doubt;
  list.append(run);
}

/** Whether a run goes on from where a list ends, rather than from the start. `next` is that run on its own. */
function carriesOn(list: List, next: List): boolean {
  const { first: run, legal: legalAfresh } = next;
  const { aside, isBlock, isInline, isAnnounced, isTagged, answer } = run.setting;
  const isAlike = familyOf(list.last) === familyOf(run) && list.last.setting.isTagged === isTagged;
  if (!isAlike || list.last.isCut || aside === "tail" || aside === "boards") return false;
  if (answer !== 0 && answer !== list.mark) return false;
  if (run.setting.isParagraph) return !next.solves && !(next.count === list.count && opensAlike(list, next));
  // Loose lines with nothing said of starting again are one list, unless there is a sign to the contrary.
  const isUnbroken = !isBlock && !list.last.setting.isBlock && !isAnnounced;

  // A program that prints a heading between all its moves has no parts to start again.
  const isAiry = run.count === 1 && list.runs.length > 2 && list.count < 2 * list.runs.length;
  if (isAiry && isUnbroken && !aside) return true;
  // Only a move or two too many can follow a finished puzzle.
  if (list.solves) return isUnbroken && !aside && !next.quotes(list) && legalAfresh === 0 && run.count < OPENING;
  if (next.solves || (isInline && next.quotes(list))) return false;

  const legalOnward = list.legalOnward(run);
  if (aside === "mention") {
    return legalOnward === run.count && (list.aside === "mention" || (isUnbroken && run.doubt !== undefined));
  }
  if (legalOnward > legalAfresh) return true;
  if (list.aside) return list.aside === "heading" && legalOnward === legalAfresh;
  if (legalOnward < legalAfresh) return isUnbroken && !opensAlike(list, next);

  // It does equally well either way, as a phase does when it or the one before has a mistake.
  if (isAnnounced || !isBlock) return !isAnnounced;
  if (legalOnward > 0) return !list.spelling.startsWith(next.spelling);
  return !next.quotes(list) && (list.end === null || run.count <= list.count + 1);
}

function opensAlike(list: List, next: List): boolean {
  const opening = next.spelling.slice(0, OPENING);
  return opening.length === OPENING && list.spelling.startsWith(opening) && next.legal > list.count / 2;
}
