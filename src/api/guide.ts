import { FORMAT_NAMES } from "../write/formats.ts";

/** The plain-text answer to GET /api. `api` is that route's own URL. */
export function guide(api: string): string {
  return `hanoi-stream: Tower of Hanoi solutions, streamed, sought and graded.

Pegs are 0, 1, 2 (or A, B, C). Disks count from 0, the smallest, and steps from 1.
A puzzle is n (0 to 1000 disks), from (default the first peg) and to (default the last).
Both ends are a peg, or a position with one peg digit per disk, largest disk first.
Add pegs (3 to 9) or rule (classic, adjacent, cyclic) for another kind of puzzle.

Where the smallest disk goes first, in constant time:
  curl "${api}/first-move?n=7"
  curl "${api}/first-move-table?n=7"

The moves, as ${FORMAT_NAMES.join(", ")}:
  curl "${api}/moves?n=4"
  curl "${api}/moves?n=64&after=1000000000000&limit=5&format=csv"
  curl "${api}/moves?from=022&to=200"
  curl "${api}/moves?n=15&pegs=4&format=judge"
  curl "${api}/moves?n=2&rule=adjacent"

Where things stand after some moves, and the best next move:
  curl "${api}/position?n=3&after=3"
  curl "${api}/position?from=0121&format=svg"

Puzzles from a seed, each with a prompt:
  curl "${api}/puzzles?n=5&seed=class-4b&count=3&distance=12"
  curl "${api}/puzzles?n=5&from=A&to=C&notation=triples"

Grade a program's output or a model's reply (for a file, use --data-binary @moves.txt):
  curl "${api}/check?n=2" --data-binary "[[1,0,1],[2,0,2],[1,1,2]]"

Grade with nothing guessed, as judge, triples or a template such as {from}->{to}:
  curl "${api}/check?n=2&notation=judge" --data-binary "3 1 2 1 3 2 3"

Play one turn. Send its prompt to the player, and its position back as the next from:
  curl "${api}/step?from=000&to=2" --data-binary "Move disk 1 from A to C"

A body shorter than its Content-Length was cut. Resume it with curl -C -, or ask for a range:
  curl "${api}/moves?n=20" --range 1000-1999

OpenAPI 3.1:
  curl "${api}/openapi.json"
`;
}
