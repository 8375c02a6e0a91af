import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { play } from "../oracle.ts";
import { readDoc } from "../support/docs.ts";

const origin = inject("origin");
const address = (query) => `${origin}/api/${query}&format=svg`;
const launch = (args) => chromium.launch({ executablePath: inject("browserPath"), args });

let browser = null;
let page = null;
beforeAll(async () => {
  browser = await launch();
  // Null leaves the preference to the browser, which is where an image reads it.
  page = await browser.newPage({ reducedMotion: null });
});
afterAll(() => browser.close());

test("the manual's animation is what the service gives", async () => {
  const response = await fetch(address("moves?n=4&diskBase=1&pegNames=A,B,C"));
  expect(readDoc("docs/animation.svg")).toBe(await response.text());
});

/** In the browser: before each move and after the last, the peg of each disk, and whether the stacks are sound. */
function framesOf(moves) {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)].map((shape) => {
      const { x, width, top, bottom } = (shape.querySelector(".disk rect") ?? shape).getBoundingClientRect();
      return { disk: Number(shape.dataset.disk), centre: x + width / 2, top, bottom };
    });
  const poles = boxesOf(".poles line");
  const supports = boxesOf(".plinth rect");
  return Array.from({ length: moves + 1 }, (_, step) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = (animation.effect.getTiming().duration * (step + 0.95)) / (moves + 4);
    }
    const disks = boxesOf("[data-disk]");
    const isNear = (one, other) => Math.abs(one - other) < 2;
    return disks.map(({ disk, centre, top, bottom }) => {
      const peg = poles.findIndex((pole) => isNear(pole.centre, centre));
      const under = [...supports, ...disks.filter((other) => other.disk > disk)];
      const rests = under.some((other) => isNear(other.centre, centre) && isNear(other.top, bottom));
      return [disk, top > poles[0].top && (rests || isNear(bottom, poles[0].bottom)) ? peg : "adrift"];
    });
  });
}

test.each([
  ["n=8", {}],
  ["n=3&limit=0", {}],
  ["from=0121&to=1200&rule=cyclic", { rule: "cyclic" }],
  ["n=64&after=77777777777777&limit=70", {}],
  ["n=40&pegs=9&after=20&limit=90", { pegs: 9 }],
])("the animation of %s shows each position in turn", async (query, kind) => {
  const moves = await (await fetch(`${origin}/api/moves?${query}&format=json`)).json();
  let { position } = await (await fetch(`${origin}/api/position?${query.replace(/&limit=\d+/, "")}`)).json();
  await page.goto(address(`moves?${query}`));
  const frames = await page.evaluate(framesOf, moves.length);
  const drawn = frames[0].map(([disk]) => disk);
  expect(drawn).toEqual(expect.arrayContaining([0, ...moves.map(({ disk }) => disk)]));
  frames.forEach((frame, step) => {
    expect(frame).toEqual(drawn.map((disk) => [disk, Number(position.at(-1 - disk))]));
    if (moves[step]) position = play(position, moves[step], kind);
  });
});

test("names stay text", async () => {
  const names = ["<script>x()</script>", "&#60\"'", "]]>"];
  await page.goto(address(`position?n=0&pegNames=${encodeURIComponent(names.join())}`));
  expect(await page.locator("text").allTextContents()).toEqual(names);
});

test("another site can frame a picture", async () => {
  const html = `<iframe src="${address("moves?n=2")}"></iframe>`;
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => site.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${site.address().port}`);
  expect(await page.frames()[1].locator("[data-disk]").count()).toBe(2);
});

test("in an <img> it plays, unless the viewer has asked for reduced motion", async () => {
  const calm = await launch(["--force-prefers-reduced-motion"]);
  onTestFinished(() => calm.close());
  const pages = [await calm.newPage({ reducedMotion: null }), page];
  const shots = [];
  for (const each of pages) {
    await each.goto(`${origin}/robots.txt`);
    await each.evaluate(
      (src) => document.body.appendChild(Object.assign(new Image(), { src })).decode(),
      address("moves?n=8"),
    );
    shots.push(await each.screenshot());
  }
  await expect.poll(async () => shots[1].equals(await page.screenshot())).toBe(false);
  await sleep(200);
  expect(shots[0].equals(await pages[0].screenshot())).toBe(true);
});

test("pictures that are pasted into one page each keep to themselves", async () => {
  const queries = ["position?n=2", "moves?n=2", "moves?n=3&limit=1"];
  await page.setContent(
    (await Promise.all(queries.map(async (query) => (await fetch(address(query))).text()))).join(""),
  );
  const durations = await page.$$eval("svg", (all) =>
    all.map((svg) => svg.getAnimations({ subtree: true }).map(({ effect }) => effect.getTiming().duration)),
  );
  expect(durations).toEqual([[], [7000, 7000], [5000]]);
});
