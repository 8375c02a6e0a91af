// A file's text twice over, without holding it where that can be helped.
import { statSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type File, rowTextsOf } from "../files.ts";

/** Each pass gives the text from its start. The first may be left before its end. */
export interface TwoPasses {
  first(): AsyncIterable<string>;
  second(): AsyncIterable<string>;
}

export function twoPassesOver(file: File, encoding: string | undefined): TwoPasses {
  const open = (): AsyncGenerator<string> => rowTextsOf(file, encoding);
  return canBeReopened(file) ? { first: open, second: open } : withCompressedCopy(open());
}

/** On some systems, `/dev/stdin` goes on from where it was left even if it is a file. */
function canBeReopened({ name, path }: File): boolean {
  try {
    return name !== "-" && !name.startsWith("/dev/") && statSync(path).isFile();
  } catch {
    // Reading it will say why.
    return false;
  }
}

function withCompressedCopy(texts: AsyncGenerator<string>): TwoPasses {
  const held: Uint8Array[] = [];
  return {
    async *first() {
      // Not `for await`, which would close the source when this pass is left.
      for (let next = await texts.next(); !next.done; next = await texts.next()) {
        // A copy, since zlib's result keeps a larger buffer alive.
        held.push(Uint8Array.from(deflateRawSync(next.value, { level: 1 })));
        yield next.value;
      }
    },
    async *second() {
      for (const bytes of held) yield inflateRawSync(bytes).toString();
      yield* texts;
    },
  };
}
