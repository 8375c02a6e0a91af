// The picture of a position, with a style sheet that plays moves on it. CSS and not SMIL, because only CSS can be
// made to respect reduced motion without a script.
import type { Move } from "../hanoi/move.ts";
import { pegOf, stacksOf } from "../hanoi/position.ts";
import type { Solution } from "../hanoi/solution.ts";
import { liftedRow, MAX_ROWS, PLINTH_ROWS, rowsFor } from "./board.ts";
import { hashOf } from "./hash.ts";
import { frameFor, type PictureLabels, svgOf } from "./picture.ts";

export const MAX_ANIMATED_MOVES = 255;

/** Stands for the name of the picture, until that is known. */
const NAME = "NAME";

/** A beat is the time of one move. The start and the end are held for a few. */
const OPENING_BEATS = 1;
const CLOSING_BEATS = 3;
/** When in its beat a disk has risen, crossed and landed. */
const [RISEN, CROSSED, LANDED] = [0.25, 0.65, 0.9];

/** So many of a solution's moves after a step, played in a loop. */
export function animationOf(solution: Solution, after: bigint, count: bigint, labels: PictureLabels = {}): string {
  const { rules } = solution.puzzle;
  const { position } = solution.cursorAfter(after);
  const rest = solution.moves(after);
  const moves = Array.from({ length: Number(count) }, () => rest.next().value as Move);
  const stacks = stacksOf(position, rules.pegs);
  const moving = new Set(moves.map(({ disk }) => disk));
  // Disks that never move lie under all that do, so a tall tower's can be a plinth throughout.
  const inPlinth = stacks.map((stack) => {
    const resting = stack.filter((disk) => !moving.has(disk)).length;
    const spareRows = Math.max(0, MAX_ROWS - PLINTH_ROWS - moving.size);
    return position.length > MAX_ROWS && resting > spareRows + PLINTH_ROWS ? resting - spareRows : 0;
  });
  const heights = stacks.map(({ length }, peg) => length - (inPlinth[peg] ? inPlinth[peg] - PLINTH_ROWS : 0));
  let tallest = Math.max(...heights);
  const placed = moves.map((move) => {
    const [leaves, lands] = [(heights[move.from] as number) - 1, heights[move.to] as number];
    [heights[move.from], heights[move.to]] = [leaves, lands + 1];
    tallest = Math.max(tallest, lands + 1);
    return { ...move, leaves, lands };
  });
  const frame = frameFor(rules, rowsFor(position.length) + Math.max(0, tallest - MAX_ROWS));

  const beats = OPENING_BEATS + moves.length + CLOSING_BEATS;
  const seconds = rounded(beats * Math.max(0.4, Math.min(1, 30 / moves.length)));
  const keyframes = [...moving].map((disk) => {
    const home = { peg: pegOf(position, disk), row: placed.find((move) => move.disk === disk)?.leaves as number };
    const at = (beat: number, peg: number, row: number): string => {
      const [x, y] = [((peg - home.peg) * frame.width) / rules.pegs, ((home.row - row) * frame.height) / frame.rows];
      return `${rounded((100 * beat) / beats)}%{transform:translate(${rounded(x)}px,${rounded(y)}px)}`;
    };
    let ending = "";
    const path = placed.map(({ disk: moved, from, to, leaves, lands }, index) => {
      if (moved !== disk) return "";
      const [beat, lifted] = [OPENING_BEATS + index, liftedRow(frame)];
      ending = at(beats, to, lands);
      return (
        at(beat, from, leaves) +
        at(beat + RISEN, from, lifted) +
        at(beat + CROSSED, to, lifted) +
        at(beat + LANDED, to, lands)
      );
    });
    return `.${NAME} [data-disk="${disk}"]{animation:${NAME}-${disk} ${seconds}s ease-in-out infinite}\n@keyframes ${NAME}-${disk}{${path.join("")}${ending}}\n`;
  });
  // Pasted into a page, its style sheet is the whole page's, so it names its own picture and its own keyframes.
  const name = `hanoi-${hashOf(keyframes.join(""))}`;
  const sheet = `${keyframes.join("")}@media (prefers-reduced-motion:reduce){.${NAME} [data-disk]{animation:none}}`;
  return svgOf({ ...labels, rules, position, inPlinth }, frame, {
    name,
    remark: ` From there, ${moves.length} ${moves.length === 1 ? "move is" : "moves are"} played.`,
    style: `\n<style>\n${sheet.replaceAll(NAME, name)}\n</style>`,
  });
}

const rounded = (value: number): number => Number(value.toFixed(3));
