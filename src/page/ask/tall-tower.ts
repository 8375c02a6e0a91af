// A plain tower that is too tall to draw. Its first move still takes only the last digit.
import { firstMove, type Parity, parityOf } from "../../hanoi/first-move.ts";
import type { Move } from "../../hanoi/move.ts";
import { pegNamed } from "../../input/place.ts";
import { fold } from "../../input/text.ts";
import type { State } from "../state/state.ts";

export interface TallTower {
  readonly digits: string;
  readonly parity: Parity;
  /** Null if the start is the goal. */
  readonly move: Move | null;
}

/** Null unless the form's only fault is that its plain tower has too many disks. */
export function tallTowerIn({ form, error }: State): TallTower | null {
  const isTooTall = (error?.code === "out-of-range" || error?.code === "too-many-digits") && error.parameter === "n";
  const isClassic = (form.pegs || "3") === "3" && (form.rule || "classic") === "classic";
  const [from, to] = [fold(form.from ?? "") || "0", fold(form.to ?? "") || "2"].map((name) => pegNamed(name, 3));
  if (!isTooTall || !isClassic || from === undefined || to === undefined) return null;
  const digits = fold(form.n ?? "")
    .replace(/\D/g, "")
    .replace(/^0+/, "");
  const ending = BigInt(`1${digits.slice(-1)}`);
  return { digits, parity: parityOf(ending), move: firstMove(ending, from, to) };
}
