export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Writing a value as JSON takes a stack frame for each level. */
export const MAX_DEPTH = 500;

const BACKSLASH = 0x5c;

/** What parsing a value would take, found without parsing it. */
export interface Extent {
  /** Just after the value. 0 if it does not close. */
  readonly end: number;
  /** About how many values it holds, and how many of those are members with a name. */
  readonly values: number;
  readonly names: number;
  readonly depth: number;
}

/** Measures the list or the object that opens at `start`. It gives up, as if that did not close, past `maxValues`. */
export function measureJson(text: string, start: number, maxValues = Number.POSITIVE_INFINITY): Extent {
  let [values, names, level, depth] = [0, 0, 0, 0];
  for (let at = start; at < text.length && values <= maxValues; at++) {
    const sign = text[at];
    if (sign === '"') at = afterString(text, at) - 1;
    else if (sign === ",") values++;
    else if (sign === ":") names++;
    else if (sign === "[" || sign === "{") {
      values++;
      depth = Math.max(depth, ++level);
    } else if ((sign === "]" || sign === "}") && --level === 0) return { end: at + 1, values, names, depth };
  }
  return { end: 0, values, names, depth };
}

/** Just after the string whose opening quote is at `start`, or else the end of the text. */
export function afterString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** As `JSON.parse`, but the NaN and Infinity that Python writes are null. */
export function parseJson(text: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch (error) {
    const standard = withNulls(text);
    if (standard === text) throw error;
    return JSON.parse(standard, reviver);
  }
}

function withNulls(text: string): string {
  const pieces: string[] = [];
  // Only before a comma or a closing bracket, so that a limit on values bounds the pieces too.
  const token = /"|(?:NaN|-?Infinity)(?=\s*[,\]}])/g;
  let copied = 0;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    if (found[0] === '"') {
      token.lastIndex = afterString(text, found.index);
    } else {
      pieces.push(text.slice(copied, found.index));
      copied = token.lastIndex;
    }
  }
  return [...pieces, text.slice(copied)].join("null");
}

/** Undefined for a text that is not JSON. */
export function jsonIn(text = ""): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
