// The HTML is made at build time only, from the page's own words.
import type { Prose } from "./words/prose-en.ts";
import type { CheckWords } from "./words/words.ts";

/** One language's page. */
export interface Edition {
  readonly prose: Prose;
  readonly words: CheckWords;
  /** The way from the page to the site's root, which may itself lie under a prefix. */
  readonly root: string;
}

export function field(id: string, label: string, attributes: string): string {
  return `<label for="${id}">${label}</label><input id="${id}" ${attributes} autocomplete="off" autocapitalize="off" spellcheck="false">`;
}

export function selectField(id: string, label: string, options: Iterable<readonly unknown[]>, attributes = ""): string {
  const items = [...options].map(([value, text]) => `<option value="${value}">${text}</option>`);
  return `<label for="${id}">${label}</label><select id="${id}" ${attributes} autocomplete="off">${items.join("")}</select>`;
}

export const tickBox = (id: string, label: string): string =>
  `<input id="${id}" type="checkbox" autocomplete="off"><label for="${id}" id="${id}-label">${label}</label>`;

export const errorLine = (id: string): string => `<p id="${id}-error" class="error" aria-live="polite"></p>`;

export const button = (id: string, label: string, attributes = ""): string =>
  `<button id="${id}" type="button" ${attributes}>${label}</button>`;

export function heads(names: readonly string[]): string {
  return `<thead><tr>${names.map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>`;
}
