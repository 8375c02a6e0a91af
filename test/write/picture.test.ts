import { expect, test } from "vitest";
import { rulesFor } from "../../src/hanoi/variants.ts";
import { pictureOf } from "../../src/write/picture.ts";
import { allPositions } from "../oracle.ts";

const picture = (digits, pegs = 3, rule = "classic") =>
  pictureOf(rulesFor(rule, pegs), Uint8Array.from([...digits].reverse(), Number));

/** Each disk's bar and label, largest disk first. */
function disksIn(svg) {
  const shape = /<rect x="([\d.]+)" y="([\d.]+)" width="([\d.]+)"[^>]*\/><text[^>]*>(\d+)</g;
  return [...svg.matchAll(shape)]
    .map(([, x, y, width, label]) => ({ centre: +x + width / 2, y: +y, width: +width, label: +label }))
    .sort((one, other) => other.label - one.label);
}

test.each([...allPositions(3).map((digits) => [digits, 3]), ["30213", 4], ["876543210088", 9]])(
  "%s on %i pegs has each disk over its peg's name, and above any larger one there",
  (digits, pegs) => {
    const svg = picture(digits, pegs);
    const names = [...svg.matchAll(/<text x="([\d.]+)"[^>]*>\d · [A-I]</g)].map(([, x]) => +x);
    const disks = disksIn(svg);
    expect(names).toHaveLength(pegs);
    expect(disks.map(({ centre }) => names.findIndex((x) => Math.abs(x - centre) < 1)).join("")).toBe(digits);
    disks.forEach((disk, index) => {
      if (index > 0) expect(disk.width).toBeLessThan(disks[index - 1].width);
      const under = disks[digits.slice(0, index).lastIndexOf(digits[index])];
      if (under) expect(disk.y).toBeLessThan(under.y);
    });
  },
);

test("the title tells the position", () => {
  expect(picture("011")).toContain(
    "<title>Tower of Hanoi with 3 disks, listed from the top. Peg A: 2. Peg B: 0, 1. Peg C: empty.</title>",
  );
});

test.each([
  ["classic", ""],
  ["adjacent", "AB BA BC CB"],
  ["cyclic", "AB BC CA"],
])("the %s rule has the arrows %j", (rule, arrows) => {
  const drawn = [...picture("00", 3, rule).matchAll(/data-move="(..)"/g)];
  expect(drawn.map(([, move]) => move).join(" ")).toBe(arrows);
});

test.each([
  [3, 12_000],
  [9, 32_000],
])("1,000 disks on %i pegs are all drawn or counted, in under %i bytes", (pegs, bytes) => {
  const svg = picture(Array.from({ length: 1000 }, (_, disk) => disk % pegs).join(""), pegs);
  const counted = [...svg.matchAll(/>\+(\d+)</g)].reduce((sum, [, count]) => sum + Number(count), 0);
  expect(disksIn(svg).length + counted).toBe(1000);
  expect(svg.length).toBeLessThan(bytes);
});

test("a picture needs no style sheet, script or percentage, which slide programs drop", () => {
  for (const digits of ["", "0", "0120"]) expect(picture(digits, 3, "cyclic")).not.toMatch(/style|script|%|NaN/);
});
