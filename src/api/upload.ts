import { decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { fieldOf, isForm } from "../input/form.ts";
import { CHECK } from "../service/grading.ts";
import { httpError } from "./problem.ts";

const MAX_PARTS = 100;
/** Pieces are gathered in pages of this size, since a client may send a byte at a time. */
const PAGE_BYTES = 64 * 1024;

/** The posted text, or the part of an upload that holds it. */
export async function readUpload(request: Request): Promise<string> {
  const encoding = request.headers.get("Content-Encoding")?.trim().toLowerCase() || "identity";
  if (encoding !== "identity") {
    const detail = "The body has a Content-Encoding. Send it uncompressed.";
    throw httpError({ code: "unsupported-encoding", detail });
  }
  const bytes = await readBytes(request);
  const parts = await multipartOf(bytes, request.headers.get("Content-Type") ?? "");
  if (parts) return textOfPart(parts, request);
  const text = decodeText(bytes);
  if (isForm(text)) refuseParameters((name) => fieldOf(text, name), request);
  return text;
}

/** Memory follows the bytes that have come, not those that are declared. */
async function readBytes(request: Request): Promise<Uint8Array> {
  refuseOver(Number.parseInt(request.headers.get("Content-Length") ?? "", 10) || 0);
  const pages: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    refuseOver(size + chunk.length);
    for (let at = 0; at < chunk.length; ) {
      const filled = size % PAGE_BYTES;
      if (filled === 0) pages.push(new Uint8Array(PAGE_BYTES));
      const piece = chunk.subarray(at, at + PAGE_BYTES - filled);
      pages.at(-1)?.set(piece, filled);
      at += piece.length;
      size += piece.length;
    }
  }
  const bytes = new Uint8Array(size);
  for (const [index, page] of pages.entries())
    bytes.set(page.subarray(0, size - index * PAGE_BYTES), index * PAGE_BYTES);
  return bytes;
}

function refuseOver(size: number): void {
  if (size <= MAX_LIST_BYTES) return;
  throw httpError({ code: "body-too-large", detail: `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).` });
}

async function* chunksOf({ body }: Request): AsyncGenerator<Uint8Array, void> {
  try {
    // Cancelling would close the connection before the client has heard why.
    if (body) yield* body.values({ preventCancel: true });
  } catch {
    throw httpError({ code: "incomplete-body", detail: "The body ended early. Send it again.", parameter: "body" });
  }
}

/** Null unless the body really is multipart: the Content-Type alone decides nothing. */
async function multipartOf(bytes: Uint8Array, contentType: string): Promise<FormData | null> {
  const boundary = /^multipart\/form-data.*boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (!boundary) return null;
  // Each part becomes an object, so their number is bounded before they are parsed.
  if (decodeText(bytes).split(`--${boundary}`, MAX_PARTS + 3).length > MAX_PARTS + 2) {
    throw httpError({ code: "ambiguous-upload", detail: `The upload has over ${MAX_PARTS} parts. Send one.` });
  }
  return new Response(bytes, { headers: { "Content-Type": contentType } }).formData().catch(() => null);
}

/** The part named `moves`, or else the only file, or else the only part. */
async function textOfPart(form: FormData, request: Request): Promise<string> {
  const parts = [...form].filter(
    ([name, part]) => !isParameter(name, part) && (typeof part === "string" ? part : part.size),
  );
  refuseParameters((name) => (isParameter(name, form.get(name)) ? String(form.get(name)) : null), request);
  const named = parts.filter(([name]) => name === "moves");
  const files = parts.filter(([, part]) => typeof part !== "string");
  const candidates = [named, files, parts].find((group) => group.length > 0) ?? [];
  if (candidates.length > 1) {
    throw httpError({
      code: "ambiguous-upload",
      detail: 'The upload has several parts. Send one, or name one "moves".',
    });
  }
  const part = candidates[0]?.[1] ?? "";
  return typeof part === "string" ? part : decodeText(new Uint8Array(await part.arrayBuffer()));
}

/** A part called `list` is the list itself, unless it is a number. */
function isParameter(name: string, part: unknown): boolean {
  return Object.hasOwn(CHECK, name) && typeof part === "string" && (name !== "list" || /^\s*\d*\s*$/.test(part));
}

/** A form field such as `to` would otherwise be ignored in silence, and the wrong puzzle graded. */
function refuseParameters(field: (name: string) => string | null, request: Request): void {
  const query = new URL(request.url).searchParams;
  const parameter = Object.keys(CHECK).find((name) => field(name) && field(name) !== query.get(name));
  if (parameter) throw new InputError({ code: "misplaced-parameter", parameter });
}
