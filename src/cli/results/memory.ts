// V8 lets garbage grow to several times what is in use. With rows of many megabytes, that would be gigabytes.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A shorter row leaves too little garbage to be worth the milliseconds. */
export const LARGE_ROW_LENGTH = 2 ** 20;

type Collect = (options?: object) => void;
let collect: Collect | undefined;

/** Call it between the steps that each make a copy of a row. */
export function collectGarbageOf(length: number): void {
  if (length < LARGE_ROW_LENGTH) return;
  if (!collect) {
    // The space for new objects would otherwise grow by over 100 MB while a row of many values is parsed.
    setFlagsFromString("--semi-space-growth-factor=1");
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as Collect;
    // This kind of collection also gives back what that space has grown by already.
    collect({ type: "major", flavor: "last-resort" });
  }
  // The last match of any pattern keeps its whole text alive.
  /^/.test("");
  collect();
}
