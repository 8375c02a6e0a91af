import { InputError } from "./error.ts";
import { fold } from "./text.ts";

const MAX_NAME_LENGTH = 40;
const COMMA = /[,，、;]/;
/** No XML document may hold these. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;

/** A different name for each peg, left to right, split by commas or else by spaces. */
export function readPegNames(text: string, pegs: number): string[] {
  const parts = text.trim().split(COMMA.test(text) ? COMMA : /\s+/, pegs + 1);
  const names = parts.map((part) => part.trim().replace(/\s+/g, " "));
  const usable = names.filter((name) => fold(name) && name.length <= MAX_NAME_LENGTH && !NOT_TEXT.test(name));
  if (names.length === pegs && new Set(usable.map(fold)).size === pegs) return names;
  throw new InputError({ code: "invalid-names", parameter: "pegNames", text, pegs });
}
