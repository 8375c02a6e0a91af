import { decodeText, MAX_LIST_BYTES } from "../read/decode.ts";
import { InputError } from "../read/error.ts";
import { CHECK } from "../service/parameters.ts";
import { Problem } from "./problem.ts";

/** The posted list as text, out of whatever it came wrapped in. */
export async function readUpload(request: Request): Promise<string> {
  const bytes = await readBytes(request);
  const form = await multipartOf(bytes, request.headers.get("Content-Type") ?? "");
  if (form) return unwrapJson(await textOfPart(form, request));

  const text = decodeText(bytes);
  if (!isFormEncoded(text.trimEnd())) return unwrapJson(text);
  const fields = new URLSearchParams(text.trimEnd());
  refuseParameters(fields, request);
  return unwrapJson(fields.get("moves") ?? "");
}

/** Raw text such as moves=[[1,0,2]] is no form, and is left alone so that its columns stay true. */
function isFormEncoded(text: string): boolean {
  return /(?:^|&)moves=/.test(text) && !/\s/.test(text) && (text.includes("%") || !text.includes("["));
}

/** Copies into one buffer as the body arrives, so that it is never held twice, nor beyond the limit. */
async function readBytes(request: Request): Promise<Uint8Array<ArrayBuffer>> {
  const declared = Number.parseInt(request.headers.get("Content-Length") ?? "", 10) || 0;
  refuseOver(declared);
  let bytes = new Uint8Array(Math.max(0, declared));
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    const needed = size + chunk.length;
    refuseOver(needed);
    if (needed > bytes.length) {
      const larger = new Uint8Array(Math.min(MAX_LIST_BYTES, 2 * needed));
      larger.set(bytes);
      bytes = larger;
    }
    bytes.set(chunk, size);
    size = needed;
  }
  return bytes.subarray(0, size);
}

function refuseOver(size: number): void {
  if (size <= MAX_LIST_BYTES) return;
  throw new Problem(413, "body-too-large", `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).`);
}

async function* chunksOf({ body }: Request): AsyncGenerator<Uint8Array, void> {
  try {
    // Cancelling would close the connection before the client has heard why.
    if (body) yield* body.values({ preventCancel: true });
  } catch {
    throw new Problem(400, "incomplete-body", "The body ended early. Send it again.", {
      members: { parameter: "body" },
    });
  }
}

/** Null unless the body really is multipart: the Content-Type alone decides nothing. */
async function multipartOf(bytes: Uint8Array<ArrayBuffer>, contentType: string): Promise<FormData | null> {
  if (!/^multipart\/form-data/i.test(contentType)) return null;
  return new Response(bytes, { headers: { "Content-Type": contentType } }).formData().catch(() => null);
}

/** The part named `moves`, or else the only file, or else the only part. */
async function textOfPart(form: FormData, request: Request): Promise<string> {
  refuseParameters(form, request);
  const parts = [...form].filter(
    ([name, part]) => !Object.hasOwn(CHECK, name) && (typeof part === "string" ? part : part.size),
  );
  const named = parts.filter(([name]) => name === "moves");
  const files = parts.filter(([, part]) => typeof part !== "string");
  const candidates = [named, files, parts].find((group) => group.length > 0) ?? [];
  if (candidates.length > 1) {
    throw new Problem(422, "ambiguous-upload", 'The upload has several parts. Send one, or name one "moves".');
  }
  const part = candidates[0]?.[1] ?? "";
  return typeof part === "string" ? part : decodeText(new Uint8Array(await part.arrayBuffer()));
}

/** A form field such as `to` would otherwise be ignored in silence, and the wrong puzzle graded. */
function refuseParameters(form: FormData | URLSearchParams, request: Request): void {
  const query = new URL(request.url).searchParams;
  const parameter = Object.keys(CHECK).find((name) => form.get(name) && form.get(name) !== query.get(name));
  if (parameter) throw new InputError({ code: "misplaced-parameter", parameter });
}

/** A JSON string, alone or as the one member `moves` of an object. */
function unwrapJson(text: string): string {
  const trimmed = text.trim();
  const member = /^\{\s*"moves"\s*:\s*(?=")/.exec(trimmed);
  const literal = member ? trimmed.slice(member[0].length, -1) : trimmed;
  if (!literal.startsWith('"')) return text;
  try {
    return JSON.parse(literal);
  } catch {
    return text;
  }
}
