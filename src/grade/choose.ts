// Which list is the answer.
import type { Findings } from "../read/findings.ts";
import type { Run } from "../read/run.ts";
import type { Span } from "../read/source.ts";
import { joinRuns, OPENING } from "./join.ts";
import type { List } from "./list.ts";
import type { Task } from "./task.ts";

export interface Chosen {
  readonly runs: readonly Run[];
  /** A line between them that could not be read. */
  readonly doubt?: Span | undefined;
}

export interface Choice {
  /** The text's lists, without what its prose merely mentions. */
  readonly lists: readonly Chosen[];
  readonly answer: Chosen | undefined;
  /** Loose moves after the answer that were taken for prose. */
  readonly passedOver: Run | undefined;
}

/** A list that breaks off after so few moves only shows a format. */
const MAX_SAMPLE = 7;

export function chooseList(findings: Findings, task: Task): Choice {
  const runs = findings.runs.filter(({ count, fault }) => count > 0 || fault);
  // Most texts are one run, which needs no trial.
  if (runs.length === 1 && runs[0]?.setting.aside !== "mention") {
    const only = { runs };
    return { lists: [only], answer: only, passedOver: undefined };
  }
  const lists = joinRuns(runs, findings.names.all, task);
  const [first, ...later] = contenders(lists);
  if (!first) return { lists: [], answer: undefined, passedOver: undefined };
  const answer = later.reduce((held, list) => (displaces(list, held) ? list : held), first);
  const next = lists[lists.indexOf(answer) + 1];
  const isPassedOver = next?.isLoose && !next.aside && !answer.mark && !next.quotes(answer);
  return { lists: withoutScraps(lists, answer), answer, passedOver: isPassedOver ? next.first : undefined };
}

/** The lists under the last mark of an answer. Failing those the proper lists, and failing those the lesser. */
function contenders(lists: readonly List[]): List[] {
  const isMeant = (list: List): boolean =>
    !list.aside || list.solves || list.first.setting.isTagged || !!list.first.fault;
  const marked = lists.filter((list) => list.mark > 0 && isMeant(list));
  if (marked.length > 0) return marked.filter(({ mark }) => mark === marked.at(-1)?.mark);
  if (lists.some(({ aside }) => !aside)) return lists.filter(({ aside }) => !aside || aside === "tail");
  return lists.filter((list) => list.aside !== "mention" || list.count > 1 || list.solves);
}

/** The last list counts, unless it only quotes the one before, shows a format, or is a few loose moves about it. */
function displaces(list: List, held: List): boolean {
  if (list.aside === "tail" && !held.aside) return list.legal > held.count;
  if (list.aside) return list.count > held.count || (list.count === held.count && held.aside !== null);
  if (list.quotes(held) && !held.last.fault) return list.count === held.count && (held.isLoose || !list.isLoose);
  if (list.last.isCut && list.count <= MAX_SAMPLE && list.count < held.count) return false;

  const { isAnnounced, isInline } = list.first.setting;
  const isBrief = 2 * list.count < held.count || (list.count < OPENING && !held.isLoose);
  const isRemark = isInline || (list.isLoose && !(isAnnounced && list.count > 1));
  return !(isBrief && isRemark) || list.solves;
}

/** Loose plans and quotations count as one list together, and as none beside a proper list of lines. */
function withoutScraps(lists: readonly List[], answer: List): List[] {
  const isUncounted = ({ aside }: List): boolean => aside === "mention" || aside === "heading" || aside === "boards";
  const isScrap = (list: List): boolean => list.isLoose && (list.aside !== null || list.quotes(answer));
  const counted = lists.filter((list) => list === answer || !(isUncounted(list) || isScrap(list)));
  const hasLines = counted.some(
    ({ isLoose, first }) => isLoose || (first.setting.isTagged && first.notation === "lines"),
  );
  const scrap = hasLines ? undefined : lists.find((list) => isScrap(list) && !isUncounted(list));
  return lists.filter((list) => list === scrap || counted.includes(list));
}
