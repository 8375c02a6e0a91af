// V8 lets garbage grow to several times what is in use. With rows of many megabytes, that would be gigabytes.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A shorter row leaves too little garbage to be worth the milliseconds. */
export const LARGE_ROW_LENGTH = 2 ** 20;

let collect: (() => void) | undefined;

/** Call it between the steps that each make a copy of a row. */
export function collectGarbageOf(length: number): void {
  if (length < LARGE_ROW_LENGTH) return;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as () => void;
  }
  // The last match of any pattern keeps its whole text alive.
  /^/.test("");
  collect();
}
