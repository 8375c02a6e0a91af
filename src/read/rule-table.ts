// The reader decides by tables of named rules, which are tried in the order in which they are written. The comment on a
// rule says why it is there. test/grade has, for each, a text that it catches and a text that it leaves alone.

/** A rule gives false or undefined for a subject that is not its case. */
export type RuleTable<Subject, Result = true> = Readonly<
  Record<string, (subject: Subject) => Result | false | undefined>
>;

export interface Match<Name, Result> {
  readonly name: Name;
  readonly result: Result;
}

export function firstMatch<Name extends string, Subject, Result>(
  rules: Readonly<Record<Name, (subject: Subject) => Result | false | undefined>>,
  subject: Subject,
): Match<Name, Result> | undefined {
  for (const name in rules) {
    const result = rules[name](subject);
    if (result !== false && result !== undefined) return { name, result };
  }
  return undefined;
}

export const anyMatches = <Subject>(rules: RuleTable<Subject>, subject: Subject): boolean =>
  firstMatch(rules, subject) !== undefined;
