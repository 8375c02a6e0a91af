import { chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";

/** Set it to run the page's tests in an ordinary Firefox, which is driven by WebDriver BiDi. */
const { FIREFOX_PATH } = process.env;

/** For a test that needs what only Chromium can be made to do, such as touch, turn off scripts or tell of a download. */
export const chromiumTest = test.skipIf(FIREFOX_PATH);

/**
 * Gives `open(address, contextOptions)`, where the option `before` may prepare the page. A test fails on any script
 * error, policy violation or outside request.
 */
export function useBrowser() {
  const origin = inject("origin");
  let browser = null;
  /** Contexts and pages are slow to make, so tests with equal options share a context, and pass on its idle page. */
  const contexts = new Map();
  const idlePages = new Map();
  beforeAll(async () => {
    browser = FIREFOX_PATH
      ? await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX_PATH })
      : await chromium.launch({ executablePath: inject("browserPath") });
  });
  afterAll(() => browser.close());

  return async (address, { before, waitUntil, viewport = { width: 1280, height: 800 }, ...options } = {}) => {
    const url = new URL(address, origin);
    const key = JSON.stringify(options);
    if (!contexts.has(key)) contexts.set(key, await browser.newContext({ reducedMotion: "reduce", ...options }));
    // What `before` does to a page cannot be undone, and a test of a host counts the entries of its history.
    const isShared = !before && url.origin === origin;
    const page = (isShared && idlePages.get(key)) || (await contexts.get(key).newPage());
    if (isShared) idlePages.delete(key);
    await page.setViewportSize(viewport);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // ERR_FAILED is a request that the test itself has aborted.
    page.on(
      "console",
      (message) => message.type() === "error" && !message.text().includes("ERR_FAILED") && errors.push(message.text()),
    );
    page.on("request", (request) => {
      if (![origin, url.origin].includes(new URL(request.url()).origin)) errors.push(request.url());
    });
    onTestFinished(async () => {
      await (isShared ? reset(page) : page.close());
      if (isShared) idlePages.set(key, page);
      expect(errors).toEqual([]);
    });
    await before?.(page);
    await page.goto(url.href, { waitUntil });
    return page;
  };
}

async function reset(page) {
  await page.unrouteAll();
  page.removeAllListeners("pageerror").removeAllListeners("console").removeAllListeners("request");
  await page.goto(new URL("/icon.svg", page.url()).href);
  await page.evaluate(() => sessionStorage.clear());
}

/** The position as it is drawn, read from where each disk's label stands. */
export function drawn(page, svg = "#disks") {
  return page.$$eval(`${svg} [data-disk]`, (disks) => {
    const pegs = document.querySelectorAll(".pegs button:not([hidden])").length;
    return disks
      .sort((one, other) => other.textContent - one.textContent)
      .map((disk) => Math.floor((pegs * Number.parseFloat(disk.querySelector("text").getAttribute("x"))) / 100))
      .join("");
  });
}

export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function switchLanguage(page) {
  await Promise.all([page.waitForEvent("load"), page.click("#language")]);
}

export function isInView(page, selector) {
  return page.$eval(selector, (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  });
}

/** Runs `code` in a worker before its own script, for the next `times` that it is loaded. */
export function patchWorker(page, name, code, times = 1) {
  const patch = async (route) => {
    const body = await (await fetch(route.request().url())).text();
    await route.fulfill({ contentType: "text/javascript", body: `${code};${body}` });
  };
  return page.route(`**/${name}-worker.js`, patch, { times });
}

export const status = (page) => page.innerText("#play-status");

export const addressOf = (page) => page.evaluate(() => location.search + location.hash);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The middle of an element, in the viewport. */
export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tapPegs(page, letters) {
  for (const letter of letters.replaceAll(" ", "")) {
    await page.click(`#peg-${"ABCDEFGHI".indexOf(letter)}`, { force: true });
  }
}

/** Moves as a link spells them, and as keys play them. */
export const lettersOf = (moves) => [...moves].map(({ from, to }) => "ABC"[from] + "ABC"[to]).join("");

/** Grades a text, and gives the verdict or the refusal. */
export async function check(page, text) {
  await page.fill("#list", text);
  await page.click("#check-form .primary");
  return verdict(page);
}

export async function verdict(page) {
  return (
    await page.waitForSelector("#verdict:not(:empty), #list-error:not(:empty), #other-puzzle:not([hidden])")
  ).innerText();
}

/** The name and the bytes of the file that `act` saves. */
export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}
