/**
 * Each element that has an id, by that id in camel case. The build makes the type from the markup itself, so a mistyped
 * name or a wrong tag is a type error.
 */
export const ui = new Proxy({} as PageElements, {
  get: (_, name: string) => document.getElementById(name.replace(/[A-Z\d]/g, (sign) => `-${sign.toLowerCase()}`)),
});

/** Children that are strings become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function createButton(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return create("button", { type: "button", className, onclick }, label);
}

export function onClick(button: Element, act: () => void): void {
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act());
}

/** A link that the page follows by itself, unless a key asks for a new tab. */
export function onFollow(link: HTMLAnchorElement, act: () => void): void {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  });
}

/** For a number that is replaced more often than edited. */
export function selectOnFocus(field: HTMLInputElement): void {
  for (const type of ["focus", "click"]) field.addEventListener(type, () => field.select());
}

export function onInput<Field extends Element>(field: Field, act: (field: Field) => void): void {
  field.addEventListener("input", () => act(field));
}

export function onSubmit(form: HTMLFormElement, act: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** A disabled button would lose the keyboard's focus, so it is only marked. */
export function enable(buttons: readonly Element[], isEnabled: boolean): void {
  for (const button of buttons) button.setAttribute("aria-disabled", String(!isEnabled));
}

export const show = (element: Element, isShown: boolean): void => void element.toggleAttribute("hidden", !isShown);

/** Scrolls the page no further than it must. */
export const reveal = (element: Element): void => element.scrollIntoView({ block: "nearest" });

// The three setters leave alone what has not changed, so that a screen reader does not repeat it and the caret stays.

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

const markups = new Map<Element, string>();

/** Only for numbers and the page's own words, never for what someone typed. */
export function setMarkup(element: Element, markup: string): void {
  if (markups.get(element) !== markup) element.innerHTML = markup;
  markups.set(element, markup);
}

/** For drawing that is costly, or that would lose the focus: it is skipped while its arguments stay the same. */
export function onlyOnChange<Values extends unknown[]>(draw: (...values: Values) => void): (...values: Values) => void {
  let last: Values | undefined;
  return (...values) => {
    if (!last || values.some((value, index) => value !== last?.[index])) draw(...values);
    last = values;
  };
}

/** Explains a mistake in a field. An empty message clears it. */
export function showError(field: Element, place: Element, message: string): void {
  setText(place, message);
  field.setAttribute("aria-invalid", String(message !== ""));
}

/** Where the browser refuses, as it does on plain HTTP, the field's text is selected instead and this is false. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return false;
  }
}

export const saveUrl = (name: string, url: string): void => create("a", { href: url, download: name }).click();

let savedUrl = "";

export function saveFile(name: string, content: Blob): void {
  // Nothing tells when a browser has finished saving, so a file is let go only when the next one comes.
  URL.revokeObjectURL(savedUrl);
  savedUrl = URL.createObjectURL(content);
  saveUrl(name, savedUrl);
}
