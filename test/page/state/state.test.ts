// Random actions on the page's state, with no browser.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { partOf, savedUpTo, withPartSaved } from "../../../src/page/download/part.ts";
import { stepToward } from "../../../src/page/map/shapes.ts";
import * as checking from "../../../src/page/state/checking.ts";
import { editField } from "../../../src/page/state/form.ts";
import { gameActionsOf } from "../../../src/page/state/game-actions.ts";
import { offersIn } from "../../../src/page/state/offers.ts";
import { classResults, shownResult } from "../../../src/page/state/results.ts";
import { englishCheck as words } from "../../../src/page/words/check-en.ts";
import { FORMATS } from "../../../src/write/formats.ts";
import { neighbours } from "../../oracle.ts";
import { FakeTab } from "../../support/fake-tab.ts";

const positionOf = (digits) => Uint8Array.from([...digits].reverse(), Number);

/** A store on a page that has been loaded afresh, in a tab of its own. */
const openAt = (address, stored) => new FakeTab(stored).open(address);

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
  const player = gameActionsOf(store, words);
  return name in GAME_ACTIONS ? GAME_ACTIONS[name](player, store.state, ...values) : player[name]();
}

const forActions = (arbitrary, holds) =>
  fc.assert(fc.property(fc.array(arbitrary, { maxLength: 25, size: "max" }), holds), { numRuns: 200 });

const LINKS = ["/?n=3#play", "/?n=4&help=off#play", "/?n=2#check", "/?n=3&game=AC#play", "/?n=3&embed=on#play", "/"];
const travelAction = fc.oneof(
  fc.tuple(pick("back", "back", "forward", "reload", "switchLanguage")),
  action("open", pick(...LINKS)).map(([, link]) => ["follow", link]),
);
const anyAction = fc.oneof(gameAction, classAction, viewAction, travelAction);

/** Homework has no button for these. */
const needsHelp = (name, changes) => name === "set" && (changes.showsMap || changes.tab === "watch");

function take(tab, [name, ...values]) {
  if (name === "follow") tab.open(values[0]);
  else if (name in tab) tab[name]();
  else if (tab.store.state.hasHelp || !needsHelp(name, values[0])) act(tab.store, [name, ...values]);
}

test("a reload and a change of language bring back just what was shown", () =>
  forActions(anyAction, (actions) => {
    const tab = new FakeTab();
    tab.open("/?n=3#check");
    for (const [index, each] of actions.entries()) {
      take(tab, each);
      // An embed keeps only its game.
      const shown = tab.store.state.embed === null ? allShown : gameShown;
      const before = shown(tab.store.state);
      if (index % 3 === 2) expect(shown(tab[index % 2 ? "reload" : "switchLanguage"]().state)).toEqual(before);
    }
  }));

test("a fresh link shows the same whatever was done before in the tab", () =>
  forActions(anyAction, (actions) => {
    const tab = new FakeTab();
    tab.open("/?n=3#check");
    for (const each of actions) take(tab, each);
    for (const link of LINKS) expect(allShown(tab.open(link).state)).toEqual(allShown(openAt(link).state));
  }));

test("no step through the history, and no change of puzzle, makes a game or a class unreachable", () =>
  forActions(anyAction, (actions) => {
    const gameOf = ({ puzzle, attempt, error }) => !error && attempt.text && `${puzzle.query} ${attempt.text}`;
    const classOf = ({ submissions }) =>
      submissions.length > 0 && JSON.stringify(submissions.map(({ name, text }) => [name, text]));
    const tab = new FakeTab();
    tab.open("/?n=3#check");
    for (const each of actions) {
      const before = tab.store.state;
      take(tab, each);
      const keepsWork = ["follow", "field", "set"].includes(each[0]) || each[0] in tab;
      if (!keepsWork || before.embed !== null) continue;
      // All that storage holds is offered on the plain page.
      const { state } = openAt("/", tab.storage);
      const reachable = offersIn(state, words).map((offer) => ({ ...state, ...offer.take(state) }));
      for (const workOf of [gameOf, classOf])
        if (workOf(before)) expect(reachable.map(workOf)).toContain(workOf(before));
    }
  }));

test("a text is graded by the puzzle and the options in view, whatever was pasted or settled before", () =>
  forActions(anyAction, (actions) => {
    const tab = new FakeTab();
    tab.open("/?n=3#check");
    for (const each of actions) {
      take(tab, each);
      if (each[0] !== "type" || tab.store.state.error) continue;
      const state = { ...tab.store.state, isSubmitted: true };
      const { submission, query } = shownResult(state);
      const typedOptions = Object.entries({ ...state.reading, ...submission.reading }).sort();
      const puzzle = state.opened === null ? state.puzzle.query : state.classQuery;
      expect([submission.text, query]).toEqual([
        each[1],
        [puzzle, String(new URLSearchParams(typedOptions))].filter(Boolean).join("&"),
      ]);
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
      // More typing in one field belongs to the step that the first keystroke made.
      const isSameStep = before.typingIn !== null && before.typingIn === store.state.typingIn;
      if (isOwnText || isFormAlone || isSameStep || each[0] === "open" || each[0] === "undoStep") continue;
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

test("no keystroke clears another field", () => {
  const store = openAt(`/?n=10&from=${"01".repeat(6)}&to=${"20".repeat(6)}`);
  for (const text of ["1", "12"]) act(store, ["field", ["n", text]]);
  expect(store.state.puzzle.query).toBe(`n=12&from=${"01".repeat(6)}&to=${"20".repeat(6)}`);
});

test("a puzzle that is typed again starts afresh, and Back has the game and the step that were there", () => {
  const tab = new FakeTab();
  tab.open("/?n=7&after=127&game=AC#play");
  for (const text of ["8", "7"]) act(tab.store, ["field", ["n", text]]);
  expect([tab.store.state.after, tab.store.state.attempt.text]).toEqual([0n, ""]);
  tab.back();
  tab.back();
  expect([tab.store.state.after, tab.store.state.attempt.text]).toEqual([127n, "AC"]);
});

test("Back to an entry of the same game has the moves that were played since", () => {
  const tab = new FakeTab();
  const store = tab.open("/?n=3#play");
  for (const each of [["move", 0, 1], ["set", { tab: "watch" }], ["undo"], ["move", 0, 2], ["move", 0, 1]])
    act(store, each);
  tab.back();
  expect([store.state.tab, store.state.attempt.text]).toEqual(["watch", "ACAB"]);
});

test("a class that is brought back has its puzzle and its options", () => {
  const tab = new FakeTab();
  const store = tab.open("/?n=4#check");
  act(store, ["add", ["ann", "bob"].map((name) => ({ name, text: TEXTS[0] }))]);
  act(store, ["option", ["pegBase", "1"]]);
  const { state } = tab.open("/");
  const [offer] = offersIn(state, words);
  expect([state.submissions, offer.label]).toEqual([[], "Bring back the class of 2 files"]);
  expect(classResults({ ...state, ...offer.take(state) })[0].query).toBe("n=4&pegBase=1");
  for (const link of ["/?help=off", "/?embed=on"]) expect(offersIn(tab.open(link).state, words)).toEqual([]);
});

test("an option that is typed stays with the box, and what a button settles goes with the text", () => {
  const store = openAt("/?n=2#check");
  const queryAfter = (each) => {
    act(store, each);
    return shownResult({ ...store.state, isSubmitted: true }).query;
  };
  act(store, ["type", TEXTS[0]]);
  act(store, ["add", ["ann", "bob"].map((name) => ({ name, text: TEXTS[0] }))]);
  expect(queryAfter(["option", ["pegBase", "1"]])).toBe("n=2&pegBase=1");
  expect(queryAfter(["settle", "1"])).toBe("n=2&list=1&pegBase=1");
  expect(queryAfter(["type", `${TEXTS[0]} `])).toBe("n=2&pegBase=1");
  expect(classResults(store.state).map(({ query }) => query)).toEqual(["n=2", "n=2"]);
});

test("an open row is edited whatever is pasted, and a late file does not open", () => {
  const store = openAt("/?n=2#check");
  act(store, ["add", ["ann", "bob"].map((name) => ({ name, text: TEXTS[0] }))]);
  for (const each of [
    ["open", 0],
    ["type", "Quite another text"],
    ["add", [{ name: "cy", text: TEXTS[0] }]],
    ["type", TEXTS[1]],
  ])
    act(store, each);
  expect(store.state.submissions.map(({ text }) => text)).toEqual(["Quite another text", TEXTS[0], TEXTS[0]]);
});

test("a choice of encoding serves only the files that wait", () => {
  const waiting = (name, bytes) => ({ name, text: "", error: "wrong-encoding", bytes });
  const store = openAt("/#check");
  act(store, ["add", [waiting("ann", "\x81\xa9"), waiting("bob", "\x81\xa8")]]);
  act(store, ["encoding", "Shift_JIS"]);
  act(store, ["add", [waiting("cy", "\xe9")]]);
  act(store, ["encoding", "windows-1252"]);
  expect(store.state.submissions.map(({ text }) => text)).toEqual(["←", "→", "é"]);
});

test("the computer's run is one action, and stays counted once it is undone", () => {
  const store = openAt("/?n=2#play");
  const player = gameActionsOf(store, words);
  for (const _move of [1, 2, 3]) player.solveOne();
  player.undo();
  expect(store.state.attempt.moves).toEqual([]);
  for (const pegs of [
    [0, 1],
    [0, 2],
    [1, 2],
  ])
    act(store, ["move", ...pegs]);
  expect([store.state.attempt.isSolved, store.state.attempt.help]).toEqual([true, { hints: 3, computerMoves: 0 }]);
});

test("the next point of the trail keeps the rest of it, behind a hint or a jump too", () => {
  for (const game of ["._ACABCB", ".ac*ab*cb"]) {
    const store = openAt(`/?n=3&game=${game}#play`);
    act(store, ["goTo", [2, 0, 0]]);
    expect([store.state.attempt.moves.length, store.state.attempt.trail.length], game).toEqual([1, 4]);
  }
});

test.each([
  ["one file, then a class", [["ann"], ["bob", "cy"]], "bob cy", "Added 2 files."],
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

test("what format 1 stored and linked opens whole", () => {
  const submissions = [
    { name: "3b/ann.txt", text: "1 2", reading: { pegBase: "1", list: "1" } },
    { name: "bob", text: "# Tower of Hanoi ?n=1&hints=1&computerMoves=2\nA C\n", puzzle: "own" },
    { name: "cy", text: "", error: "not-stored" },
    { name: "dee", text: "←", bytes: "\x81\xa9", isEdited: true },
  ];
  const view = {
    typed: { name: "", text: "", reading: { list: "2" } },
    isSubmitted: true,
    encoding: "Shift_JIS",
    filter: "unsolved",
    classQuery: "n=5",
    opened: null,
    reading: { diskBase: "1" },
  };
  const long = "ACCA".repeat(2001);
  const stored = {
    text: "A C",
    class: JSON.stringify(submissions),
    view: JSON.stringify(view),
    "game?n=13": long,
    "game?n=2": "AB",
    "embed?n=2#0": "AC",
    "part?n=30&format=judge": "74999997",
  };
  const tab = new FakeTab(stored);
  const { state } = tab.open("/?n=3&game=_ACab*cb*z1z-2AC.AB#check");
  expect([state.attempt.text, state.attempt.help, state.attempt.canRedo]).toEqual([
    "_ACab*cb*z1z-2AC.AB",
    { hints: 2, computerMoves: 0 },
    true,
  ]);
  expect([state.typed.text, state.submissions]).toEqual(["", []]);
  expect(tab.storage).toMatchObject(stored);

  const [work, ...games] = offersIn(state, words).map((offer) => ({ ...state, ...offer.take(state) }));
  expect(games.map(({ attempt }) => attempt.text)).toEqual([long, "AB"]);
  expect(work).toMatchObject({ submissions, encoding: "Shift_JIS", filter: "unsolved" });
  expect([shownResult(work).submission.text, shownResult(work).query]).toEqual(["A C", "n=5&diskBase=1&list=2"]);
  expect(classResults(work).map(({ query, heading }) => [query, heading?.help])).toEqual([
    ["n=5&diskBase=1&list=1&pegBase=1", undefined],
    ["n=1&diskBase=1", { hints: 1, computerMoves: 2 }],
    ["n=5&diskBase=1", undefined],
    ["n=5&diskBase=1", undefined],
  ]);
  expect(openAt("/?n=13&game=kept#play", stored).state.attempt.text).toBe(long);
  tab.open("/?n=2&embed=on#play");
  expect(tab.open("/?n=2&game=kept&embed=on#play").state.attempt.text).toBe("AC");
  expect(savedUpTo(state.kept, openAt("/?n=30").state.puzzle.solution, FORMATS.judge)).toBe(74_999_997n);

  // A page that was open before the upgrade has a history entry with nothing in it.
  const reloaded = (address) => new FakeTab(stored).open(address, { workId: "" }).state;
  expect([reloaded("/?n=5#check").submissions, reloaded("/?n=2&embed=on#play").attempt.text]).toEqual([
    submissions,
    "AC",
  ]);
});
