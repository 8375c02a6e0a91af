import { statSync } from "node:fs";
import { expect, inject } from "vitest";
import { stemOf } from "../../src/page/download/part.ts";
import { puzzleOf } from "../../src/page/state/puzzle.ts";
import { documentOf, recursion } from "../oracle.ts";
import {
  addressOf,
  chromiumTest,
  click,
  isInView,
  open,
  patchWorker,
  press,
  saved,
  status,
  test,
} from "../support/browser.ts";

const origin = inject("origin");
const FORMATS = ["trace", "ndjson", "json", "csv", "judge"];

chromiumTest("the browser writes each format itself, whole, and beyond the Free plan's budget", async () => {
  const page = await open("/?n=15&to=B#download");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const moves = [...recursion(15, 0, 1)];
  for (const format of FORMATS) {
    const { name, bytes } = await saved(page, () => page.getByRole("link", { name: format, exact: true }).click());
    expect(name).toMatch(new RegExp(`^hanoi-15-to-1-${format}\\.`));
    expect(String(bytes) === documentOf(format, "0".repeat(15), moves), format).toBe(true);
    if (format === "trace") expect(bytes.length).toBeGreaterThan(1_000_000);
  }
  expect([asked.filter((url) => url.includes("/api/")), await page.innerText("#download-warning")]).toEqual([[], ""]);
  expect(await page.locator("#downloads samp").allInnerTexts()).toEqual([
    "[[1,2,3,4,5,6,7,8,9,10,11,12,13,14],[0],[]] (0 -> 1)",
    expect.stringContaining('"step"'),
    expect.stringContaining('[{"step"'),
    "1,0,0,1",
    "1 2",
  ]);
});

/** A worker that takes its order and never answers. */
const STALL = "postMessage = () => {}; addEventListener = () => {}";

chromiumTest("a huge solution comes in parts, and a part that fails or is cancelled is never skipped", async () => {
  const page = await open("/?n=30#download");
  const told = () => expect.poll(() => page.innerText("#save-status"));
  const second = "hanoi-30-judge-steps-74999998-149999994.txt";
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "#save-judge")]);
  // A count of eight digits, then four bytes a move.
  expect(download.suggestedFilename()).toBe("hanoi-30-judge-steps-1-74999997.txt");
  expect(statSync(await download.path()).size).toBe(9 + 4 * 74_999_997);
  expect(await page.innerText("#download-warning")).toContain("300 MB");

  const [writer] = page.workers();
  await patchWorker(page, "write", STALL);
  await press(page, "Save the next part");
  // The first part's worker is gone, and its 300 MB with it.
  await expect.poll(() => page.workers().includes(writer)).toBe(false);
  await press(page, "Cancel");
  await told().toBe(`Cancelled. ${second} was not saved.`);
  await expect.poll(() => page.workers().length).toBe(0);

  await page.reload();
  await page.route("**/write-worker.js", (route) => route.abort(), { times: 1 });
  await press(page, "Carry on after step 74,999,997");
  await told().toContain(`${second} could not be written`);
  expect([await page.isVisible("#next-part"), await page.innerText("#resume-judge"), await addressOf(page)]).toEqual([
    false,
    "Carry on after step 74,999,997",
    "?n=30#download",
  ]);
  expect(await page.getAttribute("#save-csv", "download")).toMatch(/^hanoi-30-csv-steps-1-/);
});

chromiumTest("a file that the browser has no room for is not called saved, and can be written again", async () => {
  const noRoom = 'Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotReadableError"))';
  const page = await open("/?n=1#download", { before: (page) => patchWorker(page, "write", noRoom) });
  await click(page, "#save-judge");
  await expect.poll(() => page.innerText("#save-status")).toContain("no room for hanoi-1-judge.txt");
  expect(String((await saved(page, () => press(page, "Write this file again"))).bytes)).toBe("1\n1 3\n");
  await page.fill("#n", "30");
  expect(await page.textContent("#save-status")).toBe("");
});

chromiumTest("a file that is being written gives way to nothing but Cancel", async () => {
  const page = await open("/?n=22#download", { before: (page) => patchWorker(page, "write", STALL) });
  await click(page, "#save-csv");
  await click(page, "#save-judge");
  expect(await page.innerText("#save-status")).toBe("One file at a time: wait for hanoi-22-csv.csv, or cancel it.");
  await click(page, "#to-play");
  await page.fill("#n", "");
  expect(await isInView(page, "#cancel")).toBe(true);
  await press(page, "Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("different puzzles have different file names, of a length that any system takes", () => {
  const long = "012".repeat(333);
  const forms = [{}, { to: "B" }, { from: "B" }, { from: "011" }, { to: "011" }, { rule: "cyclic" }, { pegs: "4" }];
  const names = [...forms, { from: `${long}0` }, { from: `${long}1` }].map((form) => stemOf(puzzleOf(form).solution));
  expect(new Set(names).size).toBe(9);
  for (const name of names) expect(name).toMatch(/^hanoi-[\w-]{1,40}$/);
});

chromiumTest("the animation is the API's, and says where it is cut", async () => {
  const page = await open("/?n=9#download");
  const { name, bytes } = await saved(page, () => press(page, "Save an animation of the first 255 moves (SVG)"));
  const served = await fetch(new URL("/api/moves?n=9&format=svg&limit=255", page.url()));
  expect([name, String(bytes)]).toEqual(["hanoi-9-animation-steps-1-255.svg", await served.text()]);
  await page.goto(new URL("?n=4&after=99#download", page.url()).href);
  expect(await status(page)).toBe("The step in this link must be from 0 to 15.");
});

chromiumTest("the files, the picture and the commands follow the step and the puzzle that are shown", async () => {
  const page = await open("/?n=3&rule=adjacent&after=24#download");
  await page.check("#from-here");
  const rest = await saved(page, () => click(page, "#save-csv"));
  expect([rest.name, String(rest.bytes)]).toEqual([
    "hanoi-3-adjacent-csv-steps-25-26.csv",
    "step,disk,from,to\n25,0,0,1\n26,0,1,2\n",
  ]);
  const picture = await saved(page, () => click(page, "#save-picture"));
  expect(String(picture.bytes)).toContain("Peg A: 0. Peg B: empty. Peg C: 1, 2.");
  expect(await page.inputValue("#homework")).toMatch(/\/\?n=3&rule=adjacent&help=off#play$/);

  for (const id of ["to-watch", "end", "to-download"]) await click(page, `#${id}`);
  expect([await page.isVisible("#from-here"), await page.innerText("#size-judge")]).toEqual([false, "26 moves, 107 B"]);
  await page.fill("#n", "1");
  expect([await page.isChecked("#from-here"), await page.innerText("#size-judge")]).toEqual([false, "2 moves, 10 B"]);
  expect(await page.textContent("#command")).toBe("hanoi-stream moves --n 1 --rule adjacent");
});

test("each curl line asks for all that is left, and a vast one has a warning", async () => {
  const page = await open("/?n=16&after=5#download");
  await page.check("#from-here");
  for (const format of FORMATS) {
    const line = `curl "${origin}/api/moves?n=16&after=5&format=${format}" -o hanoi-16-${format}-steps-6-65535.`;
    expect(await page.textContent(`#curl-${format}`)).toContain(line);
  }
  expect(await page.textContent("#curl-note")).toBe("");
  await page.fill("#n", "64");
  expect(await page.textContent("#curl-trace")).toContain('/api/moves?n=64&format=trace" -o hanoi-64-trace.txt');
  expect(await page.textContent("#curl-note")).toMatch(/more than 10 GB.*&limit=1000/);
});

test("where the clipboard is refused, the link is selected instead", async () => {
  const page = await open("/?n=4&after=2&game=AB#download");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await click(page, "#copy-link");
  expect(await page.innerText("#link-status")).toContain("selected");
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/\/\?n=4&after=2$/);
});
