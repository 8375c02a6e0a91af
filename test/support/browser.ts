import { chromium, firefox } from "playwright-core";
import { expect, inject, onTestFinished, test as plainTest } from "vitest";

/** Set it to run the page's tests in an ordinary Firefox, which is driven by WebDriver BiDi. */
const { FIREFOX_PATH } = process.env;

// Each load is a third cheaper with one frame for all of them, no GPU process, and no web pages in the browser's own
// toolbar. The two lists replace Playwright's, so they also name what keeps Chrome off the network.
const FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--enable-features=RenderDocument:level/crashed-frame,SkipListAccountsWithoutGaiaCookies",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,SpareRendererForSitePerProcess,PaintHolding,OptimizationHints,Translate,MediaRouter,AutofillServerCommunication,HttpsUpgrades",
];

const DESKTOP = { width: 1280, height: 800 };

let browser = null;
/** Contexts and pages are slow to make, so tests with equal options share a context, and pass on its idle page. */
const contexts = new Map();
const idlePages = new Map();

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
async function withBrowser({}, use) {
  browser = FIREFOX_PATH
    ? await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX_PATH })
    : await chromium.launch({ executablePath: inject("browserPath"), args: FLAGS });
  await use(browser);
  await browser.close();
}

/** A test that may `open` a page. One browser serves all the files that a worker runs. */
export const test = plainTest.extend({ browser: [withBrowser, { scope: "worker", auto: true }] });

/** For a test that needs what only Chromium can be made to do, such as touch, turn off scripts or tell of a download. */
export const chromiumTest = test.skipIf(FIREFOX_PATH);

/**
 * The option `before` may add routes and listeners, `script` runs before each document's own, `refusals` is how many
 * requests are to get a 400, and the rest are a context's.
 * A test fails on any script error, policy violation or outside request.
 */
export async function open(address, { before, script, refusals = 0, waitUntil, viewport = DESKTOP, ...options } = {}) {
  const origin = inject("origin");
  const url = new URL(address, origin);
  const key = JSON.stringify(options);
  if (!contexts.has(key)) contexts.set(key, await browser.newContext({ reducedMotion: "reduce", ...options }));
  // A script cannot be taken back, and a test of a host counts the entries of its history.
  const isShared = !script && url.origin === origin;
  const page = (isShared && idlePages.get(key)) || (await contexts.get(key).newPage());
  if (isShared) idlePages.delete(key);
  await page.setViewportSize(viewport);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // ERR_FAILED is a request that the test itself has aborted.
  page.on(
    "console",
    (message) =>
      message.type() === "error" &&
      !message.text().includes("ERR_FAILED") &&
      errors.push(`${message.text()} ${message.location().url}`),
  );
  page.on("request", (request) => {
    if (![origin, url.origin].includes(new URL(request.url()).origin)) errors.push(request.url());
  });
  onTestFinished(async () => {
    await (isShared ? reset(page) : page.close());
    if (isShared) idlePages.set(key, page);
    expect(errors).toEqual(Array(refusals).fill(expect.stringContaining("status of 400")));
  });
  if (script) await page.addInitScript(script);
  await before?.(page);
  await page.goto(url.href, { waitUntil });
  return page;
}

/** Cheaper than leaving the page. It can store nothing more, and from another path the next address is loaded afresh. */
async function reset(page) {
  await page.unrouteAll();
  for (const event of ["pageerror", "console", "request", "response"]) page.removeAllListeners(event);
  await page.evaluate(() => {
    sessionStorage.clear();
    history.replaceState(null, "", "/idle");
    Storage.prototype.setItem = history.replaceState = history.pushState = () => {};
  });
}

/** Opens each address in turn, in one page. */
export async function visitEach(rows, visit, options = {}) {
  let page = null;
  for (const [address, ...rest] of rows) {
    if (page) await page.goto(new URL(address, inject("origin")).href);
    page ??= await open(address, options);
    await visit(page, address, ...rest);
  }
  return page;
}

/**
 * Like `page.$$eval`, which would load Playwright's selector engine into each document a second time.
 * `read` is sent as text, so `value` is all that it may use from outside.
 */
export function readAll(page, selector, read, value) {
  return page.evaluate(
    `(${read})([...document.querySelectorAll(${JSON.stringify(selector)})], ${JSON.stringify(value)})`,
  );
}

export const waitFor = (page, selector) => page.locator(selector).first().waitFor();

/** The position as it is drawn, read from where each disk's label stands. */
export function drawn(page, svg = "#disks") {
  return readAll(page, `${svg} [data-disk]`, (disks) => {
    const pegs = document.querySelectorAll(".pegs button:not([hidden])").length;
    return disks
      .sort((one, other) => other.textContent - one.textContent)
      .map((disk) => Math.floor((pegs * Number.parseFloat(disk.querySelector("text").getAttribute("x"))) / 100))
      .join("");
  });
}

export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function switchLanguage(page) {
  await Promise.all([page.waitForEvent("load"), click(page, "#language")]);
}

export function isInView(page, selector) {
  return readAll(page, selector, ([element]) => {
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

/**
 * A real click on an element, once it shows. It does not first watch two frames for movement, as nothing is animated.
 * Whatever covered the element would get the click.
 */
export const click = (page, selector) => page.locator(selector).filter({ visible: true }).click({ force: true });

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click({ force: true });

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

export const SOLVED = "A B\nA C\nB C\n";
export const TWO_LISTS = `${SOLVED}\nAgain:\n\nA C\nA B\nC B\n`;
export const PICTURE = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

/** Grades a text, and gives the verdict or the refusal. */
export async function check(page, text) {
  await page.fill("#list", text);
  await click(page, "#check-form .primary");
  return verdict(page);
}

export function verdict(page) {
  return page.innerText("#verdict:not(:empty), #list-error:not(:empty), #other-puzzle:not([hidden])");
}

/** The name and the bytes of the file that `act` saves. */
export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}
