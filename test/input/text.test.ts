import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkStream } from "../../src/grade/stream.ts";
import { taskNamed } from "../../src/grade/task.ts";
import { outcome, printed, solutionOf } from "../support/lists.ts";

const MARKS = ["\u200b", "\u00ad", "\ufeff", "\u202a", "\u{e0041}", "\x1b[m", "\x1b[1;32m", "\x1b[01;31m\x1b[K"];
const TWO = "[[1,0,1],[2,0,2],[1,1,2]]";
const WRONG = "[[1,0,1],[2,0,1],[1,1,2]]";

const PASS = { solved: true, movesRead: 3 };
const DOUBT = { solved: false, certain: false };
const ILLEGAL = { verdict: "illegal", certain: true, legalMoves: 1, movesRead: 3 };
const UNREADABLE = { code: "unreadable-line" };

const GRADES = [
  ["auto", TWO, PASS],
  ["auto", TWO.replaceAll("],", "],\n  "), PASS],
  ["auto", "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C", PASS],
  ["auto", `1: ${WRONG}`, { ...ILLEGAL, firstIllegal: { line: 1, column: 13 } }],
  ["auto", `m = ${TWO}\nm.pop()`, DOUBT],
  ["auto", `${TWO} * 2`, DOUBT],
  ["auto", TWO.slice(0, -1), DOUBT],
  ["auto", `${TWO}\nActually, skip step 2.`, DOUBT],
  ["auto", `<think>${TWO}</think>`, { code: "no-moves" }],
  ["triples", TWO.replaceAll("],", "],\n  "), PASS],
  ["triples", WRONG, ILLEGAL],
  ["triples", `${TWO} * 2`, UNREADABLE],
  ["triples", TWO.slice(0, -1), UNREADABLE],
  ["triples", `Final answer: [[1,0,2]]\n\n${TWO}`, UNREADABLE],
  ["triples", `${TWO}\n1 -> 2`, UNREADABLE],
  ["judge", "3\n1 2\n1 3\n2 3\n", PASS],
  ["{step} [Move {from}→{to}]", "1\t[Move A→B]\n2\t[Move A→C]\n3\t[Move B→C]", PASS],
];

const fullWidth = (sign) => (sign > " " && sign <= "~" ? String.fromCharCode(sign.charCodeAt(0) + 0xfee0) : sign);
const withMarks = (sign) => fc.constantFrom("", ...MARKS).map((mark) => mark + sign);
const inOddForms = (sign) => fc.constantFrom(sign, ...(sign === " " ? "\u00a0\u202f\u3000" : fullWidth(sign)));

describe.each([
  ["invisible marks and colour codes", withMarks],
  ["full-width signs and odd spaces", inOddForms],
])("%s", (_, spellingsOf) => {
  test.each(GRADES)("change no grade under %s of %j", (notation, text, expected) => {
    const written = fc.tuple(...[...text].map(spellingsOf)).map((signs) => signs.join(""));
    const isGraded = (each) => void expect(outcome(each, { n: 2, notation })).toMatchObject(expected);
    fc.assert(fc.property(written, isGraded), { seed: 1, numRuns: 20, examples: [[text]] });
  });
});

test("a move is quoted with its own signs, and without marks", () => {
  expect(outcome("Ａ→Ｂ\n\x1b[31mＡ→Ｂ\x1b[0m", { n: 2 }).firstIllegal).toMatchObject({ line: 2, text: "Ａ→Ｂ" });
});

test("JSON is not read as prose because of a mark before it, or of quotes that an editor has curled", () => {
  expect(outcome(`\u200b{"moves": ${WRONG}, "gold": ${TWO}}`, { n: 2 })).toMatchObject(ILLEGAL);
  expect(outcome(`{“answer”: “none”, “gold”: ${TWO}}`, { n: 2 })).toMatchObject({ code: "no-moves" });
});

describe("colour codes", () => {
  test("are left out of the strings of JSON too", () => {
    const green = (text) => text.replace(/./g, "\x1b[32m$&\x1b[0m");
    const reportOn = (value) => outcome(JSON.stringify(value), { n: 2 });
    expect(reportOn({ role: "assistant", content: green(TWO) })).toMatchObject(PASS);
    expect(reportOn({ moves: ["A B", "A C", "B C"].map(green) })).toMatchObject(PASS);
  });

  test.each(["judge", "{from} {to}"])("may be many, and cut in two by a stream, under %s", async (notation) => {
    const n = 16;
    const count = notation === "judge" ? `${2 ** n - 1}\n` : "";
    const text = count + printed(solutionOf(n), "\x1b[31m%g\u3000\u{e0041}%u\x1b[0m");
    const expected = { solved: true, movesRead: 2 ** n - 1 };
    expect(outcome(text, { n, notation })).toMatchObject(expected);
    const pieces = text.match(/.{1,60001}/gs);
    expect(await checkStream(pieces, taskNamed({ n, notation }))).toMatchObject(expected);
  });
});
