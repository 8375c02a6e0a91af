import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { FREE_PLAN_BYTES } from "../../src/write/budget.ts";
import { documentOf, recursion } from "../oracle.ts";
import { saved, useBrowser } from "../support/browser.ts";

const open = useBrowser();
const FORMATS = ["trace", "ndjson", "json", "csv", "judge"];

test("the browser writes each format itself, whole, and beyond the Free plan's budget", async () => {
  const page = await open("/?n=15&to=B#download");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const moves = [...recursion(15, 0, 1)];
  for (const format of FORMATS) {
    const { name, bytes } = await saved(page, () => page.getByRole("link", { name: format, exact: true }).click());
    expect(name).toMatch(new RegExp(`^hanoi-15-${format}\\.`));
    expect(String(bytes) === documentOf(format, "0".repeat(15), moves), format).toBe(true);
    if (format === "trace") expect(bytes.length).toBeGreaterThan(FREE_PLAN_BYTES);
  }
  expect([asked.filter((url) => url.includes("/api/")), await page.innerText("#download-warning")]).toEqual([[], ""]);
  expect(await page.locator("#downloads samp").allInnerTexts()).toEqual([
    "[[1,2],[],[0]] (0 -> 2)",
    expect.stringContaining('"step"'),
    expect.stringContaining('[{"step"'),
    "1,0,0,2",
    "1 3",
  ]);
});

test("a huge solution comes in parts, each named for its steps, and can be cancelled", async () => {
  const page = await open("/?n=30#download");
  expect(await page.innerText("#download-warning")).toContain("300 MB");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-judge")]);
  // A count of eight digits, then four bytes a move.
  expect(download.suggestedFilename()).toBe("hanoi-30-judge-steps-1-74999997.txt");
  expect(statSync(await download.path()).size).toBe(9 + 4 * 74_999_997);

  const told = await page.evaluate(() =>
    ["next-part", "cancel"].map((id) => {
      document.getElementById(id).click();
      return [document.getElementById("save-status").textContent, document.getElementById("saving").hidden];
    }),
  );
  expect(told).toEqual([
    ["Writing hanoi-30-judge-steps-74999998-149999994.txt…", false],
    ["Cancelled. Nothing was saved.", true],
  ]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the files, the picture and the commands follow the step and the puzzle that are shown", async () => {
  const page = await open("/?n=3&rule=adjacent&after=24#download");
  await page.check("#from-here");
  const rest = await saved(page, () => page.click("#save-csv"));
  expect([rest.name, String(rest.bytes)]).toEqual([
    "hanoi-3-adjacent-csv-steps-25-26.csv",
    "step,disk,from,to\n25,0,0,1\n26,0,1,2\n",
  ]);
  const picture = await saved(page, () => page.click("#save-picture"));
  expect(String(picture.bytes)).toContain("Peg A: 0. Peg B: empty. Peg C: 1, 2.");
  expect(await page.inputValue("#homework")).toMatch(/\/\?n=3&rule=adjacent&help=off#play$/);

  for (const id of ["to-watch", "end", "to-download"]) await page.click(`#${id}`);
  expect([await page.isVisible("#from-here"), await page.innerText("#size-judge")]).toEqual([false, "26 moves, 107 B"]);
  await page.fill("#n", "1");
  expect([await page.isChecked("#from-here"), await page.innerText("#size-judge")]).toEqual([false, "2 moves, 10 B"]);
  expect(await page.textContent("#command")).toBe("hanoi-stream moves --n 1 --rule adjacent");
});

test("each curl line fills the Free plan's budget, and no more", async () => {
  const page = await open("/?n=1000&pegs=4&after=500000#download");
  await page.check("#from-here");
  for (const format of FORMATS) {
    const [, url] = /^curl "(.*after=500000.*)" -o [\w.-]+$/.exec(await page.textContent(`#curl-${format}`));
    const { byteLength } = await (await fetch(url)).arrayBuffer();
    expect(byteLength).toBeLessThanOrEqual(FREE_PLAN_BYTES);
    expect(byteLength).toBeGreaterThan(0.99 * FREE_PLAN_BYTES);
  }
});

test("where the clipboard is refused, the link is selected instead", async () => {
  const before = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const page = await open("/?n=4&after=2&game=AB#download", { before });
  await page.click("#copy-link");
  expect(await page.innerText("#link-status")).toContain("selected");
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/\/\?n=4&after=2$/);
});
