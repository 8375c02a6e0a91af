import { expect } from "vitest";
import { addressOf, chromiumTest, click, drawn, open, press, status, tapPegs, test } from "../support/browser.ts";

const step = async (page) => Number(await page.inputValue("#after"));

chromiumTest("steps, both ends, and a list that follows, even under a double click", async () => {
  const page = await open("/?n=3");
  const seen = [];
  for (const name of ["Step forward", "Step forward", "Step back", "Go to the end", "Go to the start"]) {
    await press(page, name);
    seen.push(await drawn(page));
  }
  expect(seen).toEqual(["002", "012", "002", "222", "000"]);
  await page.dblclick("#moves li:nth-child(5) button");
  expect(await drawn(page)).toBe("211");
  expect(await page.innerText('#moves [aria-current="step"]')).toMatch(/^4\s+disk 2: A → C/);
});

test("a tap on a peg pauses playback, and starts no game", async () => {
  const page = await open("/?n=10");
  expect(await page.innerText("#run")).toBe("Animate");
  await page.selectOption("#speed", "64");
  await press(page, "Animate");
  await expect.poll(() => step(page)).toBeGreaterThan(3);
  await tapPegs(page, "AA");
  expect([await page.innerText("#run"), await status(page)]).toEqual(["Animate", expect.stringContaining("Play")]);
  expect(await addressOf(page)).toBe(`?n=10&after=${await step(page)}`);
});

test("playback stops at the goal, and starts again from the beginning", async () => {
  const page = await open("/?n=4&to=B&after=15");
  await page.selectOption("#speed", "1");
  await press(page, "Animate");
  expect(await step(page)).toBeLessThan(15);
  await page.selectOption("#speed", "1024");
  await expect.poll(() => page.innerText("#run")).toBe("Animate");
  expect(await drawn(page)).toBe("1111");
});

test("a step beyond the end leaves the board where it was", async () => {
  const page = await open("/?n=5&after=32");
  expect([await drawn(page), await page.innerText("#after-error")]).toEqual(["00000", "Enter a number from 0 to 31."]);
  await page.fill("#after", "16");
  await page.keyboard.press("Enter");
  await click(page, "#after");
  await page.keyboard.type("32");
  expect([await drawn(page), await page.isVisible("#after-error")]).toEqual(["21111", true]);
});

test("the slider and the step field reach all of 64 disks", async () => {
  const page = await open("/?n=64");
  await page.fill("#after", "9,223,372,036,854,775,808");
  expect(await page.getAttribute("#peg-2", "aria-label")).toContain("right peg: disk 63");
  expect(await page.inputValue("#scrub")).toBe("500");
  await page.press("#scrub", "ArrowRight");
  expect(await page.inputValue("#scrub")).toBe("501");
  await page.press("#scrub", "End");
  expect(await page.inputValue("#after")).toBe("18446744073709551615");
});

test("1,000 disks play at full speed in a page of bounded size", async () => {
  const page = await open("/?n=1000");
  await page.selectOption("#speed", "1024");
  await press(page, "Animate");
  await expect.poll(() => step(page)).toBeGreaterThan(200);
  await page.fill("#after", String(2n ** 1000n / 3n));
  expect(await page.locator("#disks *").count()).toBeLessThan(150);
  await press(page, "Go to the end");
  expect(await page.getAttribute("#peg-2", "aria-label")).toMatch(/disks 0, 1, .* 999, from the top/);
});

chromiumTest("a step is animated, unless the reader asks for less motion", async () => {
  const page = await open("/");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const animations = () =>
    page.evaluate(() => {
      document.getElementById("forward").click();
      return document.getAnimations().length;
    });
  expect(await animations()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations()).toBe(0);
});
