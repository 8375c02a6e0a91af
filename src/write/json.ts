/** A value as JSON holds it. */
export type Json<Value> = Value extends bigint
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Json<Value[Key]> }
    : Value;

/** One line of JSON. Steps and distances outgrow a double, so they travel as strings. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, (_key, member) => (typeof member === "bigint" ? String(member) : member))}\n`;
}
