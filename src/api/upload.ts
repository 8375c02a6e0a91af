// A posted body to its text: the body itself, a form's field `moves`, or a part of an upload.
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { decodeStream, decodeText, MAX_LIST_BYTES, PAGE_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { CHECK } from "../service/check-parameters.ts";
import { isParameter } from "../service/query.ts";
import { encode } from "../write/body.ts";
import { HttpError } from "./problem.ts";

const MAX_PARTS = 100;
const CR = 0x0d;

const limit = bodyLimit({ maxSize: MAX_LIST_BYTES, onError: () => new Response() });

export async function readUpload(c: Context, encoding: string | undefined): Promise<string> {
  if (!/^\s*(?:identity)?\s*$/i.test(c.req.header("Content-Encoding") ?? "")) {
    const detail = "The body has a Content-Encoding. Send it uncompressed.";
    throw new HttpError(415, "unsupported-encoding", detail, { headers: { "Accept-Encoding": "identity" } });
  }
  const body = await contentWithinLimit(c, encoding);
  if (typeof body !== "string") {
    refuseParameters(c, (name) => body.get(name));
    return textOfPart(body, encoding);
  }
  // curl calls every body a form, so the text decides. Raw text such as moves=[[1,0,2]] keeps its columns.
  const isForm =
    /(?:^|&)moves=/.test(body) && !/\s/.test(body.trimEnd()) && (body.includes("%") || !body.includes("["));
  if (!isForm) return body;
  refuseParameters(c, (name) => fieldOf(body, name, encoding));
  return fieldOf(body, "moves", encoding) ?? "";
}

async function contentWithinLimit(c: Context, encoding: string | undefined): Promise<string | FormData> {
  let content: string | FormData | undefined;
  await limit(c, async () => {
    content = await contentOf(c.req.raw, encoding);
  }).catch((error: unknown) => {
    if (error instanceof InputError || error instanceof HttpError) throw error;
    throw new HttpError(400, "incomplete-body", "The body ended early. Send it again.", { parameter: "body" });
  });
  if (content !== undefined) return content;
  throw new HttpError(413, "body-too-large", `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).`);
}

async function contentOf(request: Request, encoding: string | undefined): Promise<string | FormData> {
  const type = request.headers.get("Content-Type") ?? "";
  const boundary = /^multipart\/form-data.*boundary="?([^";]+)/i.exec(type)?.[1];
  const reader = boundary ? null : pageReaderOf(request);
  if (reader) return textOfPages(reader, encoding);
  const bytes = new Uint8Array(await request.arrayBuffer());
  return (boundary && (await partsOf(bytes, type, boundary))) || decodeText(bytes, encoding);
}

/** workerd can refill one buffer, which takes half the time of `arrayBuffer` and 38 MB less for 16 MiB. */
function pageReaderOf({ body }: Request): ReadableStreamBYOBReader | undefined {
  try {
    return "readAtLeast" in ReadableStreamBYOBReader.prototype ? body?.getReader({ mode: "byob" }) : undefined;
  } catch {
    // A host's own stream may be no byte stream.
    return undefined;
  }
}

async function textOfPages(reader: ReadableStreamBYOBReader, encoding: string | undefined): Promise<string> {
  try {
    return (await Array.fromAsync(decodeStream(pagesOf(reader), encoding))).join("");
  } catch (error) {
    // A client that is still sending would lose the answer with its connection.
    for await (const _page of pagesOf(reader));
    throw error;
  }
}

async function* pagesOf(reader: ReadableStreamBYOBReader): AsyncGenerator<Uint8Array> {
  for (let buffer = new ArrayBuffer(PAGE_BYTES); ; ) {
    const { value } = await reader.readAtLeast(PAGE_BYTES, new Uint8Array(buffer));
    if (!value?.length) return;
    yield value;
    buffer = value.buffer;
  }
}

/** Null for a body that is not multipart, whatever its type says. Parts become objects, so they are counted first. */
function partsOf(bytes: Uint8Array<ArrayBuffer>, type: string, boundary: string): Promise<FormData | null> {
  const delimiter = encode(`\r\n--${boundary}`);
  let count = 0;
  for (let at = bytes.indexOf(CR); at >= 0; at = bytes.indexOf(CR, at + 1))
    if (delimiter.every((byte, index) => bytes[at + index] === byte)) count++;
  if (count > MAX_PARTS)
    throw new HttpError(422, "ambiguous-upload", `The upload has over ${MAX_PARTS} parts. Send one.`);
  return new Response(bytes, { headers: { "Content-Type": type } }).formData().catch(() => null);
}

/** The part named `moves`, or else the only file, or else the only part. */
async function textOfPart(form: FormData, encoding: string | undefined): Promise<string> {
  const parts = [...form].filter(([name, part]) => (typeof part === "string" ? part && !isOwn(name, part) : part.size));
  const named = parts.filter(([name]) => name === "moves");
  const files = parts.filter(([, part]) => typeof part !== "string");
  const [[, part] = ["", ""], other] = [named, files, parts].find((group) => group.length > 0) ?? [];
  if (other)
    throw new HttpError(422, "ambiguous-upload", 'The upload has several parts. Send one, or name one "moves".');
  if (typeof part !== "string") return decodeText(new Uint8Array(await part.arrayBuffer()), encoding);
  // The runtime has decoded a part that is no file, and has replaced what was not UTF-8.
  if (!part.includes("\ufffd")) return part;
  throw new HttpError(422, "wrong-encoding", "The field is not valid UTF-8. Send it as a file, and give its encoding.");
}

/** Only the field that is asked for is decoded, since a form may have millions. */
function fieldOf(form: string, name: string, encoding: string | undefined): string | undefined {
  const field = new RegExp(`(?:^|&)${name}=([^&\\s]*)`).exec(form)?.[1];
  if (!field?.includes("%")) return field?.replaceAll("+", " ");
  const bytes = encode(field);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const hex =
      bytes[at] === 0x25 ? Number(`0x${String.fromCharCode(bytes[at + 1] ?? 0, bytes[at + 2] ?? 0)}`) : Number.NaN;
    bytes[length++] = hex >= 0 ? hex : bytes[at] === 0x2b ? 0x20 : (bytes[at] as number);
    if (hex >= 0) at += 2;
  }
  return decodeText(bytes.subarray(0, length), encoding);
}

const isOwn = (name: string, value: unknown): boolean => typeof value === "string" && isParameter(CHECK, name, value);

/** A form field such as `to` would otherwise be ignored in silence, and the wrong puzzle graded. */
function refuseParameters(c: Context, fieldNamed: (name: string) => unknown): void {
  for (const parameter of Object.keys(CHECK)) {
    const value = fieldNamed(parameter);
    if (value && isOwn(parameter, value) && value !== c.req.query(parameter))
      throw new InputError({ code: "misplaced-parameter", parameter });
  }
}
