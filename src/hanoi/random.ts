import type { Choose } from "./rules.ts";

/** Chris Doty-Humphrey's sfc32 generator, stirred with a text. Its output is promised, so it cannot be a library's. */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  constructor(seed: string) {
    for (const character of seed) {
      this.#a ^= character.codePointAt(0) as number;
      for (let round = 0; round < 4; round++) this.#next();
    }
    for (let round = 0; round < 16; round++) this.#next();
  }

  /** From 0 up to, but not including, a bound of far less than 2^32. */
  below(bound: number): number {
    return Math.floor((this.#next() / 2 ** 32) * bound);
  }

  /** From 0 to `most`. The spare 32 bits make the remainder as good as even. */
  upTo(most: bigint): bigint {
    let bits = BigInt(this.#next());
    for (let rest = most; rest > 0n; rest >>= 32n) bits = (bits << 32n) | BigInt(this.#next());
    return bits % (most + 1n);
  }

  readonly choose: Choose = (options) => options[this.below(options.length)] as (typeof options)[number];

  #next(): number {
    const result = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
