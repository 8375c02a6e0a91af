// A text that is a web form, as curl's --data-urlencode and browsers send it: moves=A+C%0AA+B

/** Raw text such as moves=[[1,0,2]] is no form, and is left alone so that its columns stay true. */
export function isForm(text: string): boolean {
  const hasField = text.startsWith("moves=") || text.includes("&moves=");
  return hasField && !/\s/.test(text.trimEnd()) && (text.includes("%") || !text.includes("["));
}

/** Only the field that is asked for is decoded, since a form may have millions. */
export function fieldOf(form: string, name: string): string | null {
  const start = form.startsWith(`${name}=`) ? 0 : form.indexOf(`&${name}=`) + 1;
  if (!form.startsWith(`${name}=`, start)) return null;
  const end = form.indexOf("&", start);
  return new URLSearchParams(form.slice(start, end < 0 ? undefined : end).trimEnd()).get(name);
}

/** A form's moves, or any other text as it is. */
export const outOfForm = (text: string): string => (isForm(text) ? (fieldOf(text, "moves") ?? "") : text);
