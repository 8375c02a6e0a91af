import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { documentOf, recursion } from "../oracle.ts";
import { addressOf, check, drawn, press, saved, status, useBrowser, verdict } from "../support/browser.ts";

const open = useBrowser();
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const pegNames = (page) => page.locator(".pegs button:visible b").allInnerTexts();
const SOLVED = "A B\nA C\nB C\n";

describe("one list", () => {
  test("the board uses the list's names, and marks each mistake", async () => {
    const page = await open("/?n=3#check");
    const moves = ["1 from 1 to 3", "2 from 1 to 2", "1 from 3 to 1", "2 from 2 to 1 # <b>oops</b>"];
    expect(await check(page, moves.map((move) => `Move disk ${move}`).join("\n"))).toMatch(
      /Illegal move[\s\S]*move 3, on line 3[\s\S]*Best was 3 → 2[\s\S]*move 4, on line 4[\s\S]*Disk 2 from peg 2/,
    );
    expect([await drawn(page), await pegNames(page)]).toEqual(["010", ["1", "2", "3"]]);
    expect([await page.textContent(".disk.wrong"), await status(page)]).toEqual(["2", "The moment before move 4."]);
    await page.getByRole("button", { name: "Show on the board" }).first().click();
    expect([await drawn(page), await page.textContent(".disk.wrong")]).toEqual(["012", "1"]);
    expect(await page.$eval("#list", (box) => box.value.slice(box.selectionStart, box.selectionEnd))).toContain(
      moves[2],
    );
    await check(page, "Move disk 1 from A to C\nMove disk 3 from A to B");
    expect(await page.locator("#disks .wrong").allTextContents()).toEqual(["3", "3"]);
  });

  test("a file is opened, however it was saved and however long it is", async () => {
    const page = await open("/?n=16#check");
    const text = documentOf("csv", "0".repeat(16), [...recursion(16, 0, 2)]).replaceAll("\n", "\r\n");
    await page.setInputFiles("#file", file("moves.csv", Buffer.from(`\ufeff${text}`, "utf16le")));
    expect(await verdict(page)).toContain("Solved in 65,535 moves");
    expect(await page.getAttribute("#list", "placeholder")).toContain("too long to show");
  });

  test("a list that cannot be read says why, and an ambiguous one can be settled", async () => {
    const page = await open("/?from=10#check");
    expect(await check(page, "A C\nA -> B -> C\nB C")).toContain("Line 2");
    expect(await check(page, "1 2")).toContain("from 0 or from 1");
    await page.selectOption("#peg-base", "1");
    await expect.poll(() => drawn(page)).toBe("11");
  });

  test("notes stand by the verdict in both languages, and any goal can be allowed", async () => {
    const page = await open("/?n=2#check");
    expect(await check(page, "A C\nA B\nC B")).toMatch(/Unfinished[\s\S]*ends whole on peg B/);
    await Promise.all([page.waitForEvent("load"), page.click("#language")]);
    expect(await verdict(page)).toContain("ゴールではない杭Bの上に完成");
    await page.click("#reading summary");
    await page.check("#any-goal");
    expect([await verdict(page), await addressOf(page)]).toEqual([expect.stringMatching(/^最短/), "?n=2&to=any#check"]);
  });

  test("pegs may have the list's own names", async () => {
    const page = await open("/?n=2&pegNames=oak,ash,elm#check");
    expect(await check(page, "oak -> ash\noak -> elm\nash -> elm")).toContain("Optimal");
    expect(await pegNames(page)).toEqual(["oak", "ash", "elm"]);
    await page.click("#reading summary");
    await page.fill("#peg-names", "oak,ash");
    expect(await verdict(page)).toContain("3 different names");
  });

  test("one of several lists can be picked", async () => {
    const page = await open("/?n=2#check");
    expect(await check(page, `A draft:\n\`\`\`\nA C\nA C\n\`\`\`\nFinal answer:\n\`\`\`\n${SOLVED}\`\`\``)).toContain(
      "Optimal",
    );
    expect(await page.locator("#which-list option").allInnerTexts()).toEqual([
      "List 1, from line 3",
      "List 2, from line 8",
    ]);
    await page.selectOption("#which-list", "1");
    expect(await verdict(page)).toContain("Illegal move");

    await page.goto(page.url().replace("list=1", "list=3"));
    expect(await verdict(page)).toBe("The text has only 2 lists.");
    await page.selectOption("#which-list", "");
    expect(await verdict(page)).toContain("Optimal");
  });

  test("the pegs and the rule count", async () => {
    const page = await open("/?n=3&pegs=4#check");
    expect(await check(page, "A B\nA C\nA D\nC D\nB D")).toContain("Optimal");
    await page.click("#places summary");
    await page.selectOption("#rule", "adjacent");
    expect(await check(page, "A B\nA C")).toContain("allows no move from peg A straight to peg C");
  });
});

describe("a class", () => {
  const rows = (page) =>
    page.$$eval("#class-rows tr", (all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

  test("many files make a table, whose rows open on the board and save as CSV", async () => {
    const page = await open("/?n=2#check");
    await page.setInputFiles("#file", [
      file("pupil 10.txt", "A C\nA C"),
      file("pupil 2.txt", SOLVED),
      file('=<b>"佐藤",.txt', `# Tower of Hanoi ?n=2&hints=1&computerMoves=2\n${SOLVED}`),
      file("prose.txt", "I could not do it."),
    ]);
    await expect.poll(() => page.innerText("#class-summary")).toBe("2 of 4 solved, 2 optimal");
    expect(await rows(page)).toEqual([
      ['=<b>"佐藤",.txt', "Optimal", "3", "Help: 1 hint and 2 moves by the computer."],
      ["prose.txt", "Not graded", "", expect.stringContaining("No moves")],
      ["pupil 2.txt", "Optimal", "3", ""],
      ["pupil 10.txt", "Illegal move", "2", "First illegal move: move 2, on line 2."],
    ]);
    await press(page, "pupil 10.txt");
    expect(await verdict(page)).toContain("Illegal move");
    expect([await page.innerText("#file-name"), await drawn(page)]).toEqual(["pupil 10.txt", "02"]);

    const lines = String((await saved(page, () => press(page, "Save as CSV"))).bytes).split(/\r?\n/);
    expect(lines[0]).toMatch(/^\ufefffile,verdict,solved,movesRead,/);
    expect(lines[1]).toMatch(/^"'=<b>""佐藤"",.txt",optimal,true,3,3,3,0,,,,1,2,/);
    expect(lines[4]).toMatch(/^pupil 10.txt,illegal,false,2,1,3,3,1,2,larger-on-smaller,/);

    await page.fill("#n", "3");
    await expect.poll(() => page.innerText("#class-summary")).toBe("0 of 4 solved, 0 optimal");
    expect((await rows(page))[0][3]).toContain("another puzzle");
  });

  test("a folder dropped on any tab is graded off the main thread", async () => {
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
    await expect.poll(() => page.innerText("#class-summary")).toBe("120 of 122 solved, 120 optimal");
    expect((await rows(page)).slice(-2)).toEqual([
      ["3b/late/ann.txt", "Unfinished", "1", expect.any(String)],
      ["3b/late/huge.txt", "Not graded", "", expect.stringContaining("16 MiB")],
    ]);
  });
});
