// A form that is sent as `moves=…&name=…`.
import { decodeText } from "../input/decode.ts";
import { encode } from "../write/body.ts";
import { HttpError } from "./problem.ts";

export interface PostedForm {
  /** The value of a field that is no file. */
  field(name: string): string | undefined;
  /** The text to grade. */
  moves(): string;
}

/** curl calls every body a form, so the text decides. */
export function isUrlEncoded(text: string, notation = ""): boolean {
  if (fieldStart(text, "moves", 0) < 0 || /\s/.test(text.trimEnd())) return false;
  // A template may itself write `moves=`, which a form would have escaped.
  if (/moves\s?=/i.test(notation)) return /moves\+?%3d/i.test(text);
  // Raw text such as moves=[[1,0,2]] keeps its columns.
  return text.includes("%") || !text.includes("[");
}

/** Only a field that is asked for is decoded, since a form may have millions. */
export function urlEncodedForm(form: string, encoding: string | undefined): PostedForm {
  const field = (name: string): string | undefined => {
    const start = fieldStart(form, name, 0);
    const end = form.indexOf("&", start);
    return start < 0 ? undefined : percentDecoded(form.slice(start, end < 0 ? undefined : end).trimEnd(), encoding);
  };
  const moves = (): string => {
    if (fieldStart(form, "moves", fieldStart(form, "moves", 0)) >= 0)
      throw new HttpError(422, "ambiguous-upload", 'The form has several fields named "moves". Send one.');
    return field("moves") ?? "";
  };
  return { field, moves };
}

/** Where the value of the next field of that name starts, or -1. */
function fieldStart(form: string, name: string, from: number): number {
  if (from === 0 && form.startsWith(`${name}=`)) return name.length + 1;
  const at = form.indexOf(`&${name}=`, from);
  return at < 0 ? -1 : at + name.length + 2;
}

const [PERCENT, PLUS, SPACE] = [0x25, 0x2b, 0x20];

/** -1 for a byte that is no hexadecimal digit. */
const digitOf = (byte = 0): number => "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase());

/** `URLSearchParams` will not do: it knows only UTF-8, and replaces invalid bytes in silence. */
function percentDecoded(value: string, encoding: string | undefined): string {
  if (!value.includes("%")) return value.replaceAll("+", " ");
  const bytes = encode(value);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const high = byte === PERCENT ? digitOf(bytes[at + 1]) : -1;
    const low = high >= 0 ? digitOf(bytes[at + 2]) : -1;
    bytes[length++] = low >= 0 ? 16 * high + low : byte === PLUS ? SPACE : byte;
    if (low >= 0) at += 2;
  }
  return decodeText(bytes.subarray(0, length), encoding);
}
