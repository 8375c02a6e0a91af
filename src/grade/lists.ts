// Which runs are one list, and which list is the answer.
import { packed } from "../hanoi/move.ts";
import { largestMisplaced, type Position, towerPeg } from "../hanoi/position.ts";
import type { Findings } from "../read/findings.ts";
import type { Run } from "../read/run.ts";
import type { Span } from "../read/source.ts";
import { numberingOf } from "./numbering.ts";
import { eachMove, type Key, replay } from "./replay.ts";
import type { Task } from "./task.ts";

export interface List {
  readonly runs: Run[];
  count: number;
  /** How many moves of its first run are legal from the start. */
  readonly legal: number;
  /** Where its moves end, or null after an illegal one. */
  end: Position | null;
  /** Its first moves, a character each, whether legal or not. */
  spelling: string;
  /** The same with their disks, if it names them. */
  withDisks: string | null;
  /** Lines between its runs that name two pegs, and were neither read nor only echoes. */
  fault: Span | undefined;
}

export interface Lists {
  readonly all: readonly List[];
  readonly answer: List | undefined;
  /** Moves next to the answer that were taken for prose. */
  readonly passedOver: readonly Run[];
}

/** Quotations are sought in so many of a list's moves. */
const MAX_SPELLING = 20_000;
/** A list that breaks off after so few moves only shows a format. */
const MAX_SAMPLE = 7;
/** So many moves show whether a run starts from the start. */
const OPENING = 3;

const first = ({ runs }: List): Run => runs[0] as Run;
const last = ({ runs }: List): Run => runs.at(-1) as Run;
const isAside = (list: List): boolean => list.runs.every(({ setting }) => setting.aside !== null);
const isMentioned = (list: List): boolean =>
  list.runs.every(
    ({ setting }) => setting.aside === "mention" || setting.aside === "heading" || setting.aside === "boards",
  );
const markOf = ({ runs }: List): number => runs.find(({ setting }) => setting.answer > 0)?.setting.answer ?? 0;
const isLoose = (list: List): boolean => !first(list).setting.isBlock;

export function listsIn(findings: Findings, task: Task): Lists {
  const runs = findings.runs.filter(({ count, fault }) => count > 0 || fault);
  const [only] = runs;
  if (only && runs.length === 1 && only.setting.aside !== "mention") {
    const list = { runs, count: only.count, legal: 0, end: null, spelling: "", withDisks: null, fault: undefined };
    return { all: [list], answer: list, passedOver: [] };
  }
  const sorter = new Sorter(findings, runs, task);
  for (const run of runs) sorter.add(run);
  return sorter.conclude();
}

class Sorter {
  readonly #findings: Findings;
  readonly #runs: readonly Run[];
  readonly #task: Task;
  readonly #keys = new Map<string, Key>();
  readonly #lists: List[] = [];

  constructor(findings: Findings, runs: readonly Run[], task: Task) {
    this.#findings = findings;
    this.#runs = runs;
    this.#task = task;
  }

  add(run: Run): void {
    const alone = this.#listOf(run, this.#task.puzzle.start);
    const at = this.#lists.findLastIndex((list) => !isAside(list));
    const latest = this.#lists.at(-1);
    const joined = [this.#lists[at], latest && isAside(latest) ? latest : undefined].find(
      (list) => list && this.#carriesOn(list, run, alone),
    );
    if (!joined) {
      this.#lists.push(alone);
      return;
    }
    // What was mentioned between two parts of one list is an echo of a move beside it, or else a fault.
    for (const between of this.#lists.splice(this.#lists.indexOf(joined) + 1)) {
      const isEcho = (joined.spelling.slice(-between.count) + alone.spelling.slice(0, between.count)).includes(
        between.spelling,
      );
      const { doubt, setting } = first(between);
      if (isEcho && doubt) run.skipped.push(doubt);
      else if (setting.aside !== "boards") joined.fault ??= doubt;
    }
    joined.fault ??= run.setting.aside === "mention" ? undefined : run.doubt;
    joined.end = joined.end && this.#listOf(run, joined.end).end;
    joined.runs.push(run);
    joined.count += run.count;
    if (joined.spelling.length >= MAX_SPELLING) return;
    joined.spelling += alone.spelling;
    joined.withDisks = joined.withDisks && alone.withDisks && joined.withDisks + alone.withDisks;
  }

  conclude(): Lists {
    const lists = this.#lists;
    const marked = lists.filter(
      (list) => markOf(list) > 0 && (!isAside(list) || first(list).setting.isTagged || this.#solves(list)),
    );
    const lastMark = marked.at(-1) && markOf(marked.at(-1) as List);
    const proper = lists.filter((list) => !isAside(list));
    const lesser = lists.filter(
      (list) => first(list).setting.aside !== "mention" || list.count > 1 || this.#solves(list),
    );
    const eligible = lastMark
      ? marked.filter((list) => markOf(list) === lastMark)
      : proper.length > 0
        ? proper
        : lesser;
    const after =
      proper.length > 0 && !lastMark
        ? lists.filter((list) => eligible.includes(list) || first(list).setting.aside === "tail")
        : eligible;
    const answer = after.reduce<List | undefined>(
      (held, list) => (!held || this.#displaces(list, held) ? list : held),
      undefined,
    );

    // Loose scraps count as one list together, unless there is a loose list that they are scraps of.
    const isScrap = (list: List): boolean =>
      list !== answer && (isMentioned(list) || (isLoose(list) && (isAside(list) || this.#isQuoted(list, answer))));
    const hasLoose = lists.some(
      (list) => (isLoose(list) || (first(list).setting.isTagged && first(list).notation === "lines")) && !isScrap(list),
    );
    const scrap = hasLoose ? undefined : lists.find((list) => isScrap(list) && !isMentioned(list));
    const next = answer && lists[lists.indexOf(answer) + 1];
    return {
      all: answer ? lists.filter((list) => !isScrap(list) || list === scrap) : [],
      answer,
      passedOver:
        next && !lastMark && isLoose(next) && !isAside(next) && !this.#isQuoted(next, answer) ? [first(next)] : [],
    };
  }

  /** Runs of one notation share a key, so that a short one borrows the evidence of the others. */
  #keyOf({ notation, setting }: Run): Key {
    const family = (run: Pick<Run, "notation" | "setting">): string =>
      `${run.notation} ${run.setting.aside === "boards"}`;
    const name = family({ notation, setting });
    if (!this.#keys.has(name)) {
      const alike = this.#runs.filter((run) => family(run) === name);
      const proper = alike.filter((run) => run.setting.aside === null);
      this.#keys.set(name, numberingOf(proper.length > 0 ? proper : alike, this.#findings.names.all, this.#task).key);
    }
    return this.#keys.get(name) as Key;
  }

  #listOf(run: Run, start: Position): List {
    const key = this.#keyOf(run);
    const { moves, end, stop } = replay([run], key, this.#task.puzzle.rules, start);
    let spelling = "";
    let withDisks: string | null = "";
    eachMove([run], (from, to, disk) => {
      const move = packed(key.pegs[from] as number, key.pegs[to] as number) & 255;
      spelling += String.fromCharCode(move);
      const isNamed = withDisks !== null && disk !== null && key.diskBase !== null;
      withDisks = isNamed ? withDisks + String.fromCharCode(((disk - key.diskBase) << 8) | move) : null;
      return spelling.length < MAX_SPELLING;
    });
    return {
      runs: [run],
      count: run.count,
      end: stop ? null : end,
      spelling,
      withDisks,
      fault: undefined,
      legal: moves.length,
    };
  }

  #solves({ end, count }: List): boolean {
    const { puzzle, goalPegs } = this.#task;
    return (
      end !== null &&
      count > 0 &&
      (largestMisplaced(end, puzzle.goal) < 0 || (goalPegs ?? []).includes(towerPeg(end) ?? -1))
    );
  }

  #isQuoted(list: List, earlier: List | undefined): boolean {
    if (!earlier || list.count > earlier.count || first(list).fault) return false;
    return list.withDisks && earlier.withDisks
      ? earlier.withDisks.includes(list.withDisks)
      : earlier.spelling.includes(list.spelling);
  }

  /** Whether a run goes on from where a list ends, rather than from the start. */
  #carriesOn(list: List, run: Run, alone: List): boolean {
    const before = last(list);
    const { aside, isBlock, isInline, isAnnounced, isTagged, answer } = run.setting;
    const isLike =
      before.notation === run.notation &&
      before.setting.isTagged === isTagged &&
      (answer === 0 || answer === markOf(list));
    if (!isLike || before.isCut || aside === "boards" || before.setting.aside === "boards" || aside === "tail")
      return false;
    // A program that prints something between all its moves has no parts to start again.
    const isAiry =
      !isBlock &&
      !isAnnounced &&
      !aside &&
      list.runs.length > 2 &&
      list.count < 2 * list.runs.length &&
      run.count === 1;
    if (isAiry) return true;
    if (this.#solves(alone) && !this.#solves(list)) return false;
    const isQuoted = this.#isQuoted(alone, list);
    if (this.#solves(list))
      return (
        !isBlock &&
        !before.setting.isBlock &&
        !aside &&
        !isAnnounced &&
        !isQuoted &&
        alone.legal === 0 &&
        run.count < OPENING
      );

    const onward = list.end ? this.#listOf(run, list.end).legal : 0;
    if (aside === "mention" && isMentioned(list) && onward === run.count) return true;
    if (aside === "mention")
      return onward === run.count && !isAnnounced && run.doubt !== undefined && !isBlock && !before.setting.isBlock;
    if (isInline && isQuoted) return false;
    if (onward > alone.legal) return true;
    if (isAside(list)) return before.setting.aside === "heading" && onward === alone.legal;
    if (onward === alone.legal)
      return (
        !isAnnounced &&
        !(
          isBlock &&
          (onward === 0
            ? isQuoted || (list.end !== null && run.count > list.count + 1)
            : list.spelling.startsWith(alone.spelling))
        )
      );
    const opensAlike =
      run.count >= OPENING &&
      list.count >= OPENING &&
      list.spelling.startsWith(alone.spelling.slice(0, OPENING)) &&
      alone.legal > list.count / 2;
    return !isBlock && !before.setting.isBlock && !isAnnounced && !opensAlike;
  }

  /** The last list counts, unless it only quotes the one before, shows a format, or is a few loose lines about it. */
  #displaces(list: List, held: List): boolean {
    if (first(list).setting.aside === "tail" && !isAside(held)) return list.legal > held.count;
    if (isAside(list)) return list.count > held.count || (list.count === held.count && isAside(held));
    if (this.#isQuoted(list, held) && !last(held).fault)
      return list.count === held.count && (!isLoose(list) || isLoose(held));
    if (last(list).isCut && list.count <= MAX_SAMPLE && list.count < held.count) return false;
    const { isAnnounced, isInline } = first(list).setting;
    const isBrief = 2 * list.count < held.count || (list.count < OPENING && !isLoose(held));
    return !(
      (isLoose(list) || isInline) &&
      isBrief &&
      !this.#solves(list) &&
      !(isAnnounced && list.count > 1 && !isInline)
    );
  }
}
