// A multipart upload. workerd's own parser refuses names without quotes, and replaces a field's invalid bytes.
import { ContentType } from "@remix-run/headers/content-type";
import { MaxPartsExceededError, type MultipartPart, parseMultipart } from "@remix-run/multipart-parser";
import { decodeText, MAX_LIST_BYTES, readEncoding } from "../input/decode.ts";
import { CHECK } from "../service/check-parameters.ts";
import { isParameter } from "../service/query.ts";
import type { PostedForm } from "./form.ts";
import { HttpError } from "./problem.ts";

const MAX_PARTS = 100;

interface Part {
  readonly name: string | undefined;
  readonly isFile: boolean;
  readonly isEmpty: boolean;
  text(): string;
}

/** `encoding` outranks the charset that a part declares. */
export function multipartForm(
  pages: Uint8Array[],
  boundary: string | undefined,
  encoding: string | undefined,
): PostedForm {
  const parts = partsIn(pages, boundary, encoding);
  return {
    field: (name) => parts.find((part) => part.name === name && !part.isFile)?.text(),
    moves: () => partOfMoves(parts)?.text() ?? "",
  };
}

function partsIn(pages: Uint8Array[], boundary: string | undefined, encoding: string | undefined): Part[] {
  try {
    if (!boundary) throw new Error("Its Content-Type has no boundary");
    const limits = { maxParts: MAX_PARTS, maxFileSize: MAX_LIST_BYTES };
    return Array.from(parseMultipart(pages, { boundary, ...limits }), (part) => partOf(part, encoding));
  } catch (error) {
    if (error instanceof MaxPartsExceededError)
      throw new HttpError(422, "ambiguous-upload", `The upload has over ${MAX_PARTS} parts. Send one.`);
    const detail = `The body is not valid multipart. ${(error as Error).message}. Send the moves alone, as text/plain.`;
    throw new HttpError(422, "invalid-multipart", detail);
  }
}

function partOf(part: MultipartPart, encoding: string | undefined): Part {
  const { charset } = ContentType.from(part.headers["content-type"] ?? null);
  const text = (): string =>
    decodeText(part.bytes, encoding ?? (charset ? readEncoding(charset, "charset") : undefined));
  return { name: part.name, isFile: part.isFile, isEmpty: part.size === 0, text };
}

/** The part named `moves`, or else the only file, or else the only part. */
function partOfMoves(all: readonly Part[]): Part | undefined {
  const isSetting = ({ name = "", isFile, text }: Part): boolean =>
    !isFile && Object.hasOwn(CHECK, name) && isParameter(CHECK, name, text());
  const parts = all.filter((part) => !part.isEmpty && !isSetting(part));
  const named = parts.filter(({ name }) => name === "moves");
  const files = parts.filter(({ isFile }) => isFile);
  const [part, other] = [named, files, parts].find((group) => group.length > 0) ?? [];
  if (other)
    throw new HttpError(422, "ambiguous-upload", 'The upload has several parts. Send one, or name one "moves".');
  return part;
}
