import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Attempt } from "../../../src/page/state/attempt.ts";
import { puzzleOf } from "../../../src/page/state/puzzle.ts";
import { distancesTo, neighbours } from "../../oracle.ts";

const puzzle = puzzleOf({ from: "0120", to: "2011" });
const distances = distancesTo("2011");
const digits = ({ position }) => position.toReversed().join("");

test("after any actions, a game is where a plain list says, keeps all help counted, and reads back", async () => {
  const names = fc.constantFrom(0, 1, 2, "jump", "hinted", "restarted", "undone", "redone");
  const property = fc.property(fc.array(names, { maxLength: 40 }), (actions) => {
    let attempt = new Attempt(puzzle);
    // Each fresh start opens a round, which counts its hints and the computer's moves, undone or not.
    const past = [{ at: "0120", round: { hints: 0 }, isHint: false }];
    let future = [];
    for (const action of actions) {
      const { at, round, isHint } = past.at(-1);
      if (action === "undone") {
        if (past.length > 1) future.push(past.pop());
      } else if (action === "redone" || (action === "hinted" && !isHint && future.at(-1)?.isHint)) {
        if (future.length > 0) past.push(future.pop());
      } else if (action === "hinted") {
        if (!isHint) past.push({ at, round: Object.assign(round, { hints: round.hints + 1 }), isHint: true });
      } else {
        const first = neighbours(at).at(action === "jump" ? 0 : action - 1);
        const moves = action === "jump" ? [first, neighbours(first.next)[1]] : [first];
        if (action !== "restarted") attempt = attempt.playedFor(moves);
        if (action !== "restarted") round.hints += moves.length;
        past.push(action === "restarted" ? { at: "0120", round: { hints: 0 } } : { at: moves.at(-1).next, round });
        future = [];
      }
      attempt = attempt[action]?.() ?? attempt;
      const now = past.at(-1);
      for (const each of [attempt, Attempt.read(puzzle, attempt.text)]) {
        expect([digits(each), each.help.hints + each.help.computerMoves]).toEqual([now.at, now.round.hints]);
      }
      expect(attempt.rest.length).toBe(BigInt(distances.get(now.at)));
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("a player's own undone move keeps what follows it, and the computer's stay counted as hints", () => {
  const play = (text) => Attempt.read(puzzleOf({ n: "2" }), text).played({ from: 0, to: 1 }).text;
  expect([play(".AB_AC"), play("._abac"), play(".ab*ac")]).toEqual(["AB._AC", "3AB", "2AB"]);
});

test.each([
  "A",
  "AD",
  "AA",
  "BA",
  "ACAC",
  "AC.AC",
  "Ac",
  "AC.",
  "AC..CB",
  "AC CB",
  "AC-CB",
  "ac*",
  "ACz2z",
  "z0z",
  "2",
  "2_",
  "0AC",
])("%j is no game", (text) => {
  expect(Attempt.read(puzzleOf({ n: "3" }), text)).toBeNull();
});
