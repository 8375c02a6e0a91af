import { InputError } from "./error.ts";
import { fold } from "./text.ts";

export const MAX_DIGITS = 1000;

// BigInt() alone would read "" as 0 and "0x10" as 16.
const WHOLE_NUMBER = /^(?:\d+|\d{1,3}([,_ ])\d{3}(?:\1\d{3})*)$/;

export function readNumber(text: string, parameter: string): bigint {
  const folded = fold(text);
  if (!WHOLE_NUMBER.test(folded)) throw new InputError({ code: "invalid-number", parameter, text });
  const digits = folded.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  if (digits.length > MAX_DIGITS) throw new InputError({ code: "too-many-digits", parameter, max: MAX_DIGITS });
  return BigInt(digits);
}

export function inRange(min: number, max: number, value: bigint, parameter: string): number {
  if (value < min || value > max) throw new InputError({ code: "out-of-range", parameter, min, max: BigInt(max) });
  return Number(value);
}

export function atMost(max: bigint, value: bigint, parameter: string): bigint {
  if (value > max) throw new InputError({ code: "out-of-range", parameter, max });
  return value;
}
