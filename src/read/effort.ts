import { InputError } from "../input/error.ts";

/**
 * What each slow step costs, in about the time that reading one new character takes. Lines that repeat, as a list's
 * do, cost nothing.
 */
export const COST = { reading: 24, token: 2, bracket: 2, waiting: 2, settling: 6, row: 12 } as const;

export const MAX_EFFORT = 12_000_000;

/** Bounds the work on a text whose lines never settle into a list, so that none takes more than a few seconds. */
export class Effort {
  #spent = 0;

  spend(cost: number): void {
    this.#spent += cost;
    if (this.#spent > MAX_EFFORT) throw new InputError({ code: "too-irregular", things: "text", max: MAX_EFFORT });
  }
}
