// What a game is made of, and its spelling in a link. docs/page.md states that spelling.
import { letterOf, type Peg } from "../../hanoi/move.ts";

export interface PlayedMove {
  readonly kind: "move";
  readonly from: Peg;
  readonly to: Peg;
  readonly byComputer: boolean;
}

/** A move, or a return along the trail by some moves. */
export type GameStep = PlayedMove | { readonly kind: "return"; readonly moves: number };

/**
 * One action, which one Undo takes back. `replacedHints` counts the help among the undone entries whose place it took,
 * since help cannot be unseen.
 */
export type GameEntry =
  | { readonly kind: "hint" }
  | { readonly kind: "restart"; readonly replacedHints: number }
  | { readonly kind: "steps"; readonly replacedHints: number; readonly steps: readonly GameStep[] };

/** The entries from `cursor` on have been undone. */
export interface GameRecord {
  readonly entries: readonly GameEntry[];
  readonly cursor: number;
}

export function gameText({ entries, cursor }: GameRecord): string {
  const texts = entries.map(entryText);
  return (cursor < entries.length ? texts.toSpliced(cursor, 0, ".") : texts).join("");
}

function entryText(entry: GameEntry): string {
  if (entry.kind === "hint") return "_";
  return `${entry.replacedHints || ""}${entry.kind === "restart" ? "-" : entry.steps.map(stepText).join("*")}`;
}

function stepText(step: GameStep): string {
  if (step.kind === "return") return `z${step.moves}z`;
  const letters = letterOf(step.from) + letterOf(step.to);
  return step.byComputer ? letters.toLowerCase() : letters;
}

const TOKEN = /(\*?)([1-9]\d{0,5})?([-_.]|[A-I]{2}|[a-i]{2}|z[1-9]\d{0,5}z)/gy;

/** Null for a text that is not a game's exact spelling. Its moves may still be illegal. */
export function gameFromText(text: string): GameRecord | null {
  const entries: GameEntry[] = [];
  let steps: GameStep[] = [];
  let cursor: number | undefined;
  for (const [, joined, count, sign = ""] of text.matchAll(TOKEN)) {
    const replacedHints = Number(count ?? 0);
    if (sign === ".") cursor = entries.length;
    else if (sign === "_") entries.push({ kind: "hint" });
    else if (sign === "-") entries.push({ kind: "restart", replacedHints });
    else if (joined) steps.push(stepFromText(sign));
    else {
      steps = [stepFromText(sign)];
      entries.push({ kind: "steps", replacedHints, steps });
    }
  }
  const game = { entries, cursor: cursor ?? entries.length };
  return gameText(game) === text ? game : null;
}

function stepFromText(text: string): GameStep {
  if (text.startsWith("z")) return { kind: "return", moves: Number(text.slice(1, -1)) };
  const pegAt = (index: number): Peg => "abcdefghi".indexOf(text.charAt(index).toLowerCase());
  return { kind: "move", from: pegAt(0), to: pegAt(1), byComputer: text >= "a" };
}
