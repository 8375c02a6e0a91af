import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, onTestFinished } from "vitest";
import {
  check,
  chromiumTest,
  click,
  file,
  open,
  readAll,
  status,
  tapPegs,
  test,
  visitEach,
  waitFor,
} from "../support/browser.ts";

const TABS = ["watch", "play", "check", "download"];
/** For two disks, this has a doubt, a likely bug and an illegal move. */
const DOUBTED_SLIP = "A B\nA C\nB C\n\nAgain:\n\nA C\nA C\nB C";
const scrollWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test.each(["/", "/ja/"])("all that %s loads is under a strict policy, and at most 50 KB gzipped", async (path) => {
  const requests = [];
  const before = async (page) => {
    // Routing turns the cache off.
    await page.route("**", (route) => route.continue());
    page.on("request", (request) => requests.push(request));
  };
  const page = await open(path, { before });
  // By the second frame, the script has asked for whatever else it wants.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const responses = await Promise.all(requests.map((request) => request.response()));
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(requests.map((request) => request.resourceType())).toEqual(
    expect.arrayContaining(["document", "stylesheet", "script"]),
  );
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(50_000);
  for (const response of responses) {
    expect(response.headers()["content-security-policy"]).toMatch(/^default-src 'none';(?!.*unsafe)/);
  }
});

chromiumTest("Check and Download are loaded when needed, and say so if they cannot be", async () => {
  const page = await open("/");
  await page.route("**/chunk-*.js", (route) => route.abort());
  await click(page, "#to-check");
  await expect.poll(() => status(page)).toContain("could not be loaded");
  await click(page, "#to-play");
  await page.keyboard.type("ac");
  expect(await status(page)).toBe("Moved disk 0 from A to C.");
});

test("both languages share one structure", async () => {
  const skeletons = [];
  await visitEach([["/"], ["/ja/"]], async (page) => {
    const list = (all) => all.map(({ tagName, id }) => `${tagName}#${id}`);
    skeletons.push(await readAll(page, "body :not(p *, td *, li *)", list));
  });
  expect(skeletons[1]).toEqual(skeletons[0]);
});

test("the Japanese page takes full-width digits, and answers in Japanese", async () => {
  const page = await open("/ja/");
  await page.fill("#n", "１２");
  expect(await page.innerText("#answer")).toMatch(/12は偶数.*中央[\s\S]*4,095/);
  await page.fill("#n", "あ");
  expect(await page.innerText("#n-error")).toContain("整数");
  await page.fill("#n", "２");
  await tapPegs(page, "AC AC");
  expect(await page.innerText("#play-status")).toContain("置けません");
  await click(page, "#to-check");
  expect(await check(page, "円盤１をＡからＢへ移動\n円盤１をＡからＣへ移動")).toContain("円盤1ではなく円盤2です");
});

test.each([
  ["/?n=2&map=on", "light", 1280, TABS],
  ["/?n=1000&pegs=9&after=12345", "dark", 320, []],
  ["/ja/?from=0120&to=2201&rule=cyclic&map=on", "dark", 320, TABS],
])(
  "%s in %s at %i px has no sideways scroll, and no axe violations in %j",
  async (path, colorScheme, width, audited) => {
    const page = await open(path, { viewport: { width, height: 900 } });
    await page.emulateMedia({ colorScheme });
    onTestFinished(() => page.emulateMedia({ colorScheme: "light" }));
    const files = [DOUBTED_SLIP, "?"].map((text, index) => file(`${"long".repeat(20)}${index}`, text));
    const prepare = {
      watch: () => click(page, "#places summary"),
      play: () => page.keyboard.type("ababa"),
      check: async () => {
        await page.setInputFiles("#file", files);
        await click(page, "#class-rows tr:first-child button");
        await waitFor(page, ".mistake");
      },
      download: async () => {
        await click(page, "#terminal summary");
        if (audited.length > 0)
          await click(page, "#save-judge").then(() => page.locator("#saving").waitFor({ state: "hidden" }));
      },
    };
    for (const [tab, act] of Object.entries(prepare)) {
      await click(page, `#to-${tab}`);
      await waitFor(page, `#${tab}`);
      await act();
      expect(await scrollWidth(page), tab).toBeLessThanOrEqual(width);
      if (!audited.includes(tab)) continue;
      // Axe is loaded once, and the article is the same under every tab.
      const axe = new AxeBuilder({ page, axeSource: tab === "watch" ? undefined : ";" })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] });
      const { violations } = await (tab === "watch" ? axe : axe.exclude("article")).analyze();
      expect(violations.map(({ id, nodes }) => `${tab}: ${id} at ${nodes[0].target}`)).toEqual([]);
    }
  },
);

test.each([
  ["/", [16, 32]],
  ["/ja/", [32]],
])("step 10^19 of 64 disks on %s is readable at 320 px, with text of %j px", async (path, sizes) => {
  const page = await open(`${path}?n=64&after=${10n ** 19n}`, { viewport: { width: 320, height: 568 } });
  const measure = (pixels) => {
    document.documentElement.style.setProperty("font-size", `${pixels}px`);
    const all = [...document.querySelectorAll("nav, #after, #total, #moves button, #moves span, .pegs b")];
    const clipped = all.filter((each) => each.scrollWidth > each.clientWidth + 1);
    return [document.documentElement.scrollWidth <= 320, clipped.map((each) => each.outerHTML.slice(0, 60))];
  };
  for (const tab of TABS) {
    await click(page, `#to-${tab}`);
    await waitFor(page, `#${tab}`);
    for (const size of sizes) expect(await page.evaluate(measure, size), `${tab}, ${size} px`).toEqual([true, []]);
  }
});
