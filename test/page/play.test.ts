import { describe, expect } from "vitest";
import {
  addressOf,
  centreOf,
  check,
  chromiumTest,
  click,
  drawn,
  isInView,
  open,
  press,
  status,
  tapPegs,
  test,
  verdict,
  waitFor,
} from "../support/browser.ts";

/** Gives `touch(phase, ...points)`, as a screen reports fingers. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (phase, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${phase}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

describe("hands", () => {
  test.each([3, 13])("of %i disks, one that is buried cannot be dragged, even by its upper third", async (n) => {
    const page = await open(`/?n=${n}#play`);
    const { x, y, width, height } = await page.locator('#disks [data-disk="1"]').boundingBox();
    const to = await centreOf(page, "#peg-2");
    await page.mouse.move(x + width / 2, y + height / 4);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    expect([await drawn(page), await status(page)]).toEqual(["0".repeat(n), expect.stringContaining("lies under")]);
  });

  chromiumTest("a tap that slides is a tap, and a second finger puts a dragged disk down", async () => {
    const page = await open("/?n=3#play", { hasTouch: true, viewport: { width: 375, height: 800 } });
    const touch = await fingersOn(page);
    const [a, b, c] = await Promise.all([0, 1, 2].map((peg) => centreOf(page, `#peg-${peg}`)));
    for (const [point, slide] of [
      [a, 9],
      [c, 14],
      [a, 18],
      [b, 0],
    ]) {
      await touch("Start", point);
      await touch("Move", { ...point, x: point.x + slide });
      await touch("End");
    }
    await expect.poll(() => drawn(page)).toBe("012");

    await touch("Start", c);
    await touch("Move", b);
    await expect.poll(() => page.locator(".lifted").count()).toBe(1);
    await touch("Start", b, a);
    await touch("End");
    await expect.poll(() => page.locator(".lifted").count()).toBe(0);
    expect(await drawn(page)).toBe("012");
  });

  chromiumTest("a swipe up from the board scrolls the page, and starts no game", async () => {
    const page = await open("/?n=5", { hasTouch: true, viewport: { width: 375, height: 800 } });
    const touch = await fingersOn(page);
    const { x, y } = await centreOf(page, '[data-disk="3"]');
    await touch("Start", { x, y });
    for (const distance of [40, 80, 120]) await touch("Move", { x, y: y - distance });
    await touch("End");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect([await addressOf(page), await status(page)]).toEqual(["?n=5", ""]);
  });

  test("a drag takes its own disk, though another was lifted, and may end a little off the peg", async () => {
    const page = await open("/?n=3&game=AC#play");
    const drag = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    };
    const top = await page.locator('#disks [data-disk="1"]').boundingBox();
    const peg = await page.locator("#peg-2").boundingBox();
    await tapPegs(page, "A");
    await drag(await centreOf(page, '[data-disk="0"]'), await centreOf(page, "#peg-1"));
    expect(await drawn(page)).toBe("001");
    await drag({ x: top.x + top.width / 2, y: top.y + top.height / 2 }, { x: peg.x + 50, y: peg.y - 8 });
    expect(await drawn(page)).toBe("021");
  });

  test("a drag starts the game and moves a top disk, but no buried one", async () => {
    const page = await open("/?n=3");
    const drag = (from, to, options) => page.dragAndDrop(from, to, { steps: 3, force: true, ...options });
    await drag('[data-disk="0"]', "#peg-2");
    expect([await drawn(page), await addressOf(page)]).toEqual(["002", "?n=3&game=AC#play"]);
    await drag('[data-disk="2"]', "#peg-1", { sourcePosition: { x: 20, y: 22 } });
    expect([await drawn(page), await status(page)]).toEqual(["002", expect.stringContaining("Disk 2 lies under")]);
    await drag("#peg-0", "h1");
    expect([await drawn(page), await status(page)]).toEqual(["002", "The disk is back where it was."]);
    await tapPegs(page, "AB");
    expect(await drawn(page)).toBe("012");
  });

  test("the game has the keyboard on opening, and again after Enter in Disks", async () => {
    const page = await open("/#play");
    for (const key of ["Enter", "Tab", "Space", "b", "Escape"]) await page.keyboard.press(key);
    expect(await drawn(page)).toBe("001");
    await page.focus("#n");
    await page.keyboard.type("2\nabAC12");
    expect(await status(page)).toContain("Solved in 3 moves");
    await page.keyboard.press("Control+z");
    expect(await drawn(page)).toBe("21");
  });
});

test.each([
  [375, 553],
  [320, 568],
  [844, 340],
])("at %i×%i a hint, a refusal and a win are seen at the board", async (width, height) => {
  const page = await open("/?n=2#play", { viewport: { width, height } });
  await press(page, "Hint");
  expect(await isInView(page, "#play-status")).toBe(true);
  await page.evaluate(() => scrollTo(0, 500));
  await page.keyboard.type("abab");
  expect([await status(page), await isInView(page, "#board")]).toEqual([
    expect.stringContaining("Disk 1 cannot go on disk 0"),
    true,
  ]);
  expect(await page.getAttribute("#board .disk.wrong", "data-disk")).toBe("1");
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.type("acbc");
  expect([await page.getAttribute("#board", "data-tone"), await isInView(page, "#board")]).toEqual(["won", true]);
});

test("a detour is named, and a move or a fresh start can be undone", async () => {
  const page = await open("/?n=2#play");
  await tapPegs(page, "B");
  expect(await status(page)).toContain("is empty");
  await tapPegs(page, "AC");
  expect(await status(page)).toContain("detour: it costs 1 move more");
  expect(await page.innerText("#play-score")).toBe("1 move made · 3 to go at best");
  const seen = [];
  for (const name of ["Undo", "Redo", "Start again", "Undo", "Undo"]) {
    await press(page, name);
    seen.push(await drawn(page));
  }
  expect(seen).toEqual(["00", "02", "00", "02", "00"]);
  await tapPegs(page, "AB");
  expect(await page.getAttribute("#redo", "aria-disabled")).toBe("true");
});

test("a hint is one entry, which Undo hides and Redo shows, and it stays counted", async () => {
  const page = await open("/?n=3&game=AC#play");
  const seen = [];
  for (const name of ["Hint", "Undo", "Redo", "Undo", "Undo"]) {
    await press(page, name);
    seen.push(await status(page));
  }
  const [hint, hidden] = ["Hint: move disk 1 from A to B.", "The hint is hidden."];
  expect(seen).toEqual([hint, hidden, hint, hidden, "Took back disk 0 from A to C."]);
  await page.keyboard.type("ab");
  await page.reload();
  expect(await page.innerText("#play-help")).toBe("Help: 1 hint.");
});

test("moves that the computer made count as hints once undone and played by hand", async () => {
  const page = await open("/?n=2&game=abacbc#play");
  for (const _ of "123") await press(page, "Undo");
  await page.keyboard.type("abacbc");
  expect(await status(page)).toBe("Solved in 3 moves. No solution is shorter. Help: 3 hints.");
});

chromiumTest(
  "a hint stays until the move, help is counted, a win stays, and copied moves name their puzzle",
  async () => {
    const page = await open("/?from=022&to=200#play");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Hint");
    await tapPegs(page, "A");
    expect([await status(page), await page.locator(".ghost").count()]).toEqual(["Hint: move disk 2 from A to B.", 1]);
    await tapPegs(page, "B");
    expect(await page.locator(".ghost").count()).toBe(0);
    // The computer's pace follows this clock, which now runs a second at each reading.
    await page.evaluate("{ let now = 0; performance.now = () => (now += 1000); }");
    await press(page, "Solve from here");
    const win = "Solved in 5 moves. No solution is shorter. Help: 1 hint and 4 moves by the computer.";
    await expect.poll(() => status(page)).toBe(win);
    await tapPegs(page, "C");
    await press(page, "Copy my moves");
    await expect.poll(() => page.innerText("#copy-status")).toBe("Copied.");
    expect(await status(page)).toBe(win);

    await page.goto(new URL("/#check", page.url()).href);
    await check(page, await page.evaluate(() => navigator.clipboard.readText()));
    await press(page, "Use that puzzle");
    expect(await verdict(page)).toMatch(/^Optimal[\s\S]*Help: 1 hint and 4 moves by the computer\.\s+Read 5 moves/);
    expect(await addressOf(page)).toMatch(/^\?n=3&from=022&to=200\b/);
  },
);

describe("other puzzles", () => {
  test("the cyclic rule refuses a move backwards, but undo still works", async () => {
    const page = await open("/?n=2&rule=cyclic#play");
    await page.keyboard.type("abba");
    expect([await drawn(page), await status(page)]).toEqual(["01", expect.stringContaining("only A → B, B → C")]);
    await press(page, "Undo");
    expect(await drawn(page)).toBe("00");
  });

  test("nine pegs take their own keys, and with to=any each other peg wins", async () => {
    const page = await open("/?n=2&pegs=9&to=any#play");
    await page.keyboard.type("ai0484");
    expect([await drawn(page), await status(page)]).toEqual(["44", "Solved in 3 moves. No solution is shorter."]);
  });

  test("beyond the search, hints last as long as the player follows them", async () => {
    const page = await open("/?n=12&pegs=4#play");
    await press(page, "Hint");
    const [, hinted] = /from A to (.)/.exec(await status(page));
    await page.keyboard.type(`a${hinted}`);
    expect(await page.innerText("#play-score")).toContain("80 to go");
    await page.keyboard.type(`${hinted}${hinted === "B" ? "c" : "b"}`);
    await press(page, "Hint");
    expect(await status(page)).toContain("beyond the search");
  });
});

describe("homework", () => {
  test("the answer and the proof never show, even while the script is late", async () => {
    let release = null;
    const late = new Promise((resolve) => (release = resolve));
    const before = (page) => page.route("**/page-en.js", (route) => late.then(() => route.continue()));
    const page = await open("/?n=5#play", { before, waitUntil: "commit" });
    const spoilers = () => Promise.all(["#answer", "#why h2", ".ghost"].map((each) => page.isVisible(each)));
    await waitFor(page, "footer");
    await page.waitForFunction(() => document.styleSheets.length > 0);
    expect(await spoilers()).toEqual([false, false, false]);
    release();
    await waitFor(page, "#undo");
    expect([await spoilers(), await page.innerText("#play-score")]).toEqual([
      [false, false, false],
      "0 moves made · 31 to go at best",
    ]);
  });

  test("help=off gives nothing away in any tab", async () => {
    const page = await open("/?n=2&help=off&map=on");
    await page.keyboard.type("ac");
    expect(await page.innerText("main")).not.toMatch(/Watch|Download|Hint|Solve|to go|detour|shortest|goes first/);
    expect([await page.isVisible("#map"), await page.isVisible("#counter")]).toEqual([false, false]);
    await click(page, "#to-check");
    expect(await check(page, "A C")).toContain("Unfinished");
    expect(await page.innerText("main")).not.toMatch(/Best was|detour|away|goes first|Why it works/);
    await Promise.all([page.waitForEvent("load"), click(page, "#home")]);
    expect(await addressOf(page)).toBe("?n=3&help=off#play");
  });
});
