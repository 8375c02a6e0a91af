import { parityOf } from "../../hanoi/first-move.ts";
import type { Hop } from "../../hanoi/move.ts";
import { largestMisplaced, MAX_DISKS, pegOf } from "../../hanoi/position.ts";
import type { Solution } from "../../hanoi/solution.ts";
import { CLASSIC } from "../../hanoi/variants.ts";
import { isTower, type PagePuzzle } from "../state/puzzle.ts";
import { grouped } from "../words/format.ts";
import type { Words } from "../words/words.ts";
import type { TallTower } from "./tall-tower.ts";

/** Beyond this many digits the exact count is set in small type. */
const LONG_COUNT = 21;

/** The article's answer for this puzzle. */
export function answerMarkup({ solution, goals }: PagePuzzle, words: Words): string {
  const { next } = solution.momentAfter(0n);
  if (!next) return `<p class="headline">${words.nothingToMove}</p>`;
  const [answer, reason] =
    goals.length > 1
      ? [words.possibleAnswer(next), words.anyGoal(pegOf(solution.puzzle.goal, 0))]
      : sentencesFor(solution, next, words);
  return `<p class="headline">${answer}</p><p>${reason}<br>${words.takes(countMarkup(solution), solution)}</p>`;
}

export function tallAnswerMarkup({ digits, parity, move }: TallTower, words: Words): string {
  const count = digits.length > LONG_COUNT ? `${digits.slice(0, 6)}…${digits.slice(-6)}` : grouped(BigInt(digits));
  if (!move) return `<p class="headline">${words.nothingToMove}</p>`;
  const headline = words.towerAnswer(move.to, count, parity);
  return `<p class="headline">${headline}</p><p>${words.towerReason(parity)}<br>${words.noBoard(grouped(MAX_DISKS))}</p>`;
}

function sentencesFor({ puzzle }: Solution, next: Hop, words: Words): [answer: string, reason: string] {
  const { rules, start, goal } = puzzle;
  const areTowers = isTower(start) && isTower(goal);
  if (rules.pegs > 3) return [words.possibleAnswer(next), areTowers ? words.frameStewart : words.searched];
  if (rules !== CLASSIC) return [words.threePegAnswer(next), words.rules[rules.name]];
  if (!areTowers) return [words.threePegAnswer(next), words.mixedReason(next, largestMisplaced(start, goal))];
  const parity = parityOf(BigInt(start.length));
  return [words.towerAnswer(next.to, grouped(start.length), parity), words.towerReason(parity)];
}

function countMarkup({ puzzle: { rules, start, goal }, length }: Solution): string {
  const count = `<b${String(length).length > LONG_COUNT ? ' class="long"' : ""}>${grouped(length)}</b>`;
  const base = rules === CLASSIC ? 2n : rules.name === "adjacent" ? 3n : 0n;
  const isPower = isTower(start) && isTower(goal) && length === base ** BigInt(start.length) - 1n;
  return isPower ? `<span class="formula">${base}<sup>${start.length}</sup> − 1 =</span> ${count}` : count;
}
