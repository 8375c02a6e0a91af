import { InputError } from "../input/error.ts";
import { fieldOf, isForm } from "../input/form.ts";
import { CHECK } from "../service/grading.ts";
import { httpError } from "./problem.ts";
import { pagesOf, refuseOver, textOf } from "./request-body.ts";

const MAX_PARTS = 100;

/** From ES2024, which workerd and Node 22 have. */
type Transferable = ArrayBuffer & { transfer(length: number): ArrayBuffer };

/** The posted text, or the part of an upload that holds it. */
export async function readUpload(request: Request): Promise<string> {
  const encoding = request.headers.get("Content-Encoding")?.trim().toLowerCase() || "identity";
  if (encoding !== "identity") {
    const detail = "The body has a Content-Encoding. Send it uncompressed.";
    throw httpError({ code: "unsupported-encoding", detail });
  }
  refuseOver(Number.parseInt(request.headers.get("Content-Length") ?? "", 10) || 0);
  const type = request.headers.get("Content-Type") ?? "";
  const boundary = /^multipart\/form-data.*boundary="?([^";]+)/i.exec(type)?.[1];
  const kept = boundary ? await multipartPages(request.body, boundary) : null;
  // The Content-Type alone decides nothing: a body that is not multipart after all is read as text.
  const form = kept && (await formOf(kept, type).catch(() => null));
  if (form) {
    // The form has its own copy, so this one is freed now and not at the next collection.
    for (const { buffer } of kept) (buffer as Transferable).transfer(0);
    return textOfPart(form, request);
  }
  const text = await textOf(kept ?? pagesOf(request.body));
  if (isForm(text)) refuseParameters((name) => fieldOf(text, name), request);
  return text;
}

/** Each part will become an object, so their number is bounded before they are parsed. */
async function multipartPages(body: ReadableStream | null, boundary: string): Promise<Uint8Array[]> {
  const pages: Uint8Array[] = [];
  const decoder = new TextDecoder();
  let [delimiters, rest] = [0, ""];
  for await (const page of pagesOf(body)) {
    pages.push(page.slice());
    const pieces = (rest + decoder.decode(page, { stream: true })).split(`--${boundary}`, MAX_PARTS + 3);
    delimiters += pieces.length - 1;
    rest = pieces.at(-1)?.slice(-boundary.length - 1) ?? "";
  }
  if (delimiters <= MAX_PARTS + 1) return pages;
  throw httpError({ code: "ambiguous-upload", detail: `The upload has over ${MAX_PARTS} parts. Send one.` });
}

/** From a stream, since a blob would be one more copy. */
function formOf(pages: readonly Uint8Array[], type: string): Promise<FormData> {
  const start = (controller: ReadableStreamDefaultController): void => {
    for (const page of pages) controller.enqueue(page);
    controller.close();
  };
  return new Response(new ReadableStream({ start }), { headers: { "Content-Type": type } }).formData();
}

/** The part named `moves`, or else the only file, or else the only part. */
async function textOfPart(form: FormData, request: Request): Promise<string> {
  const parts = [...form].filter(
    ([name, part]) => !isParameter(name, part) && (typeof part === "string" ? part : part.size),
  );
  refuseParameters((name) => form.get(name), request);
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
  return typeof part === "string" ? part : textOf(pagesOf(part.stream()));
}

/** A part called `list` or `answer` is the list itself, unless it has a value of that parameter. */
const OWN_VALUES: Readonly<Record<string, RegExp>> = { list: /^\s*\d*\s*$/, answer: /^\s*(?:any|marked)\s*$/i };

function isParameter(name: string, part: unknown): boolean {
  return Object.hasOwn(CHECK, name) && typeof part === "string" && (OWN_VALUES[name]?.test(part) ?? true);
}

/** A form field such as `to` would otherwise be ignored in silence, and the wrong puzzle graded. */
function refuseParameters(field: (name: string) => unknown, request: Request): void {
  const query = new URL(request.url).searchParams;
  const parameter = Object.keys(CHECK).find(
    (name) => field(name) && isParameter(name, field(name)) && field(name) !== query.get(name),
  );
  if (parameter) throw new InputError({ code: "misplaced-parameter", parameter });
}
