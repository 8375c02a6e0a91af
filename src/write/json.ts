/** One line of JSON. Steps and distances outgrow a double, so they travel as strings. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, (_key, member) => (typeof member === "bigint" ? String(member) : member))}\n`;
}
