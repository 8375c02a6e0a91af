import { describe, expect } from "vitest";
import { distancesTo } from "../oracle.ts";
import {
  addressOf,
  chromiumTest,
  click,
  drawn,
  isInView,
  open,
  press,
  readAll,
  switchLanguage,
  test,
  visitEach,
} from "../support/browser.ts";

describe("the answer", () => {
  test("names the peg, the reason and the exact count", async () => {
    const page = await open("/");
    await click(page, "#n");
    await page.keyboard.type("7");
    expect(await page.innerText("#answer")).toMatch(/right peg.*7 is odd[\s\S]*127 moves/);
    await page.fill("#n", "64");
    expect(await page.innerText("#answer")).toMatch(/middle peg.*64 is even[\s\S]*18,446,744,073,709,551,615/);
    await page.fill("#n", "0");
    expect(await page.innerText("#answer")).toContain("0 moves");
  });

  // The lengths are 3^n - 1, and terms of OEIS A005665, A005666, A007664 and A007665.
  test("is true for each rule and number of pegs, and the board shows the rule", async () => {
    const page = await open("/?n=5");
    const arrows = () => readAll(page, "#disks [data-move]", (all) => all.map(({ dataset }) => dataset.move).join(" "));
    await click(page, "#places summary");
    await page.selectOption("#rule", "adjacent");
    expect(await page.innerText("#answer")).toMatch(/middle peg[\s\S]*neighbouring[\s\S]*35 − 1 = 242 moves/);
    expect(await arrows()).toBe("AB BA BC CB");
    await page.selectOption("#rule", "cyclic");
    expect([await page.innerText("#answer"), await arrows()]).toEqual([
      expect.stringContaining("takes 163 "),
      "AB BC CA",
    ]);
    await page.fill("#to", "B");
    expect(await page.innerText("#answer")).toContain("takes 119 ");
    await page.selectOption("#pegs", "4");
    expect(await page.innerText(".errors")).toContain("needs three pegs");
    await page.selectOption("#rule", "classic");
    expect(await page.innerText("#answer")).toMatch(/can go first[\s\S]*shortest solution takes 13 /);
    expect([await addressOf(page), await arrows()]).toEqual(["?n=5&pegs=4&to=1", ""]);
    await page.selectOption("#pegs", "5");
    await page.fill("#n", "10");
    expect(await page.innerText("#answer")).toContain("best known solution takes 31 ");
    await press(page, "Go to the end");
    expect(await drawn(page)).toBe("1111111111");
  });

  test("a surprise is a whole puzzle, with its goal drawn, and stays until Plain tower", async () => {
    const page = await open("/?n=5");
    await press(page, "Surprise me");
    const query = new URL(page.url()).searchParams;
    const [from, to] = [query.get("from") ?? "0", query.get("to") ?? "2"].map((place) => place.padEnd(5, place));
    expect(await drawn(page)).toBe(from);
    expect(await drawn(page, "#goal")).toBe(/^(.)\1+$/.test(to) ? "" : to);
    expect(await page.innerText("#answer b")).toBe(String(distancesTo(to).get(from)));
    await click(page, "#places summary");
    await page.selectOption("#rule", "cyclic");
    expect(await drawn(page)).toBe(from);
    await page.reload();
    await page.fill("#n", "4");
    expect(await page.innerText(".errors")).toContain("has 5 disks, but the number of disks is 4");
    await press(page, "Plain tower");
    expect([await addressOf(page), await drawn(page)]).toEqual(["?n=4&rule=cyclic", "0000"]);
  });

  test("a tower of any height has its first move, in both languages", async () => {
    const page = await open("/");
    await page.fill("#n", "5,000");
    expect(await page.innerText("#answer")).toMatch(/middle peg.*is even[\s\S]*stop at 1,000 disks/);
    expect([await page.innerText(".errors"), await drawn(page)]).toEqual(["", ""]);
    await page.fill("#n", `${"8".repeat(2000)}7`);
    expect(await page.innerText("#answer")).toMatch(/right peg.*is odd/);
    await switchLanguage(page);
    expect(await page.innerText("#answer")).toMatch(/奇数.*右端/);
  });

  test("one click leads to the endpoint's stream, cut to what a tab can hold", async () => {
    const page = await open("/ja/?n=2");
    const follow = async () => {
      const [response] = await Promise.all([page.waitForResponse(/api\/moves/), click(page, "#stream")]);
      return response;
    };
    expect(await (await follow()).text()).toBe(
      "[[1],[0],[]] (0 -> 1)\n[[],[0],[1]] (0 -> 2)\n[[],[],[0,1]] (1 -> 2)\n",
    );
    await page.goto(new URL("/?n=64", page.url()).href);
    expect(await page.innerText("#stream-curl")).toBe(`curl "${new URL("/api/moves?n=64", page.url())}"`);
    const length = Number((await follow()).headers()["content-length"]);
    expect([length > 900_000, length <= 1_000_000]).toEqual([true, true]);
  });
});

describe("the form and the board agree", () => {
  const offered = async (page) => [await drawn(page), await page.innerText("#answer"), await page.isVisible("#run")];

  test("nothing is offered for a half-typed puzzle", async () => {
    const page = await open("/");
    for (const text of ["-1", "2.5", "x"]) {
      await click(page, "#n");
      await page.keyboard.type(text);
      expect(await offered(page), text).toEqual(["", "", false]);
      expect([await page.isVisible("#n-error"), await addressOf(page)]).toEqual([true, `?n=${text}`]);
    }
  });

  test("nothing is offered for a bad link, and the mistake is explained", async () => {
    const links = [
      ["?n=1001&pegs=4&after=5", "n", "0 to 1,000"],
      ["?n=3&to=<img src=x>", "to", "Enter a peg"],
      ["?from=[[0,0],[],[]]", "from", "disk 0 twice"],
      ["?n=3&pegs=4&rule=cyclic", "rule", "three pegs"],
      ["?pegs=4&from=012301230123", "pegs", "reaches 10 disks"],
    ];
    await visitEach(links, async (page, query, field, message) => {
      expect(await offered(page), query).toEqual(["", "", false]);
      expect(await page.innerText(`#${field}-error`)).toContain(message);
      expect(await page.getAttribute(`#${field}`, "aria-invalid")).toBe("true");
    });
  });

  test("a position sets the disks only while it stands, and a clash stays in view", async () => {
    const page = await open("/");
    await click(page, "#places summary");
    await page.locator("#from").pressSequentially("01201");
    expect([await page.inputValue("#n"), await drawn(page)]).toEqual(["5", "01201"]);
    for (const _ of "01201") await page.keyboard.press("Backspace");
    expect([await page.inputValue("#n"), await drawn(page)]).toEqual(["3", "000"]);
    await page.fill("#from", "01201");
    await page.fill("#to", "21");
    await click(page, "#places summary");
    expect([await page.isVisible("#to"), await page.inputValue("#n")]).toEqual([false, "5"]);
    expect(await page.innerText("#to-error")).toBe("The goal has 2 disks, but the start has 5.");
  });
});

test("a link with a rule or more pegs says so, and leaves Undo on a phone's screen", async () => {
  const page = await open("/?n=3&rule=cyclic#play", { viewport: { width: 375, height: 667 } });
  await expect.poll(() => isInView(page, "#undo")).toBe(true);
  expect([await page.innerText("#places-set"), await isInView(page, "#places")]).toEqual(["One way round", true]);
  await page.goto(new URL("?n=3&pegs=4&to=B", page.url()).href);
  expect(await page.innerText("#places-set")).toBe("4 pegs, goal B");
});

chromiumTest.each([
  ["/", "64"],
  ["/ja/", "１０００"],
])("without scripts, %s catches a bad number, and submits %s disks with a limit", async (path, n) => {
  const page = await open(path, { javaScriptEnabled: false });
  expect([await page.isVisible("#tools"), await page.isVisible("#answer")]).toEqual([false, true]);
  for (const text of ["1001", "2.5", "x", ""]) {
    await page.fill("#n", text);
    expect(await page.locator("#n:invalid").count(), text).toBe(1);
  }
  await page.fill("#n", n);
  const [response] = await Promise.all([page.waitForResponse(/api\/moves/), page.keyboard.press("Enter")]);
  expect(Number(response.headers()["content-length"])).toBeLessThanOrEqual(1_000_000);
  expect(await response.text()).toMatch(/^\[\[1,2,.*\],\[0\],\[\]\] \(0 -> 1\)\n/);
});

chromiumTest.each([
  ["/", /^from has 2 disks.*\n\nGo back to the form/],
  ["/ja/", /^スタートやゴールの円盤の数が/],
])("without scripts, a form on %s that is refused gets sentences", async (path, sentences) => {
  const page = await open(path, { javaScriptEnabled: false, refusals: 1 });
  await click(page, "#places summary");
  await page.fill("#from", "01");
  const [response] = await Promise.all([page.waitForResponse(/api\/moves/), page.keyboard.press("Enter")]);
  expect([response.status(), await response.text()]).toEqual([400, expect.stringMatching(sentences)]);
});
