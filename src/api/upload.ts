// A posted body to its text: the body itself, a form's field `moves`, or a part of an upload.
import type { Context } from "hono";
import { decodeStream, decodeText, MAX_LIST_BYTES } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { CHECK } from "../service/check-parameters.ts";
import { isParameter } from "../service/query.ts";
import { encode } from "../write/body.ts";
import { HttpError } from "./problem.ts";
import { BodyTooLarge, pagesOf } from "./request-body.ts";

const MAX_PARTS = 100;
const CR = 0x0d;

export async function readUpload(c: Context, encoding: string | undefined): Promise<string> {
  if (!/^\s*(?:identity)?\s*$/i.test(c.req.header("Content-Encoding") ?? "")) {
    const detail = "The body has a Content-Encoding. Send it uncompressed.";
    throw new HttpError(415, "unsupported-encoding", detail, { headers: { "Accept-Encoding": "identity" } });
  }
  const body = await contentWithinLimit(c.req.raw, encoding);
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

async function contentWithinLimit(request: Request, encoding: string | undefined): Promise<string | FormData> {
  try {
    return await contentOf(request, encoding);
  } catch (error) {
    if (error instanceof InputError || error instanceof HttpError) throw error;
    if (error instanceof BodyTooLarge)
      throw new HttpError(413, "body-too-large", `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).`);
    throw new HttpError(400, "incomplete-body", "The body ended early. Send it again.", { parameter: "body" });
  }
}

async function contentOf(request: Request, encoding: string | undefined): Promise<string | FormData> {
  const type = request.headers.get("Content-Type") ?? "";
  const boundary = /^multipart\/form-data.*boundary="?([^";]+)/i.exec(type)?.[1];
  if (!boundary) return (await Array.fromAsync(decodeStream(pagesOf(request), encoding))).join("");
  const bytes = await new Blob(await Array.fromAsync(pagesOf(request), (page) => page.slice())).bytes();
  return (await partsOf(bytes, type, boundary)) || decodeText(bytes, encoding);
}

/** Null for a body that is not multipart, whatever its type says. Parts become objects, so they are counted first. */
function partsOf(bytes: Uint8Array, type: string, boundary: string): Promise<FormData | null> {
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
