import { expect, test } from "vitest";
import { csvLine } from "../../src/write/grade-rows.ts";

test.each([..."=+-@＝＋－＠"])("a cell that opens with %s cannot run as a formula", (sign) => {
  expect(csvLine([`${sign}A1`, ` ${sign}A1`, `A1${sign}`])).toBe(`'${sign}A1,' ${sign}A1,A1${sign}\n`);
});

test("a cell stays one cell on one line, with nothing that a terminal would obey", () => {
  expect(csvLine(['a,"b"', "c;d", "e\r\nf", "\x1b[2J\u202e", -1, null])).toBe(
    '"a,""b""","c;d",e f,\ufffd[2J\ufffd,-1,\n',
  );
});
