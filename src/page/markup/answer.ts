import { firstMove, parityOf } from "../../hanoi/first-move.ts";
import { largestMisplaced, type Position, pegOf } from "../../hanoi/position.ts";
import type { Solution } from "../../hanoi/solution.ts";
import { grouped, type Words } from "../words/words.ts";

/** Beyond this many digits the exact count is set in small type. */
const LONG_COUNT = 21;

const isTower = (position: Position): boolean => position.every((peg) => peg === position[0]);

/** The article's answer for this puzzle. It holds numbers and the page's own words, and nothing that was typed. */
export function answerMarkup(solution: Solution, words: Words): string {
  const { start, goal } = solution.puzzle;
  const { next } = solution.momentAfter(0n);
  if (!next) return `<p class="headline">${words.nothingToMove}</p>`;

  const count = `<b${String(solution.length).length > LONG_COUNT ? ' class="long"' : ""}>${grouped(solution.length)}</b>`;
  const disks = start.length;
  const move = isTower(start) && isTower(goal) && firstMove(BigInt(disks), pegOf(start, 0), pegOf(goal, 0));
  if (!move) {
    const largest = largestMisplaced(solution.puzzle.start, solution.puzzle.goal);
    return `<p class="headline">${words.mixedAnswer(next)}</p><p>${words.mixedReason(next, largest)}<br>${words.takes(count, solution.length)}</p>`;
  }
  const parity = parityOf(BigInt(disks));
  const total = words.takes(`<span class="formula">2<sup>${disks}</sup> − 1 =</span> ${count}`, solution.length);
  return `<p class="headline">${words.towerAnswer(move.to, disks, parity)}</p><p>${words.towerReason(parity)}<br>${total}</p>`;
}
