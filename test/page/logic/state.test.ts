// Random actions on the page's state, with no browser.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { partOf, savedUpTo, withPartSaved } from "../../../src/page/download/part.ts";
import { stepToward } from "../../../src/page/map/shapes.ts";
import { addressOf, opened } from "../../../src/page/state/address.ts";
import * as checking from "../../../src/page/state/checking.ts";
import { editField, withForm } from "../../../src/page/state/form.ts";
import { playerOf } from "../../../src/page/state/player.ts";
import { classResults, shownResult } from "../../../src/page/state/results.ts";
import { Store } from "../../../src/page/state/state.ts";
import { storedOf } from "../../../src/page/state/storage.ts";
import { english as words } from "../../../src/page/words/en.ts";
import { FORMATS } from "../../../src/write/formats.ts";
import { neighbours } from "../../oracle.ts";

const positionOf = (digits) => Uint8Array.from([...digits].reverse(), Number);

function openAt(address, stored = {}, frame = 0) {
  const { search, hash } = new URL(address, "http://hanoi.test");
  const store = new Store();
  store.update(opened({ search, hash, frame }, stored, words));
  return store;
}

const gameShown = ({ attempt }) => [attempt.moves, attempt.help.computerMoves, attempt.lastAction];
const textShown = (result) =>
  result && [
    result.submission.name,
    result.submission.text,
    result.submission.error,
    result.submission.isEdited,
    result.query,
  ];
const checkShown = (state) => ({
  puzzle: state.error ?? state.puzzle.query,
  rows: classResults(state).map(textShown),
  box: [state.typed.name, state.typed.text, state.typed.reading ?? {}, textShown(shownResult(state))],
  choices: [state.encoding, state.filter, state.reading],
});
const allShown = (state) => ({
  ...checkShown(state),
  view: [state.tab, state.showsMap, state.hasHelp],
  progress: state.error
    ? null
    : [state.after, gameShown(state), state.attempt.help, state.attempt.canRedo, state.attempt.trail],
});

const TEXTS = ["A B\nA C\nB C\n", "A B\nA C\nB C\nC A\n", "oak -> elm\n", "# Tower of Hanoi ?n=1\nA C\n"];
const files = fc.array(
  fc.oneof(
    fc.record({ name: fc.constantFrom("ann", "bob", "3b/ann", "3c/ann", "3b/cy"), text: fc.constantFrom(...TEXTS) }),
    fc.constant({ name: "dee", text: "", error: "wrong-encoding", bytes: "C \x81\xa9 A" }),
  ),
  { minLength: 1, maxLength: 3 },
);
const action = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const pick = (...values) => fc.constantFrom(...values);
const peg = fc.nat(2);

const GAME_ACTIONS = {
  move(player, _state, from, to) {
    player.grab(from, undefined);
    player.drop(to);
  },
  goTo: (player, { puzzle }, pegs) => player.goTo(puzzle.start.map((_, disk) => pegs[disk % pegs.length])),
  hint: (player) => player.hint(),
  solveOne: (player) => player.solveOne(),
  restart: (player) => player.restart(),
};
const gameAction = fc.oneof(
  { weight: 4, arbitrary: action("move", peg, peg) },
  { weight: 2, arbitrary: action("goTo", fc.array(peg, { minLength: 1, maxLength: 3 })) },
  fc.tuple(pick("hint", "solveOne", "restart", "undo", "redo")),
);

const CLASS_ACTIONS = {
  add: (state, some) => checking.addFiles(state, some, words),
  remove: (state) => checking.removeRows(state, ({ name }) => name === state.opened, words),
  close: (state) => checking.removeRows(state, () => true, words),
  option: (state, [name, value]) => checking.setOption(state, name, value, words),
  settle: (state, list) => checking.settle(state, { list }, words),
  choosePuzzle: (state, which) => checking.choosePuzzle(state, which, words),
  encoding: (state, label) => checking.chooseEncoding(state, label, words),
  field: (state, [name, text]) => editField(state, name, text, words),
  type: (state, text) => checking.typeText(state, text, words),
  open: (state, index) => ({ opened: state.submissions[index]?.name ?? null }),
  set: (_state, changes) => changes,
  undoStep: checking.undo,
};
const classAction = fc.oneof(
  { weight: 3, arbitrary: action("add", files) },
  { weight: 2, arbitrary: action("open", fc.nat(3)) },
  action("option", pick(["pegBase", "1"], ["pegNames", "oak,ash,elm"], ["notation", "judge"])),
  action("settle", pick("1", "2")),
  action("choosePuzzle", pick("own", "form")),
  action("encoding", pick("Shift_JIS", "GBK")),
  action(
    "field",
    pick(["n", "2"], ["n", "4"], ["n", "x"], ["from", "011"], ["to", "any"], ["to", "B"], ["rule", "cyclic"]),
  ),
  action("type", pick(...TEXTS, "")),
  fc.tuple(pick("remove", "close", "undoStep")),
);
const viewAction = action(
  "set",
  pick({ tab: "check" }, { tab: "watch" }, { showsMap: true }, { filter: "unsolved" }, { isSubmitted: true }),
);

function act(store, [name, ...values]) {
  if (name in CLASS_ACTIONS) return store.update(CLASS_ACTIONS[name](store.state, ...values));
  if (store.state.error) return undefined;
  store.update({ tab: "play" });
  const player = playerOf(store, words);
  return name in GAME_ACTIONS ? GAME_ACTIONS[name](player, store.state, ...values) : player[name]();
}

const forActions = (arbitrary, holds) =>
  fc.assert(fc.property(fc.array(arbitrary, { maxLength: 25, size: "max" }), holds), { numRuns: 200 });

test("the address, with the storage, reopens just what was shown", () =>
  forActions(fc.oneof(gameAction, classAction, viewAction), (actions) => {
    const store = openAt("/?n=3#check");
    for (const each of actions) {
      act(store, each);
      expect(allShown(openAt(addressOf(store.state), storedOf(store.state)).state)).toEqual(allShown(store.state));
    }
  }));

test("undoing any action of a game brings back just what was there", () =>
  forActions(gameAction, (actions) => {
    const store = openAt("/?n=3#play");
    const past = [];
    for (const each of actions) {
      const before = store.state;
      act(store, each);
      if (each[0] === "undo") past.pop();
      else if (store.state.attempt !== before.attempt) past.push(gameShown(before));
    }
    for (const shown of past.reverse()) {
      act(store, ["undo"]);
      expect(gameShown(store.state)).toEqual(shown);
    }
    expect(store.state.attempt.lastAction).toBeNull();
  }));

test("undoing any action on a class brings back just what was there", () =>
  forActions(classAction, (actions) => {
    const store = openAt("/?n=3#check");
    for (const each of actions) {
      const before = store.state;
      act(store, each);
      const isOwnText = each[0] === "type" && store.state.opened === null;
      const isFormAlone = each[0] === "field" && before.submissions.length === 0;
      if (isOwnText || isFormAlone || each[0] === "open" || each[0] === "undoStep") continue;
      expect(checkShown({ ...store.state, ...checking.undo(store.state) })).toEqual(checkShown(before));
    }
  }));

test("two jumps on the map, undone, leave the game", () => {
  const store = openAt("/?n=4&game=ABACBCABCACBABAC#play");
  for (const pegs of [[0], [1, 2]]) act(store, ["goTo", pegs]);
  expect(store.state.attempt.help.computerMoves).toBeGreaterThan(1);
  for (const _ of [1, 2]) act(store, ["undo"]);
  expect([store.state.attempt.moves.length, store.state.attempt.help.computerMoves]).toEqual([8, 0]);
});

test("a new number of disks clears both ends of a puzzle that it does not fit, and says so", () => {
  for (const form of [
    { from: "01201", to: "A" },
    { from: "11111", to: "00000" },
    { from: "B", to: "01201" },
  ]) {
    const store = openAt("/");
    store.update(withForm(store.state, { n: "5", ...form }));
    act(store, ["field", ["n", "7"]]);
    expect([store.state.puzzle.query, store.state.notice.text]).toEqual(["n=7", expect.stringContaining("cleared")]);
  }
});

test("a game comes back with its puzzle after a reload, but not to someone who opens the link afresh", () => {
  const first = openAt("/?n=8&game=ABAC#play");
  act(first, ["field", ["n", "6"]]);
  const reloaded = openAt(addressOf(first.state), storedOf(first.state));
  act(reloaded, ["field", ["n", "8"]]);
  expect(reloaded.state.attempt.text).toBe("ABAC");
  const afresh = openAt("/?n=8#play", storedOf(reloaded.state));
  expect(openAt(addressOf(afresh.state), storedOf(afresh.state)).state.attempt.text).toBe("");
});

test("a class keeps its puzzle and its options under another address", () => {
  const store = openAt("/?n=4#check");
  act(store, ["add", ["ann", "bob"].map((name) => ({ name, text: TEXTS[0] }))]);
  act(store, ["option", ["pegBase", "1"]]);
  expect(classResults(openAt("/", storedOf(store.state)).state)[0].query).toBe("n=4&pegBase=1");
});

test("an embed keeps its puzzle, and its game to itself", () => {
  const embed = openAt("/?n=2&embed=on#play", storedOf(openAt("/?n=2&game=AC").state));
  act(embed, ["solveOne"]);
  act(embed, ["field", ["n", "1"]]);
  const gameIn = (address, frame) => openAt(address, storedOf(embed.state), frame).state.attempt.text;
  expect([embed.state.puzzle.query, gameIn("/?n=2&embed=on#play", 0)]).toEqual(["n=2", "ab"]);
  expect([gameIn("/?n=2&embed=on&help=off#play", 0), gameIn("/?n=2&embed=on#play", 1), gameIn("/?n=2#play")]).toEqual([
    "",
    "",
    "",
  ]);
});

test("an option belongs to its text, and outlasts only an edit of it", () => {
  const store = openAt("/?n=2#check");
  const queryAfter = (each) => {
    act(store, each);
    return shownResult({ ...store.state, isSubmitted: true }).query;
  };
  act(store, ["type", "oak -> ash\noak -> elm\nash -> elm\nDone"]);
  expect(queryAfter(["option", ["pegNames", "oak,ash,elm"]])).toContain("pegNames");
  expect(queryAfter(["type", "oak -> ash\noak -> elm\nash -> elm"])).toContain("pegNames");
  act(store, ["add", ["ann", "bob"].map((name) => ({ name, text: TEXTS[0] }))]);
  expect(classResults(store.state).map(({ query }) => query)).toEqual(["n=2", "n=2"]);
  expect(queryAfter(["type", TEXTS[0]])).toBe("n=2");
});

test.each([
  ["one file, then the rest", [["ann"], ["bob", "cy"]], "ann bob cy", "Added 2 files."],
  [
    "the files, then their folder",
    [
      ["ann", "bob"],
      ["3b/ann", "3b/bob"],
    ],
    "3b/ann 3b/bob",
    "Added 2 files.",
  ],
  ["a bare name that fits one row", [["3b/ann", "3b/bob"], ["ann!"]], "3b/ann! 3b/bob", "Replaced 3b/ann."],
  ["a bare name that fits two", [["3b/ann", "3c/ann"], ["ann!"]], "3b/ann 3c/ann ann!", "Added 1 file."],
  ["two of one name at once", [["ann", "ann!"]], "ann ann (2)!", "Added 2 files."],
])("%s", (_name, drops, rows, label) => {
  // A ! marks another text.
  const store = openAt("/#check");
  for (const names of drops)
    act(store, ["add", names.map((name) => ({ name: name.replace("!", ""), text: name.replace(/[^!]/g, "") }))]);
  const { submissions, undoSteps } = store.state;
  expect([submissions.map(({ name, text }) => name + text).join(" "), undoSteps.at(-1).label]).toEqual([rows, label]);
});

test("saving an earlier or a later stretch leaves the place to carry on from", () => {
  const { solution } = openAt("/?n=10").state.puzzle;
  const parts = [0n, 100n, 700n, 0n].map((after) => partOf(solution, FORMATS.judge, after, 404));
  expect(parts[0].count).toBe(100n);
  expect(savedUpTo(parts.reduce(withPartSaved, {}), solution, FORMATS.judge)).toBe(200n);
});

test("the arrow keys reach every neighbour on the map", () => {
  const { rules } = openAt("/").state.puzzle;
  for (let number = 0; number < 81; number++) {
    const digits = number.toString(3).padStart(4, "0");
    const reached = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].flatMap((key) => stepToward(key, rules, positionOf(digits))?.toReversed().join("") ?? []);
    expect(new Set(reached), digits).toEqual(new Set(neighbours(digits).map(({ next }) => next)));
  }
});

test("what version 1.1 stored and linked opens whole", () => {
  const submissions = [
    { name: "3b/ann.txt", text: "1 2", reading: { pegBase: "1", list: "1" } },
    { name: "bob", text: "# Tower of Hanoi ?n=1&hints=1&computerMoves=2\nA C\n", puzzle: "own" },
    { name: "cy", text: "", error: "not-stored" },
  ];
  const long = "ACCA".repeat(2001);
  const stored = {
    text: "A C",
    class: JSON.stringify(submissions),
    "game?n=13": long,
    "game?n=2": "AB",
    "part?n=30&format=judge": "74999997",
  };
  const { state } = openAt("/?n=3&game=_ACab*cb-2AC.AB&diskBase=1&list=2#check", stored);
  expect([state.attempt.text, state.attempt.help, state.attempt.canRedo]).toEqual([
    "_ACab*cb-2AC.AB",
    { hints: 2, computerMoves: 0 },
    true,
  ]);
  expect([shownResult(state).submission.text, shownResult(state).query, state.submissions]).toEqual([
    "A C",
    "n=3&diskBase=1&list=2",
    submissions,
  ]);
  expect(classResults(state).map(({ query, heading }) => [query, heading?.help])).toEqual([
    ["n=3&diskBase=1&list=1&pegBase=1", undefined],
    ["n=1&diskBase=1", { hints: 1, computerMoves: 2 }],
    ["n=3&diskBase=1", undefined],
  ]);
  expect(storedOf(state)).toMatchObject(stored);
  expect(openAt("/?n=13&game=kept#play", stored).state.attempt.text).toBe(long);
  expect(openAt("/?n=2&embed=on#play", stored).state.attempt.text).toBe("AB");
  expect(savedUpTo(state.kept, openAt("/?n=30").state.puzzle.solution, FORMATS.judge)).toBe(74_999_997n);
});
