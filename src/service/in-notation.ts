// A solution in a declared notation, which the same parameters read back.
import type { Move } from "../hanoi/move.ts";
import type { Solution } from "../hanoi/solution.ts";
import { InputError } from "../input/error.ts";
import { plainSigns, withoutInvisible } from "../input/text.ts";
import { type Naming, namingFor, pegLabelsOf } from "../read/naming.ts";
import { readNotation } from "../read/notation.ts";
import { readsBack } from "../read/read-back.ts";
import { unlessRefused } from "../read/source.ts";
import { replyInText } from "../reply/reply.ts";
import { movesAfter } from "../write/excerpt.ts";
import { mostBytesOfMove, notationBody, notationTexts, type Spelling } from "../write/notation.ts";
import type { Download } from "./answer.ts";
import type { MOVES } from "./move-parameters.ts";
import type { Query } from "./query.ts";

const SAMPLE_MOVES = 12n;

export function inNotation(query: Query<typeof MOVES>, solution: Solution, after: bigint, count: bigint): Download {
  if (query.format) throw new InputError({ code: "conflicting-parameters", parameter: "notation", other: "format" });
  const notation = readNotation(query.notation ?? "auto");
  const naming = namingFor(solution.puzzle, notation, query);
  const invalid = (flaw: "no-placeholders" | "ambiguous"): InputError =>
    new InputError({
      code: "invalid-notation",
      parameter: "notation",
      text: notation?.text ?? "auto",
      flaw,
      placeholder: "",
    });
  if (!notation) throw invalid("no-placeholders");
  const pegs = pegLabelsOf(naming, (query.pegBase ?? notation.pegBase) !== undefined);
  const spelling = { notation, pegs, diskBase: naming.diskBase };
  if (!canBeReadBack(solution, spelling, naming)) throw invalid("ambiguous");

  const bytesOfMove = mostBytesOfMove(spelling, naming.disks, after + count);
  const headBytes = { lines: 0, list: "[]\n".length, judge: `${count}\n`.length }[notation.form];
  return {
    cacheKey: [notation.form, notation.text, pegs, naming.diskBase],
    mediaType: "text/plain",
    body: notationBody(solution, spelling, after, count),
    mostBytes: headBytes + Number(count) * bytesOfMove,
    limitWithin: (bytes) => Math.max(0, Math.floor((bytes - headBytes) / bytesOfMove)),
  };
}

/** The first moves show it. A template may also make a text that would be taken for a model's response in JSON. */
function canBeReadBack(solution: Solution, spelling: Spelling, naming: Naming): boolean {
  const { notation } = spelling;
  const count = movesAfter(solution, 0n, SAMPLE_MOVES);
  const text = withoutInvisible([...notationTexts(solution, spelling, 0n, count)].join(""));
  const moves: Move[] = [];
  for (const move of solution.moves(0n)) if (moves.push(move) === Number(count)) break;
  const reply = unlessRefused(() => replyInText(text, notation.move.literals[0]));
  return reply?.text === text && readsBack(plainSigns(text), moves, notation, naming);
}
