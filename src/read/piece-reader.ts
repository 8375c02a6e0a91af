// The reader for a notation that has no list in brackets.
import type { MoveBuffer } from "./buffer.ts";
import { JudgeReader } from "./judge.ts";
import type { Naming } from "./naming.ts";
import type { Notation } from "./notation.ts";
import { LinesReader, type PieceReader } from "./template.ts";

export function pieceReaderFor(notation: Notation, naming: Naming, buffer: MoveBuffer): PieceReader {
  return notation.form === "judge" ? new JudgeReader(naming, buffer) : new LinesReader(notation.move, naming, buffer);
}
