import type { Peg } from "../hanoi/move.ts";
import { digitsOf, MAX_DISKS, type Position } from "../hanoi/position.ts";
import { InputError } from "./error.ts";
import { fold } from "./text.ts";

/** Where the disks stand: all on one peg, or as a position says. */
export type Place = Peg | Position;

const LISTS = /^\[\[[\d,]*\](?:,\[[\d,]*\]){2,8}\]$/;

/** The peg that a name stands for, in lower case. An even number of pegs has no middle. */
export function pegNamed(name: string, pegs: number): Peg | undefined {
  const side = ["left", "middle", "right"].indexOf(name);
  const peg = side >= 0 ? (side * (pegs - 1)) / 2 : Math.max("012345678".indexOf(name), "abcdefghi".indexOf(name));
  return (side >= 0 || name.length === 1) && Number.isInteger(peg) && peg >= 0 && peg < pegs ? peg : undefined;
}

function listsIn(text: string): number[][] | undefined {
  // Spaces go only from around punctuation: "1 0" must not become disk 10.
  const tight = fold(text)
    .replace(/\s+/g, " ")
    .replace(/ ?([[\],]) ?/g, "$1");
  if (!LISTS.test(tight) || /\[,|,,|,\]/.test(tight)) return undefined;
  return tight
    .slice(2, -2)
    .split("],[")
    .map((list) => (list ? list.split(",").map(Number) : []));
}

/** The number of pegs, if the text is a position written as lists. */
export function pegsListedIn(text: string): number | undefined {
  return text.includes("[") || text.includes("［") ? listsIn(text)?.length : undefined;
}

export function readPlace(text: string, parameter: string, pegs: number): Place {
  const folded = fold(text);
  const peg = pegNamed(folded, pegs);
  if (peg !== undefined) return peg;
  if (/^(?:[0-8]+|[a-i]+)$/.test(folded)) {
    const zero = folded < "a" ? 0x30 : 0x61;
    const position = new Uint8Array(folded.length).map((_, disk) => folded.charCodeAt(folded.length - 1 - disk) - zero);
    if (position.every((each) => each < pegs)) {
      checkSize(position.length, parameter);
      return position;
    }
  }
  const stacks = listsIn(text);
  if (stacks?.length !== pegs) throw new InputError({ code: "invalid-position", parameter, text, pegs });
  return positionFromStacks(stacks, parameter);
}

export function readPeg(text: string, parameter: string, pegs = 3): Peg {
  const peg = pegNamed(fold(text), pegs);
  if (peg === undefined) throw new InputError({ code: "peg-required", parameter, text, pegs });
  return peg;
}

/** The shortest text that reads back as the same place. */
export function spellPlace(place: Place): string {
  return typeof place === "number" ? String(place) : digitsOf(place) || "0";
}

function checkSize(disks: number, parameter: string): void {
  if (disks > MAX_DISKS) throw new InputError({ code: "too-many-disks", parameter, max: MAX_DISKS });
}

function positionFromStacks(stacks: number[][], parameter: string): Position {
  const disks = stacks.flat();
  checkSize(disks.length, parameter);
  const seen = new Set<number>();
  for (const disk of disks) {
    if (seen.has(disk) && Number.isSafeInteger(disk)) throw new InputError({ code: "doubled-disk", parameter, disk });
    seen.add(disk);
  }
  const base = seen.has(0) ? 0 : 1;
  for (let disk = base; disk < base + disks.length; disk++) {
    if (!seen.has(disk)) throw new InputError({ code: "missing-disk", parameter, disk });
  }

  const position = new Uint8Array(disks.length);
  let isTopFirst: boolean | undefined;
  stacks.forEach((stack, peg) => {
    stack.forEach((disk, index) => {
      position[disk - base] = peg;
      if (index === 0) return;
      const grows = disk > (stack[index - 1] as number);
      isTopFirst ??= grows;
      if (grows !== isTopFirst) throw new InputError({ code: "stack-out-of-order", parameter, peg });
    });
  });
  return position;
}
