import { describe, expect } from "vitest";
import { pointOf } from "../../src/page/map/shapes.ts";
import { allPositions, neighbours, recursion } from "../oracle.ts";
import {
  addressOf,
  chromiumTest,
  click,
  drawn,
  isInView,
  open,
  press,
  readAll,
  status,
  test,
} from "../support/browser.ts";

const point = (digits) => pointOf(Uint8Array.from([...digits].reverse(), Number));
const pointsOn = async (page, name) => (await page.getAttribute(`#map .map-${name}`, "d")).split("L").length;

const onScreen = (page, digits) =>
  readAll(page, "#map", ([map], at) => new DOMPoint(...at).matrixTransform(map.getScreenCTM()).toJSON(), point(digits));

async function choose(page, digits, pointer = "mouse") {
  const { x, y } = await onScreen(page, digits);
  await (pointer === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
}

describe("the map", () => {
  test.each([1, 2, 4, 6])("for %i disks, points lie apart, and each move is one short line", (n) => {
    const spacing = 300 / (2 ** n - 1);
    const positions = allPositions(n);
    expect(new Set(positions.map((each) => point(each).map(Math.round).join())).size).toBe(3 ** n);
    for (const position of positions) {
      const [x, y] = point(position);
      for (const [nextX, nextY] of neighbours(position).map(({ next }) => point(next))) {
        expect(Math.hypot(nextX - x, nextY - y) / spacing).toBeCloseTo(1, 2);
      }
    }
  });

  test("in Watch, a point on the way is a step, and any other a new start", async () => {
    const page = await open("/?n=3&game=AB");
    await press(page, "Map");
    expect([await pointsOn(page, "way"), await page.locator("#map .map-trail").count()]).toEqual([8, 0]);
    await choose(page, "211");
    expect(await addressOf(page)).toBe("?n=3&after=4&game=AB&map=on");
    await page.keyboard.press("ArrowRight");
    expect(await drawn(page)).toBe("210");
    await choose(page, "122");
    expect([await addressOf(page), await drawn(page)]).toEqual(["?n=3&from=122&map=on", "122"]);
    await page.goBack();
    expect(await drawn(page)).toBe("210");
  });

  test("in Play, a neighbour is a move, a far point is help, and the trail leads back", async () => {
    const page = await open("/?n=3&map=on#play");
    await choose(page, "001");
    expect([await status(page), await page.innerText("#play-help")]).toEqual([expect.stringContaining("detour"), ""]);
    expect(await page.innerText("#counter-note")).toContain("left it");
    await choose(page, "022");
    expect([await drawn(page), await pointsOn(page, "trail")]).toEqual(["022", 4]);
    expect(await page.innerText("#play-help")).toBe("Help: 2 moves by the computer.");
    expect(await status(page)).toContain("The computer made 2 moves");
    await press(page, "Undo");
    expect(await addressOf(page)).toBe("?n=3&game=AB.ac*bc&map=on#play");
  });

  test("a player's own trail leads back and forward again, and stays theirs", async () => {
    const game = "ACABCBACBABCACAB";
    const page = await open(`/?n=4&game=${game}&map=on#play`);
    await choose(page, "0000");
    expect([await addressOf(page), await pointsOn(page, "undone")]).toEqual([`?n=4&game=${game}z8z&map=on#play`, 9]);
    await choose(page, "1222");
    expect([await drawn(page), await page.innerText("#play-help"), await status(page)]).toEqual([
      "1222",
      "",
      "Your game after 8 moves.",
    ]);
  });

  test("under the cyclic rule each line has an arrow, which points the way of its move", async () => {
    const page = await open("/?n=2&rule=cyclic&map=on");
    const path = await page.getAttribute("#map .map-arrows", "d");
    const tips = [...path.matchAll(/M([\d.-]+),([\d.-]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    const moves = allPositions(2).flatMap((at) =>
      neighbours(at, { pegs: 3, rule: "cyclic" }).map(({ next }) => [point(at), point(next)]),
    );
    expect(tips.length).toBe(moves.length);
    for (const [[x, y], [toX, toY]] of moves) {
      const ahead = [x + 0.58 * (toX - x), y + 0.58 * (toY - y)];
      expect(tips.some(([tipX, tipY]) => Math.hypot(tipX - ahead[0], tipY - ahead[1]) < 2)).toBe(true);
    }
  });

  chromiumTest("on a phone, a tap on a dense map zooms in until its points can be chosen", async () => {
    const page = await open("/?n=6&map=on#play", { hasTouch: true, viewport: { width: 375, height: 900 } });
    await choose(page, "000000", "finger");
    const [here, next] = [await onScreen(page, "000000"), await onScreen(page, "000002")];
    expect(Math.hypot(here.x - next.x, here.y - next.y)).toBeGreaterThan(24);
    await choose(page, "000002", "finger");
    await expect.poll(() => addressOf(page)).toBe("?n=6&game=AC&map=on#play");
    await press(page, "Show the whole map");
    expect((await onScreen(page, "222222")).x).toBeLessThan(375);
  });
});

test("the counter's rising digit is the disk that moves, in binary and in ternary", async () => {
  const page = await open("/?n=3&map=on");
  const counter = () =>
    readAll(page, "#counter", ([all]) => [
      [...all.querySelectorAll("b, mark")].map((digit) => digit.textContent).join(""),
      Number(all.querySelector("mark + svg").textContent),
    ]);
  for (const [index, { disk }] of [...recursion(3, 0, 2)].entries()) {
    await page.fill("#after", String(index + 1));
    expect(await counter()).toEqual([(index + 1).toString(2).padStart(3, "0"), disk]);
  }
  await click(page, "#places summary");
  await page.selectOption("#rule", "adjacent");
  await page.fill("#after", "15");
  expect([await counter(), await pointsOn(page, "way")]).toEqual([["120", 1], 27]);
  await page.fill("#n", "7");
  expect([await page.isVisible("#map"), await page.innerText("#map-note")]).toEqual([
    false,
    "The map is drawn for 1 to 6 disks.",
  ]);
});

describe("the article", () => {
  const goals = (page) =>
    readAll(page, "#descent .goal", (tags) => tags.map((tag) => tag.closest("td").cellIndex - 1).join(""));

  chromiumTest.each([
    ["/", ["induction", "Sierpiński", "ternary"], "right", "middle"],
    ["/ja/", ["帰納法", "シェルピンスキー", "3進法"], "右端", "中央"],
  ])("%s holds the whole argument without scripts", async (path, topics, odd, even) => {
    const page = await open(path, { javaScriptEnabled: false });
    const text = await page.innerText("#why");
    for (const part of ["a(n) = 2a(n − 1) + 1", ...topics]) expect(text).toContain(part);
    expect(text.match(/(?<=0 → \d\t).*/g)).toEqual([odd, even, odd, even, odd, even, odd]);
    expect(await goals(page)).toBe("212");
  });

  test("the link to the proof only scrolls, and the figure says when it is not the puzzle above", async () => {
    const page = await open("/?n=3&rule=adjacent&to=B");
    expect(await page.innerText("#descent-note")).toContain("classic rule");
    await page.selectOption("#descent-disks", "8");
    expect(await addressOf(page)).toBe("?n=8&rule=adjacent&to=1");
    await click(page, "#places summary");
    await page.selectOption("#rule", "classic");
    expect(await page.isVisible("#descent-note")).toBe(false);
    await press(page, "Animate");
    await click(page, "#answer a");
    expect([await page.innerText("#run"), await isInView(page, "#proof")]).toEqual(["Pause", true]);
    await click(page, "#to-download");
    await click(page, "#answer a");
    expect(await page.getAttribute("body", "data-mode")).toBe("download");
  });

  test("the answer links to the proof, whose figure is in step with the form", async () => {
    const page = await open("/?n=5&to=B");
    await page.getByRole("link", { name: "proof" }).click();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(800);
    for (let level = 2; level < 5; level++) await press(page, "Go down a level");
    expect([await goals(page), await page.innerText("#descent-caption")]).toEqual([
      "12121",
      expect.stringContaining("middle peg"),
    ]);
    await page.selectOption("#descent-disks", "1");
    expect([await goals(page), await drawn(page)]).toEqual(["1", "0"]);
    await page.fill("#n", "64");
    for (let level = 2; level < 6; level++) await press(page, "Go down a level");
    expect(await page.innerText("#descent-caption")).toMatch(/63 swaps.*right peg/);
    await press(page, "Show the map by the board");
    expect([await page.isVisible("#map"), await drawn(page)]).toEqual([true, "0000"]);
  });
});
