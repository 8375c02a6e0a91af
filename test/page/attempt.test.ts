import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Attempt } from "../../src/page/state/attempt.ts";
import { pose } from "../../src/page/state/puzzle.ts";
import { distancesTo, neighbours } from "../oracle.ts";

const posed = pose({ from: "0120", to: "2011" });
const distances = distancesTo("2011");
const digits = ({ position }) => position.toReversed().join("");

test("after any moves, hints, fresh starts, undos and redos, a game is where a plain list says, and reads back", async () => {
  const actions = fc.array(fc.constantFrom(0, 1, 2, "hinted", "restarted", "undone", "redone"), { maxLength: 40 });
  const property = fc.property(actions, (all) => {
    let attempt = new Attempt(posed);
    const past = ["0120"];
    let future = [];
    for (const action of all) {
      if (typeof action === "number") {
        const move = neighbours(past.at(-1)).at(action - 1);
        attempt = attempt.played([move], "computer");
        past.push(move.next);
        future = [];
      } else {
        attempt = attempt[action]();
        if (action === "restarted") {
          past.push("0120");
          future = [];
        }
        if (action === "undone" && past.length > 1) future.push(past.pop());
        if (action === "redone" && future.length > 0) past.push(future.pop());
      }
      const again = Attempt.read(posed, attempt.text);
      expect([digits(attempt), digits(again), again.help]).toEqual([past.at(-1), past.at(-1), attempt.help]);
      expect(attempt.rest.length).toBe(BigInt(distances.get(past.at(-1))));
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("playing the computer's move again by hand still counts as help", () => {
  const helped = Attempt.read(pose({ n: "2" }), "_.abac");
  expect(helped.played([{ from: 0, to: 1 }], "player").help).toEqual({ hints: 1, computerMoves: 1 });
});

test("a hint is not unseen by undoing the move before it and playing that again", () => {
  const replayed = Attempt.read(pose({ n: "2" }), "AB_")
    .undone()
    .played([{ from: 0, to: 1 }], "player")
    .played([{ from: 0, to: 2 }], "player");
  expect(replayed.help.hints).toBe(1);
});

test.each(["A", "AD", "AA", "BA", "ACAC", "AC.AC", "Ac", "AC.", "AC..CB", "AC CB", "AC-CB"])(
  "%j is no game",
  (text) => {
    expect(Attempt.read(pose({ n: "3" }), text)).toBeNull();
  },
);
