import { describe, expect } from "vitest";
import { documentOf, recursion } from "../oracle.ts";
import {
  addressOf,
  check,
  click,
  drawn,
  file,
  isInView,
  open,
  PICTURE,
  patchWorker,
  press,
  readAll,
  SOLVED,
  status,
  switchLanguage,
  TWO_LISTS,
  test,
  verdict,
  waitFor,
} from "../support/browser.ts";

const pegNames = (page) => page.locator(".pegs button:visible b").allInnerTexts();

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
    expect(await page.innerText("#marked-text .chosen")).toContain(moves[2]);
    await check(page, "Move disk 1 from A to C\nMove disk 3 from A to B");
    expect(await page.locator("#disks .wrong").allTextContents()).toEqual(["3", "3"]);
  });

  test("a file is opened, however it was saved and however long it is", async () => {
    const page = await open("/?n=16#check");
    const text = documentOf("csv", "0".repeat(16), [...recursion(16, 0, 2)]).replaceAll("\n", "\r\n");
    await page.setInputFiles("#file", file("moves.csv", Buffer.from(`\ufeff${text}`, "utf16le")));
    expect(await verdict(page)).toContain("Solved in 65,535 moves");
    expect(await page.getAttribute("#list", "placeholder")).toContain("too long to edit");

    expect(await page.locator("#marked-text *").count()).toBeLessThan(3000);
    await press(page, "Show later text");
    await page.fill("#move", "32768");
    expect([await page.innerText("#marked-text .chosen"), await drawn(page)]).toEqual([
      "32768,15,0,2",
      expect.stringMatching(/^01+$/),
    ]);
    expect(await page.getAttribute(".line:has(.chosen)", "data-line")).toBe("32769");
  });

  test("a list that cannot be read says why, and an ambiguous one can be settled", async () => {
    const page = await open("/?from=10#check");
    expect(await check(page, "[3,1] [] [2]\n[2,1] [] []\n[] [] []")).toContain("Line 1");
    expect(await check(page, "1 2")).toContain("from 0 or from 1");
    await page.selectOption("#peg-base", "1");
    await expect.poll(() => drawn(page)).toBe("11");
  });

  test("notes stand by the verdict in both languages, and any goal can be allowed", async () => {
    const page = await open("/?n=2#check");
    expect(await check(page, "A C\nA B\nC B")).toMatch(/Unfinished[\s\S]*ends whole on peg B/);
    await switchLanguage(page);
    expect(await verdict(page)).toContain("ゴールではない杭Bの上に完成");
    await click(page, "#reading summary");
    await page.check("#any-goal");
    expect([await verdict(page), await addressOf(page)]).toEqual([expect.stringMatching(/^最短/), "?n=2&to=any#check"]);
  });

  test("pegs may have the list's own names", async () => {
    const page = await open("/?n=2&pegNames=oak,ash,elm#check");
    expect(await check(page, "oak -> ash\noak -> elm\nash -> elm")).toContain("Optimal");
    expect(await pegNames(page)).toEqual(["oak", "ash", "elm"]);
    expect(await page.innerText("#reading summary")).toBe("How to read this text: pegs oak,ash,elm");
    expect(await page.innerText("#template")).toBe("{from} -> {to}");
    await click(page, "#reading summary");
    await page.fill("#peg-names", "oak,ash");
    expect(await verdict(page)).toContain("3 different names");
  });

  test("one of several lists can be picked", async () => {
    const page = await open("/?n=2#check");
    expect(await check(page, `A draft:\n\`\`\`\nA C\nA C\n\`\`\`\nFinal answer:\n\`\`\`\n${SOLVED}\`\`\``)).toContain(
      "Optimal",
    );
    expect(await page.locator("#which-list option").allInnerTexts()).toEqual([
      "List 1, from line 3: Illegal move",
      "List 2, from line 8: Optimal",
    ]);
    await page.selectOption("#which-list", "1");
    expect(await verdict(page)).toContain("Illegal move");

    await page.goto(page.url().replace("#", "&list=3#"));
    expect(await check(page, TWO_LISTS)).toBe("The text has only 2 lists.");
    await page.selectOption("#which-list", "");
    expect(await verdict(page)).toContain("In doubt");
  });

  test("a link may declare the notation, and that the answer is marked", async () => {
    const page = await open("/ja/?n=1&notation=judge#check");
    expect(await check(page, "2\n1 3")).toBe("1行目の手数は2ですが、続く手順は1手です。");
    await click(page, "#reading summary");
    await page.fill("#notation", "{from}{to");
    expect(await verdict(page)).toContain("書式の{to}に閉じかっこがありません");
    await check(page, "C <- A");
    await page.fill("#notation", "{to} <- {from}");
    expect(await verdict(page)).toContain("最短");
    await page.selectOption("#which-answer", "marked");
    expect(await verdict(page)).toContain("明示された解答がありません");
  });

  test("the pegs and the rule count", async () => {
    const page = await open("/?n=3&pegs=4#check");
    expect(await check(page, "A B\nA C\nA D\nC D\nB D")).toContain("Optimal");
    await click(page, "#places summary");
    await page.selectOption("#pegs", "3");
    await page.selectOption("#rule", "adjacent");
    expect(await check(page, "A B\nA C")).toContain("allows no move from peg A straight to peg C");
  });
});

describe("the marked text", () => {
  const TEXT = "A draft:\n```\nA C\nA C\n```\n<b>Final</b> answer:\n```\nA C\nC B\nA B\nB C\n```";
  const marks = (page) =>
    readAll(page, "#marked-text mark", (all) => all.map((each) => [each.textContent, each.className]));

  test("shows the whole text, what became of each list, and where the mistakes are", async () => {
    const page = await open("/?n=2#check", { viewport: { width: 375, height: 667 } });
    await check(page, TEXT);
    const lines = await readAll(page, "#marked-text .line", (all) =>
      all.map((line) => [...line.childNodes].map((node) => (node.nodeName === "B" ? "" : node.textContent)).join("")),
    );
    expect(lines).toEqual(TEXT.split("\n"));
    expect(await page.locator("#marked-text .label").allTextContents()).toEqual([
      "Set aside as a draft · 2 moves · Illegal move Check this list",
      "Graded · 4 moves · Illegal move ",
    ]);
    expect(await marks(page)).toEqual([
      ["A C", "firstDetour"],
      ["C B", ""],
      ["A B", "firstIllegal chosen"],
      ["B C", "unplayed"],
    ]);

    await click(page, '[data-move="2"]');
    expect([await status(page), await drawn(page), await isInView(page, "#board")]).toEqual([
      "The moment before move 2.",
      "02",
      true,
    ]);
    await page.press("#move", "ArrowLeft");
    expect([await drawn(page), await page.innerText("#marked-text .chosen")]).toEqual(["00", "A C"]);
    await press(page, "Check this list");
    expect(await verdict(page)).toContain("line 4");
  });

  test("stays small for a long list on one line", async () => {
    const page = await open("/?n=15#check");
    const triples = [...recursion(15, 0, 2)].map(({ disk, from, to }) => [disk + 1, from, to]);
    triples[20_000] = [1, 1, 1];
    await page.setInputFiles("#file", file("reply.json", JSON.stringify(triples)));
    expect(await verdict(page)).toContain("move 20,001");
    expect(await page.innerText("#marked-text mark.firstIllegal")).toBe("[1,1,1]");
    expect((await page.innerText("#marked-text")).length).toBeLessThan(10_000);
  });
});

test("a likely bug is shown in the textbook's lines, in both languages, but not on homework", async () => {
  const page = await open("/?n=2#check");
  const marked = () => page.locator("#program :is(del, ins)").allTextContents();
  expect(await check(page, "A B\nA C\nB A")).toContain("the second recursive call has its pegs in the wrong order");
  expect(await marked()).toEqual([
    "  hanoi(n - 1, source=spare, target=source, spare=target)  # slip",
    "  hanoi(n - 1, source=spare, target=target, spare=source)  # fix",
  ]);
  await switchLanguage(page);
  expect(await verdict(page)).toMatch(/2つ目の再帰呼び出し[\s\S]*# 誤り[\s\S]*# 修正/);
  await page.goto(page.url().replace("#", "&help=off#"));
  expect([await check(page, "A B\nA C\nB A"), await marked()]).toEqual([expect.not.stringContaining("再帰"), []]);
});

test("a copied game of another puzzle gets no verdict until a puzzle is chosen", async () => {
  const page = await open("/?n=3#check");
  expect(await check(page, `# Tower of Hanoi ?n=2\n${SOLVED}`)).toContain("another puzzle");
  expect([await page.innerText("#verdict"), await drawn(page)]).toEqual(["", "000"]);
  await press(page, "Keep this puzzle");
  expect(await verdict(page)).toContain("Unfinished");
});

test("on a phone, a doubt's button comes into view, and so does the reason why a picture has no verdict", async () => {
  const page = await open("/?n=2#check", { viewport: { width: 320, height: 640 } });
  await waitFor(page, "#list");
  await page.setInputFiles("#file", file("photo.png", PICTURE));
  expect([await verdict(page), await isInView(page, "#list-error")]).toEqual([
    expect.stringContaining("not text"),
    true,
  ]);
  await check(page, TWO_LISTS);
  expect(await isInView(page, ".doubt button")).toBe(true);
});

test("a crash of the grader is called that, and blames neither the list nor the connection", async () => {
  const crash = "console.error = () => {}; URLSearchParams = null";
  const page = await open("/?n=2#check", { before: (page) => patchWorker(page, "grade", crash) });
  expect(await check(page, SOLVED)).toContain("a bug in the checker");
});

test("a verdict in doubt looks different, marks its line, and is settled by one button", async () => {
  const page = await open("/?n=2#check");
  expect(await check(page, TWO_LISTS)).toMatch(/^In doubt: Unfinished[\s\S]*moves from line 1 were not graded/);
  expect(await page.getAttribute("#verdict .score", "class")).toBe("score doubted");
  expect(await page.getAttribute("#marked-text .in-doubt", "data-line")).toBe("1");
  await switchLanguage(page);
  expect(await verdict(page)).toMatch(/^要確認：/);
  await press(page, "1番目の手順で採点する");
  expect(await verdict(page)).toMatch(/^最短/);
  expect(await page.locator("#check :is(.doubt, .in-doubt)").count()).toBe(0);
});

test("a doubt that no option settles leads to its line, and its pass is not cheered", async () => {
  const page = await open("/?n=2#check");
  expect(await check(page, `${SOLVED}then C goes over to A maybe`)).toMatch(/^In doubt: Optimal/);
  expect(await page.getAttribute("#board", "data-tone")).toBe("");
  await press(page, "Edit line 4");
  await page.keyboard.press("Delete");
  await press(page, "Check moves");
  expect(await verdict(page)).toMatch(/^Optimal/);
});

test("what a doubt's button has settled does not hold for the next text, however alike", async () => {
  const page = await open("/?n=2#check");
  await check(page, TWO_LISTS);
  await press(page, "Check list 1");
  expect(await verdict(page)).toMatch(/^Optimal/);
  expect(await check(page, `${TWO_LISTS}B A\n`)).toMatch(/^In doubt: Unfinished/);
});

test("a list for another number of disks has a button that switches to it", async () => {
  const page = await open("/?n=3#check");
  await check(page, "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C");
  await press(page, "Check with 2 disks");
  expect([await verdict(page), await page.inputValue("#n")]).toEqual([expect.stringMatching(/^Optimal/), "2"]);
});
