import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import {
  addressOf,
  chromiumTest,
  click,
  drawn,
  file,
  isInView,
  open,
  PICTURE,
  press,
  readAll,
  SOLVED,
  saved,
  switchLanguage,
  TWO_LISTS,
  test,
  verdict,
  waitFor,
} from "../support/browser.ts";

const rows = (page) =>
  readAll(page, "#class-rows tr:not([hidden])", (all) =>
    all.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
  );
const verdicts = async (page) => (await rows(page)).map(([name, text]) => `${name}: ${text}`);
const summary = (page) => expect.poll(() => page.innerText("#class-summary"));

async function openClass(texts, options = {}) {
  const page = await open("/?n=2#check", options);
  await add(page, texts);
  return page;
}

function add(page, texts) {
  return page.setInputFiles(
    "#file",
    Object.entries(texts).map(([name, text]) => file(name, text)),
  );
}

chromiumTest("many files make a table, whose rows open on the board and save as CSV", async () => {
  const page = await openClass({
    "pupil 10.txt": "A C\nA C",
    "pupil 2.txt": SOLVED,
    '=<b>"佐藤",.txt': `# Tower of Hanoi ?n=2&hints=1&computerMoves=2\n${SOLVED}`,
    "prose.txt": "I could not do it.",
  });
  await summary(page).toBe("2 of 4 solved, 2 optimal, 1 not graded");
  expect(await isInView(page, "#class-summary")).toBe(true);
  expect(await rows(page)).toEqual([
    ['=<b>"佐藤",.txt', "Optimal", "3", "Help: 1 hint and 2 moves by the computer."],
    ["prose.txt", "Not graded", "", expect.stringContaining("No moves")],
    ["pupil 2.txt", "Optimal", "3", ""],
    [
      "pupil 10.txt",
      "Illegal move",
      "2",
      expect.stringMatching(/^First illegal move: move 2, on line 2\. .* is larger/),
    ],
  ]);
  await press(page, "pupil 10.txt");
  expect(await verdict(page)).toContain("Illegal move");
  expect([await page.innerText("#file-name"), await drawn(page), await isInView(page, "#board")]).toEqual([
    "pupil 10.txt",
    "02",
    true,
  ]);
  await press(page, "Close, and go back to the table");
  expect([await page.innerText(":focus"), await isInView(page, ":focus")]).toEqual(["pupil 10.txt", true]);

  const lines = String((await saved(page, () => press(page, "Save as CSV"))).bytes).split(/\r?\n/);
  expect(lines[0]).toBe(
    "\ufefffile,verdict,solved,movesRead,legalMoves,shortest,remaining,firstDetour,firstIllegal,reason,hints,computerMoves,remarks,certain,score,puzzle",
  );
  expect(lines[1]).toMatch(/^"'=<b>""佐藤"",.txt",optimal,true,3,3,3,0,,,,1,2,.*,true,1,n=2$/);
  expect(lines[2]).toMatch(/^prose.txt,unreadable,false,,,,,,,no-moves,/);
  expect(lines[4]).toMatch(/^pupil 10.txt,illegal,false,2,1,3,3,1,2,larger-on-smaller,/);

  await page.selectOption("#class-filter", "unsolved");
  expect(await verdicts(page)).toEqual(["prose.txt: Not graded", "pupil 10.txt: Illegal move"]);
});

test("late files are added, a corrected one replaces its row, and a stray one can be removed", async () => {
  const page = await openClass({ ann: SOLVED, bob: "?" });
  await summary(page).toBe("1 of 2 solved, 1 optimal, 1 not graded");
  await add(page, { dee: SOLVED });
  await summary(page).toMatch(/^2 of 3/);
  await add(page, { cy: "A B", notes: "?" });
  await summary(page).toMatch(/^2 of 5/);
  await add(page, { bob: SOLVED });
  await summary(page).toMatch(/^3 of 5/);
  await press(page, "notes");
  await press(page, "Remove from the table");
  expect(await verdicts(page)).toEqual(["ann: Optimal", "bob: Optimal", "cy: Unfinished", "dee: Optimal"]);
});

test("a replaced file and a closed table come back with Undo", async () => {
  const page = await openClass({ ann: SOLVED, bob: SOLVED });
  await add(page, { ann: "A B" });
  await summary(page).toMatch(/^1 of 2/);
  expect([await page.innerText("#last-change-text"), await isInView(page, "#class-undo")]).toEqual([
    "Replaced ann.",
    true,
  ]);
  await page.selectOption("#class-filter", "attention");
  expect(await page.isVisible("#class-empty")).toBe(true);
  await press(page, "Close the table");
  for (const _ of [1, 2]) await click(page, "#class-undo");
  await summary(page).toBe("2 of 2 solved, 2 optimal");
});

test("a class that was left comes back with its puzzle, and follows the form while in view", async () => {
  const page = await openClass({ ann: SOLVED, bob: SOLVED });
  await summary(page).toMatch(/^2 of 2/);
  await Promise.all([page.waitForEvent("load"), click(page, "#home")]);
  await click(page, "#to-check");
  await waitFor(page, "#list");
  expect(await rows(page)).toEqual([]);
  await press(page, "Bring back the class of 2 files");
  await summary(page).toMatch(/^2 of 2/);
  expect([await page.inputValue("#n"), await page.innerText("#class-puzzle")]).toEqual(["2", "Graded on: 2 disks."]);
  await page.fill("#n", "4");
  await summary(page).toMatch(/^0 of 2/);
});

test("files in Shift_JIS are read after one choice, which outlasts a reload", async () => {
  const arrows = Buffer.from("B \x81\xa9 A\nC \x81\xa9 A\nC \x81\xa9 B\n", "latin1");
  const page = await openClass({ ann: arrows, bob: "A → B\nA → C\nB → C", cy: arrows });
  await summary(page).toBe("1 of 3 solved, 1 optimal, 2 not graded");
  await page.selectOption("#encoding", "Shift_JIS");
  await summary(page).toBe("3 of 3 solved, 3 optimal");
  await page.reload();
  await waitFor(page, "#class-rows tr");
  await add(page, { dee: arrows });
  await summary(page).toBe("3 of 4 solved, 3 optimal, 1 not graded");
  await page.selectOption("#encoding", "Shift_JIS");
  await summary(page).toBe("4 of 4 solved, 4 optimal");
});

test("on a phone, an opened row shows its verdict, and an edit settles the row and marks it", async () => {
  const page = await openClass(
    { ann: `${SOLVED}So we move disk 2 from C to B`, bob: SOLVED },
    { viewport: { width: 375, height: 667 } },
  );
  await summary(page).toMatch(/^1 of 2.*1 in doubt/);
  await press(page, "ann");
  await expect.poll(() => isInView(page, "#verdict .score")).toBe(true);
  await page.fill("#list", SOLVED);
  await summary(page).toBe("2 of 2 solved, 2 optimal");
  expect((await rows(page))[0]).toEqual(["ann", "Optimal", "3", "Edited here."]);
});

test("a choice changes one row, and outlasts other options and the reload into the other language", async () => {
  const page = await openClass({
    ann: `A draft:\n\`\`\`\n${SOLVED}\`\`\`\nFinal answer:\n\`\`\`\nA C\nA C\n\`\`\``,
    bob: "# Tower of Hanoi ?n=1\nA C\n",
    cy: "A C\nA B\nC B",
    dee: `${SOLVED}${" ".repeat(200_000)}`,
  });
  await summary(page).toMatch(/^1 of 4 solved, 1 optimal.*, 1 not graded$/);
  await press(page, "ann");
  await page.selectOption("#which-list", "1");
  await press(page, "bob");
  await press(page, "Use that puzzle");
  await summary(page).toBe("3 of 4 solved, 3 optimal");
  expect([await verdict(page), await drawn(page), await addressOf(page)]).toEqual([
    expect.stringMatching(/^Optimal/),
    "2",
    "?n=2#check",
  ]);
  await press(page, "cy");
  await click(page, "#reading summary");
  await page.check("#any-goal");
  await summary(page).toBe("4 of 4 solved, 4 optimal");
  expect(await page.innerText("#class-puzzle")).toBe("Graded on: 2 disks.");

  await switchLanguage(page);
  await summary(page).toBe("4件中、完成は3件、うち最短は3件、採点できないものは1件");
  expect((await rows(page))[3][3]).toContain("もう一度追加してください");
});

chromiumTest("where the grader fails to load, nothing is counted or saved until a retry", async () => {
  const before = (page) => page.route("**/grade-worker.js", (route) => route.abort(), { times: 1 });
  const page = await openClass({ ann: SOLVED, bob: SOLVED }, { before });
  await summary(page).toContain("could not be loaded");
  expect(await page.getAttribute("#class-save", "aria-disabled")).toBe("true");
  await press(page, "Try again");
  await summary(page).toBe("2 of 2 solved, 2 optimal");
});

chromiumTest("a folder dropped on any tab is graded off the main thread", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-class-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "3b/late"), { recursive: true });
  for (let pupil = 0; pupil < 120; pupil++) writeFileSync(join(folder, `3b/${pupil}.txt`), SOLVED);
  writeFileSync(join(folder, "3b/late/ann.txt"), "A B");
  writeFileSync(join(folder, "3b/late/huge.txt"), Buffer.alloc(16 * 1024 * 1024 + 1));
  writeFileSync(join(folder, "3b/.DS_Store"), "");

  const page = await open("/?n=2");
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "3b")], dragOperationsMask: 1 };
  const started = page.waitForEvent("worker");
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
  expect((await started).url()).toMatch(/grade-worker\.js$/);
  await summary(page).toBe("120 of 122 solved, 120 optimal, 1 not graded");
  expect(await isInView(page, "#class-summary")).toBe(true);
  expect((await rows(page)).slice(-2)).toEqual([
    ["3b/late/ann.txt", "Unfinished", "1", expect.any(String)],
    ["3b/late/huge.txt", "Not graded", "", expect.stringContaining("16 MiB")],
  ]);
});

test("a class can be filtered to the rows that need a teacher, and a doubt is settled for one row", async () => {
  const page = await openClass({ ann: TWO_LISTS, bob: SOLVED, cy: TWO_LISTS, "dee.png": PICTURE, eve: "A B" });
  await summary(page).toBe("1 of 5 solved, 1 optimal, 2 in doubt, 1 not graded");
  await page.selectOption("#class-filter", "attention");
  expect(await page.locator("#class-rows tr:visible th").allInnerTexts()).toEqual(["ann", "cy", "dee.png"]);
  expect((await rows(page))[0][3]).toMatch(/^The moves from line 1 were not graded/);
  await press(page, "ann");
  await press(page, "Check list 1");
  await summary(page).toBe("2 of 5 solved, 2 optimal, 1 in doubt, 1 not graded");
  await press(page, "dee.png");
  expect([await verdict(page), await page.inputValue("#list")]).toEqual([expect.stringContaining("not text"), ""]);
});
