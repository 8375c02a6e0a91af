// The first line of a copied game, which names its puzzle and the help that it had.
import type { Help } from "./attempt.ts";

export interface Heading {
  readonly query: string;
  readonly help: Help;
}

const HEADING = /# Tower of Hanoi \?(n=[\w&=]+?)(?:&hints=(\d{1,9})&computerMoves=(\d{1,9}))?\s/;

export function headingLine({ query, help: { hints, computerMoves } }: Heading): string {
  const help = hints + computerMoves > 0 ? `&hints=${hints}&computerMoves=${computerMoves}` : "";
  return `# Tower of Hanoi ?${query}${help}\n`;
}

export function headingOf(text: string): Heading | null {
  const [, query, hints = 0, computerMoves = 0] = HEADING.exec(text) ?? [];
  return query ? { query, help: { hints: Number(hints), computerMoves: Number(computerMoves) } } : null;
}
