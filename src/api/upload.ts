// A posted body to its text: the body itself, a form's field `moves`, or a part of an upload.
import { ContentType } from "@remix-run/headers/content-type";
import { decodeStream, MAX_LIST_BYTES, readEncoding } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { withoutInvisible } from "../input/text.ts";
import { CHECK } from "../service/check-parameters.ts";
import { isParameter, type Query } from "../service/query.ts";
import { isUrlEncoded, type PostedForm, urlEncodedForm } from "./form.ts";
import { multipartForm } from "./multipart.ts";
import { HttpError } from "./problem.ts";
import { BodyTooLarge, pagesOf } from "./request-body.ts";

const OPENS_MULTIPART = /^\s{0,4}--\S{1,70}\r?\nContent-(?:Disposition|Type):/i;

/** The grader would take out invisible marks too, but its caller would then hold one more copy of a large text. */
export async function readUpload(request: Request, query: Query<typeof CHECK>): Promise<string> {
  return withoutInvisible(await postedText(request, query));
}

async function postedText(request: Request, query: Query<typeof CHECK>): Promise<string> {
  const { headers, url } = request;
  if (!["", "identity"].includes(headers.get("Content-Encoding")?.trim().toLowerCase() ?? "")) {
    const detail = "The body has a Content-Encoding. Send it uncompressed.";
    throw new HttpError(415, "unsupported-encoding", detail, { headers: { "Accept-Encoding": "identity" } });
  }
  const { mediaType, boundary, charset } = ContentType.from(headers.get("Content-Type"));
  const encoding = query.encoding ?? (charset ? readEncoding(charset, "charset") : undefined);
  const pages = pagesOf(request);
  if (mediaType?.toLowerCase().startsWith("multipart/")) {
    const copies = await whole(Array.fromAsync(pages, (page) => page.slice()));
    return movesIn(multipartForm(copies, boundary, query.encoding), url);
  }
  const text = (await whole(Array.fromAsync(decodeStream(pages, encoding)))).join("");
  if (OPENS_MULTIPART.test(text))
    throw new HttpError(422, "invalid-multipart", "The body is multipart, but its Content-Type does not say so.");
  return isUrlEncoded(text, query.notation) ? movesIn(urlEncodedForm(text, encoding), url) : text;
}

/** Says why a body could not be read to its end. */
async function whole<Content>(reading: Promise<Content>): Promise<Content> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof BodyTooLarge)
      throw new HttpError(413, "body-too-large", `The body may be at most 16 MiB (${MAX_LIST_BYTES} bytes).`);
    throw new HttpError(400, "incomplete-body", "The body ended early. Send it again.", { parameter: "body" });
  }
}

/** A form field such as `to` would otherwise be ignored in silence, and the wrong puzzle graded. */
function movesIn(form: PostedForm, url: string): string {
  const { searchParams } = new URL(url);
  for (const parameter of Object.keys(CHECK)) {
    const value = form.field(parameter);
    if (value && isParameter(CHECK, parameter, value) && value !== searchParams.get(parameter))
      throw new InputError({ code: "misplaced-parameter", parameter });
  }
  return form.moves();
}
