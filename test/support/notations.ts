// Random notations, and a writer for them that shares no code with src/.
import * as fc from "fast-check";

const LINES = [
  "{from} {to}",
  "{from} -> {to}",
  "{step}. {from} to {to}",
  "{disk},{from},{to}",
  "Disk {disk}: {from} => {to}",
  "Move disk {disk} from {from} to {to}",
  "Step {step}: move disk {disk} to peg {to} from peg {from}.",
  "Scheibe {disk} von {from} nach {to}",
  "円盤{disk}を{from}から{to}へ",
  "Move disk {disk} to {to}",
  "{step}) disk {disk} -> {to}",
];
const ITEMS = [
  "[{disk}, {from}, {to}]",
  "('{from}', '{to}')",
  '"{from}->{to}"',
  '{"disk": "{disk}", "from": "{from}", "to": "{to}"}',
  '{"disk": "{disk}", "to": "{to}"}',
  "('{disk}', '{to}')",
];

/** The parameters that declare each way to call the pegs, and what the pegs are then called. */
const PEGS = [
  [{}, ["A", "B", "C"]],
  [{ pegBase: 0 }, ["0", "1", "2"]],
  [{ pegBase: 1 }, ["1", "2", "3"]],
  [{ pegNames: "left,middle,right" }, ["left", "middle", "right"]],
  [{ pegNames: "oak,ash,elm" }, ["oak", "ash", "elm"]],
];

/** Gives `{ parameters, move, isList, pegs, diskName }`, where `move` is the template of one move. */
export const notations = (diskBases = [1, 0, "letters"]) =>
  fc
    .tuple(fc.constantFrom(...LINES, ...ITEMS), fc.constantFrom(...PEGS), fc.constantFrom(...diskBases))
    .map(([move, [naming, pegs], diskBase]) => {
      const isList = ITEMS.includes(move);
      const hasLetters = diskBase === "letters";
      return {
        parameters: { notation: isList ? `[${move}, ...]` : move, ...naming, ...(!hasLetters && { diskBase }) },
        move,
        isList,
        pegs,
        diskName: (disk) => (hasLetters ? "abcdefghij"[disk] : disk + diskBase),
      };
    });

/** The text of `moves`, which follow `after` earlier ones. */
export function written(moves, { move, isList, pegs, diskName }, { after = 0, separator = ", " } = {}) {
  const items = moves.map(({ disk, from, to }, index) => {
    const values = { step: after + index + 1, disk: diskName(disk), from: pegs[from], to: pegs[to] };
    return move.replace(/\{(\w+)\}/g, (_, placeholder) => values[placeholder]);
  });
  return isList ? `[${items.join(separator)}]\n` : items.map((item) => `${item}\n`).join("");
}
