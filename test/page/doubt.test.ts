import { expect, test } from "vitest";
import { addressOf, check, file, press, switchLanguage, useBrowser, verdict } from "../support/browser.ts";

const open = useBrowser();
const SOLVED = "A B\nA C\nB C\n";
const TWO_LISTS = `${SOLVED}\nAgain:\n\nA C\nA B\nC B\n`;

test("a verdict in doubt looks different, marks its line, and is settled by one button", async () => {
  const page = await open("/?n=2#check");
  expect(await check(page, TWO_LISTS)).toMatch(/^In doubt: Unfinished[\s\S]*moves from line 1 were not graded/);
  expect(await page.getAttribute("#verdict .score", "class")).toBe("score doubted");
  expect(await page.getAttribute("#marked-text .in-doubt", "data-line")).toBe("1");
  await switchLanguage(page);
  expect(await verdict(page)).toMatch(/^要確認：/);
  await press(page, "1番目の手順で採点する");
  expect([await verdict(page), await addressOf(page)]).toEqual([expect.stringMatching(/^最短/), "?n=2&list=1#check"]);
  expect(await page.locator(".doubt, .in-doubt").count()).toBe(0);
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

test("a class can be filtered to the rows that need a teacher, and a doubt is settled for one row", async () => {
  const page = await open("/?n=2#check");
  const picture = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  const files = { ann: TWO_LISTS, bob: SOLVED, cy: TWO_LISTS, "dee.png": picture, eve: "A B" };
  await page.setInputFiles(
    "#file",
    Object.entries(files).map(([name, content]) => file(name, content)),
  );
  const summary = () => expect.poll(() => page.innerText("#class-summary"));
  await summary().toBe("1 of 5 solved, 1 optimal, 2 in doubt, 1 not graded");
  await page.selectOption("#class-filter", "attention");
  expect(await page.locator("#class-rows tr:visible th").allInnerTexts()).toEqual(["ann", "cy", "dee.png"]);
  await press(page, "ann");
  await press(page, "Check list 1");
  await summary().toBe("2 of 5 solved, 2 optimal, 1 in doubt, 1 not graded");
  await press(page, "dee.png");
  expect([await verdict(page), await page.inputValue("#list")]).toEqual([expect.stringContaining("not text"), ""]);
});
