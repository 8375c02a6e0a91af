import type { Leg } from "../hanoi/leg.ts";
import type { Excerpt } from "./excerpt.ts";

// The reference encoder: one string per move. It writes short runs, and the fast writer must match it.

export function plainText(excerpt: Excerpt): string {
  const { format, count } = excerpt;
  return format.head(count) + plainLines(excerpt).slice(format.separatorLength) + format.tail(count);
}

export function plainLines({ format, start, after, count }: Excerpt): string {
  const cursor = start.clone();
  let lines = "";
  for (let step = after + 1n; step <= after + count; step++) {
    const move = cursor.nextMove() as Leg;
    cursor.pass();
    lines += format.line(String(step), move, cursor.position, cursor.rules.pegs);
  }
  return lines;
}
