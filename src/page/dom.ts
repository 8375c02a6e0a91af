/** The page and its script are built together, so a missing element is a bug. */
export function byId<Found extends Element = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Element as Found;
}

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

export function onClick(id: string, act: () => void): void {
  const button = byId(id);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act());
}

/** A link that the page follows by itself, unless a key asks for a new tab. */
export function onFollow(id: string, act: () => void): void {
  byId(id).addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  });
}

/** For a number that is replaced more often than edited. */
export function selectOnFocus(id: string): void {
  const field = byId<HTMLInputElement>(id);
  for (const type of ["focus", "click"]) field.addEventListener(type, () => field.select());
}

export function onInput(id: string, act: (field: HTMLInputElement) => void): void {
  byId(id).addEventListener("input", () => act(byId(id)));
}

export function onSubmit(id: string, act: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** A disabled button would lose the keyboard's focus, so it is only marked. */
export function enable(id: string, isEnabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

export function show(id: string, isShown: boolean): void {
  byId(id).toggleAttribute("hidden", !isShown);
}

/** Scrolls the page no further than it must. */
export function reveal(id: string): void {
  byId(id).scrollIntoView({ block: "nearest" });
}

// The three setters leave alone what has not changed, so that a screen reader does not repeat it and the caret stays.

export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function setValue(id: string, value: string): void {
  if (byId<HTMLInputElement>(id).value !== value) byId<HTMLInputElement>(id).value = value;
}

const markups = new Map<string, string>();

/** Only for numbers and the page's own words, never for what someone typed. */
export function setMarkup(id: string, markup: string): void {
  if (markups.get(id) !== markup) byId(id).innerHTML = markup;
  markups.set(id, markup);
}

/** Explains a mistake in a field. An empty message clears it. */
export function showError(fieldId: string, message: string): void {
  setText(`${fieldId}-error`, message);
  byId(fieldId).setAttribute("aria-invalid", String(message !== ""));
}

/** Where the browser refuses, as it does on plain HTTP, the field's text is selected instead and this is false. */
export async function copyFrom(fieldId: string): Promise<boolean> {
  const field = byId<HTMLInputElement>(fieldId);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.hidden = false;
    field.focus();
    field.select();
    return false;
  }
}

export function saveUrl(name: string, url: string): void {
  create("a", { href: url, download: name }).click();
}

let savedUrl = "";

export function saveFile(name: string, content: Blob): void {
  // Nothing tells when a browser has finished saving, so a file is let go only when the next one comes.
  URL.revokeObjectURL(savedUrl);
  savedUrl = URL.createObjectURL(content);
  saveUrl(name, savedUrl);
}
