export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As `JSON.parse`, but the NaN and Infinity that Python writes are null. */
export function parseJson(text: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    let isInString = false;
    const standard = text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
      if (token === '"') isInString = !isInString;
      return isInString || /^["\\]/.test(token) ? token : "null";
    });
    return JSON.parse(standard, reviver);
  }
}

/** Undefined for a text that is not JSON. */
export function jsonIn(text = ""): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
