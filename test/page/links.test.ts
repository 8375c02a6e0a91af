import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, inject, onTestFinished } from "vitest";
import { recursion } from "../oracle.ts";
import {
  addressOf,
  check,
  chromiumTest,
  click,
  drawn,
  isInView,
  lettersOf,
  open,
  press,
  readAll,
  saved,
  status,
  switchLanguage,
  test,
  verdict,
  visitEach,
  waitFor,
} from "../support/browser.ts";

const origin = inject("origin");

/** To the other language, which is loaded only after the step back that `page.goBack` waits for. */
async function goBack(page) {
  const seen = () => page.evaluate(() => document.body.dataset.mode && performance.timeOrigin).catch(() => null);
  const left = await seen();
  await page.evaluate(() => history.back());
  await expect.poll(async () => ((await seen()) ?? left) !== left).toBe(true);
}

test("the links of the first release open what they did", async () => {
  const links = [
    ["/?n=4&after=8", "watch", "2111"],
    ["/?n=5#play", "play", "00000"],
    ["/?n=2&from=right&to=B#check", "check", "22"],
    ["/ja/?n=３&after=4#download", "download", "211"],
    ["/?from=[[2],[0,1],[]]&n=", "watch", "011"],
    ["/?from=abb&to=A&after=2&utm_source=x", "watch", "002"],
    ["/#why", "watch", "000"],
  ];
  const page = await visitEach(links, async (page, address, tab, position) => {
    await waitFor(page, `#${tab}`);
    expect(await drawn(page), address).toBe(position);
  });
  await expect.poll(() => readAll(page, "#why", ([why]) => Math.abs(why.getBoundingClientRect().top))).toBeLessThan(2);
});

// Every value here, and what the page said of it, was taken from version 1.1.0 in a browser.
describe("what version 1.1.0 wrote opens whole", () => {
  const played = async (page) => [await page.innerText("#play-score"), await page.innerText("#play-help")];

  test("a link's game, with a fresh start, hints, the computer's moves and an undone move", async () => {
    const page = await open("/?n=3&game=AB-_AC_abcb_.ac&map=on#play");
    expect([...(await played(page)), await status(page)]).toEqual([
      "3 moves made · 4 to go at best",
      // The computer's move that was undone has been seen, and so counts as a fourth hint.
      "Help: 4 hints and 2 moves by the computer.",
      "Hint: move disk 2 from A to C.",
    ]);
    await press(page, "Redo");
    expect([await drawn(page), await addressOf(page)]).toEqual(["211", "?n=3&game=AB-_AC_abcb_ac&map=on#play"]);
  });

  test("a stored game and a stored text", async () => {
    const stored = {
      "hanoi-stream.1.text": "円盤1をAからCへ\nA B\n",
      "hanoi-stream.1.game?n=1": `${"ABBA".repeat(2000)}_.AB`,
    };
    const script = `location.host && Object.assign(sessionStorage, ${JSON.stringify(stored)})`;
    const page = await open("/?n=1&game=kept#play", { script });
    expect(await played(page)).toEqual(["4,000 moves made · 1 to go at best", "Help: 1 hint."]);
    await press(page, "Redo");
    expect(await drawn(page)).toBe("1");
    await click(page, "#offers button:has-text('the text')");
    await verdict(page);
    expect(await page.inputValue("#list")).toBe(stored["hanoi-stream.1.text"]);
  });

  test("copied moves", async () => {
    const copied =
      "# Tower of Hanoi ?n=3&hints=3&computerMoves=2\nMove disk 0 from A to C\nMove disk 1 from A to B\nMove disk 0 from C to B\n";
    const page = await open("/?n=3#check");
    expect(await check(page, copied)).toMatch(/^Unfinished[\s\S]*Help: 3 hints and 2 moves by the computer/);
    expect(await drawn(page)).toBe("011");
  });
});

describe("nothing is remembered unasked", () => {
  test("the next pupil in a tab gets a new game, no text, and no offer of the last one's", async () => {
    const page = await open("/?n=1&help=off#play");
    await page.fill("#n", "2");
    await page.focus("#peg-0");
    await page.keyboard.type("abacbc");
    await click(page, "#to-check");
    await check(page, "A B");
    await page.goto(`${origin}/?n=1&help=off#play`);
    await page.fill("#n", "2");
    expect([await drawn(page), await page.isVisible("#offers")]).toEqual(["00", false]);
    await click(page, "#to-check");
    await waitFor(page, "#list");
    expect(await page.inputValue("#list")).toBe("");
  });

  test("a game that was left is offered by name, until it is forgotten", async () => {
    const page = await open("/?n=3#play");
    await page.keyboard.type("acab");
    await page.goto(`${origin}/`);
    expect(await drawn(page)).toBe("000");
    await press(page, "Bring back the game: 3 disks, 2 moves made");
    expect([await drawn(page), await addressOf(page)]).toEqual(["012", "?n=3&game=ACAB#play"]);
    await page.goto(`${origin}/ja/`);
    await click(page, "#more-offers summary");
    await click(page, "#forget");
    expect([await page.isVisible("#offers"), await page.evaluate(() => sessionStorage.length)]).toEqual([false, 0]);
  });
});

describe("work is kept", () => {
  test("a game and a step survive Solve, a slip in the form, a reload and the other language", async () => {
    const page = await open("/?n=5&after=30#play");
    await page.keyboard.type(lettersOf(recursion(5, 0, 2)).slice(0, 42));
    await press(page, "Undo");
    const seen = async () => [
      await drawn(page),
      await page.getAttribute("#redo", "aria-disabled"),
      await addressOf(page),
    ];
    const game = await seen();
    expect(game).toEqual(["21022", "false", expect.stringMatching(/^\?n=5&after=30&game=[A-C]{40}\.[A-C]{2}#play$/)]);
    await press(page, "Solve");
    expect(await page.isVisible("#answer")).toBe(true);
    await click(page, "#to-play");
    expect(await seen()).toEqual(game);
    for (const text of ["55", "", "5"]) await page.fill("#n", text);
    expect(await drawn(page)).toBe("00000");
    await page.goBack();
    expect(await seen()).toEqual(game);
    await page.reload();
    expect(await seen()).toEqual(game);
    await switchLanguage(page);
    expect(await seen()).toEqual(game);
  });

  test("Back and Forward go between puzzles and tabs, and lose no move", async () => {
    const page = await open("/?n=2");
    await click(page, "#n");
    await page.keyboard.type("10\n");
    await click(page, "#to-play");
    await page.keyboard.type("ab");
    const travel = async (way) => {
      await page[way]();
      return [await page.inputValue("#n"), await page.getAttribute("body", "data-mode")];
    };
    expect([await travel("goBack"), await travel("goBack"), await travel("goForward")]).toEqual([
      ["10", "watch"],
      ["2", "watch"],
      ["10", "watch"],
    ]);
    await click(page, "#to-play");
    expect(await drawn(page)).toBe("0000000001");
  });

  test("Back from the other language keeps the moves played there, but a new link opens as it is", async () => {
    const page = await open("/?n=3&game=ACAB.CA#play");
    await switchLanguage(page);
    await page.keyboard.type("cb");
    await goBack(page);
    await expect.poll(() => addressOf(page)).toBe("?n=3&game=ACABCB#play");
    expect(await page.innerText("#play-score")).toMatch(/^3 moves made/);
    await page.goto(`${origin}/?n=3&game=AC#play`);
    await page.reload();
    expect(await drawn(page)).toBe("002");
  });

  test("each visit to a field is one entry, and an empty field does not rewrite the address for ever", async () => {
    const page = await open("/");
    for (const text of ["7", "8"]) {
      await click(page, "#n");
      await page.keyboard.type(text);
      await click(page, "h1");
    }
    await page.goBack();
    expect(await page.inputValue("#n")).toBe("7");
    await page.evaluate(() => {
      window.setTimeout = () => document.body.classList.add("will-retry");
    });
    await page.fill("#n", "");
    expect([await addressOf(page), await page.locator(".will-retry").count()]).toEqual(["", 0]);
  });

  test("a game too long for a link stays in its tab, and says so elsewhere", async () => {
    const page = await open(`/?n=12&game=${lettersOf(recursion(12, 0, 2)).slice(0, 8000)}#play`);
    await page.keyboard.type(lettersOf(recursion(12, 0, 2)).slice(8000, 8002));
    expect(await addressOf(page)).toBe("?n=12&game=kept#play");
    await page.goto(`${origin}/?n=12#play`);
    await page.keyboard.type("ac");
    await page.goto(`${origin}/ja/?n=12&game=kept#play`);
    expect(await page.innerText("#play-score")).toBe("現在4,001手 · 最短であと94手");
    await page.evaluate(() => sessionStorage.setItem("hanoi-stream.1.game?n=12", "{rubbish"));
    await page.goto(`${origin}/?n=12&game=kept#play`);
    expect(await status(page)).toContain("too long for a link");
  });

  test("a list and its options survive the other language", async () => {
    const page = await open("/?n=2&pegBase=1#check");
    await check(page, "1 2\n1 3\n2 3");
    await switchLanguage(page);
    expect(await verdict(page)).toContain("最短の手順です");
    expect([await page.inputValue("#list"), await page.inputValue("#peg-base")]).toEqual(["1 2\n1 3\n2 3", "1"]);
  });

  test("the page works where storage is refused", async () => {
    const refuse = () =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    const page = await open("/?n=1#check", { script: refuse });
    expect(await check(page, "A C")).toContain("Optimal");
  });
});

test.each([
  ["?n=3&game=ACAC#play", "damaged"],
  ["?n=3&help=of#play", "“help” must be “on” or “off”"],
])("%s is not misread in silence", async (address, message) => {
  const page = await open(`/${address}`);
  expect([await status(page), await drawn(page), await addressOf(page)]).toEqual([
    expect.stringContaining(message),
    "000",
    address,
  ]);
});

describe("on another site", () => {
  async function serve(answer) {
    const server = createServer(answer).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  }

  async function hosting(html) {
    const host = await serve((_, response) => response.setHeader("Content-Type", "text/html").end(html));
    return open(host, { viewport: { width: 400, height: 600 } });
  }

  test("with game=kept an embedded game outlasts a reload of its host, and tells the host when it is solved", async () => {
    const listener = '<script>told = []; addEventListener("message", ({ data }) => told.push(data))</script>';
    const page = await hosting(
      `${listener}<iframe src="${origin}/?n=1&game=kept&embed=on#play" height="480"></iframe>`,
    );
    const act = async (...ids) => {
      for (const id of ids) await page.frameLocator("iframe").locator(`#${id}`).click();
    };
    await act("peg-0", "peg-1");
    await page.reload();
    await act("peg-1", "peg-2", "restart", "undo", "redo", "hint", "peg-0", "peg-2", "peg-2");
    await expect
      .poll(() => page.evaluate("told"))
      .toEqual([
        { type: "hanoi:solved", puzzle: "n=1", moves: 2, shortest: 1, helped: false },
        { type: "hanoi:solved", puzzle: "n=1", moves: 1, shortest: 1, helped: true },
      ]);
  });

  test("each lesson's embed starts empty, and a win is told once", async () => {
    const listener = '<script>told = 0; addEventListener("message", () => told++)</script>';
    const page = await hosting(`${listener}<iframe src="${origin}/?n=1&embed=on#play" height="480"></iframe>`);
    const inFrame = (id) => page.frameLocator("iframe").locator(`#${id}`);
    for (const id of ["peg-0", "peg-2", "undo", "redo", "undo"]) await inFrame(id).click();
    expect(await page.evaluate("told")).toBe(1);
    await inFrame("redo").click();
    await page.goto(`${page.url()}lesson-2`);
    await expect.poll(() => inFrame("play-score").innerText()).toMatch(/^0 moves made/);
    expect(await inFrame("offers").isVisible()).toBe(false);
  });

  test("an embed of 360×480 fits, and states its rule", async () => {
    const embeds = [
      ["/?n=4&map=on&embed=on#play"],
      ["/ja/?n=12&embed=on#play"],
      ["/?from=0120&to=2201&map=on&embed=on"],
    ];
    const fits = async (page, address) => {
      const size = await readAll(page, "html", ([{ scrollWidth, scrollHeight }]) => [scrollWidth, scrollHeight]);
      expect([size, await isInView(page, "#embedded-rules")], address).toEqual([[360, 480], true]);
    };
    await visitEach(embeds, fits, { viewport: { width: 360, height: 480 } });
  });

  test("the embedding code shows a compact game, and leaves its host's history, focus and scroll alone", async () => {
    const source = await open("/?n=2&to=B#download");
    await waitFor(source, "#embed");
    const page = await hosting("<br>".repeat(99) + (await source.inputValue("#embed")));
    const [frame] = page.mainFrame().childFrames();
    const entries = await page.evaluate(() => history.length);
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["BODY", 0]);
    for (const id of ["peg-0", "peg-2", "to-watch", "to-play"]) await frame.click(`#${id}`);
    expect([await drawn(frame), await frame.isVisible("#puzzle")]).toEqual(["02", false]);
    expect(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
    expect(await frame.getAttribute("#full-page", "href")).toBe("?n=2&to=1&game=AC#play");
    expect(await page.evaluate(() => history.length)).toBe(entries);
  });

  chromiumTest("under a path prefix, both languages check and save", async () => {
    const host = await serve(async ({ url }, response) => {
      if (!url.startsWith("/toys/hanoi/")) return response.writeHead(404).end();
      const answer = await fetch(origin + url.slice("/toys/hanoi".length));
      return response.setHeader("Content-Type", answer.headers.get("Content-Type")).end(await answer.text());
    });
    const page = await open(`${host}/toys/hanoi/?n=1#check`);
    await switchLanguage(page);
    expect(await check(page, "A C")).toContain("最短");
    await click(page, "#to-download");
    expect(String((await saved(page, () => click(page, "#save-judge"))).bytes)).toBe("1\n1 3\n");
    expect(await page.inputValue("#link")).toBe(`${host}/toys/hanoi/ja/?n=1`);
  });
});
