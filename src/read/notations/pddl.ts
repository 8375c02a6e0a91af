// A planner's action: the disk, what it lies on before, and what it lies on after. Those are disks or pegs.
//
//   (move d1 d2 peg3)        step 0: MOVE D1 D2 PEG3        move disk1 disk2 p3 (1)
import { type Name, NO_COLUMNS, type Written } from "../moves.ts";

const DISK = String.raw`d(?:is[ck])?[-_]?(\d{1,4})`;
const PEG = String.raw`(?:peg|rod|pole|tower|p)?[-_]?(\d|[a-z]{1,12})`;
const THING = `(?:${DISK}|${PEG})`;
const ACTION = new RegExp(
  String.raw`\bmove[-_a-z]{0,12}[ (]+${DISK}[ ,]+${THING}[ ,]+${THING}(?=\s*(?:[),(;[]|$))`,
  "gi",
);

function nameOf(disk: string | undefined, peg = ""): Name {
  return disk ? { text: `#${Number(disk)}`, raw: `d${disk}` } : { text: peg.toLowerCase(), raw: peg };
}

export function readActions(line: string): Written[] {
  return Array.from(line.matchAll(ACTION), ({ 0: action, 1: disk, 2: under, 3: from, 4: onto, 5: to, index }) => ({
    from: nameOf(under, from),
    to: nameOf(onto, to),
    disk: Number(disk),
    columns: NO_COLUMNS,
    wording: "action",
    start: index,
    end: index + action.length,
  })).filter(({ from }) => !/^(?:from|to)$/.test(from.text));
}
