// The HTML is made at build time only, from the page's own words.
import { type Elements, type Handles, idOf } from "./dom.ts";
import type { Prose } from "./words/prose-en.ts";
import type { Words } from "./words/words.ts";

/** One language's page. */
export interface Edition {
  readonly prose: Prose;
  readonly words: Words;
  /** The way from the page to the site's root, which may itself lie under a prefix. */
  readonly root: string;
}

/** Writes one element, with its tag and its id. */
interface Writer {
  (content?: string, attributes?: string): string;
  readonly id: string;
}

/** The build fails unless the page has each of these. */
export const NAMED_IDS = new Set<string>();

export function writersOf<Named extends Elements>(elements: Named): Record<keyof Handles<Named>, Writer> {
  const writers = Object.entries(elements).flatMap(([tag, names]) =>
    names.map((name: string) => {
      const id = idOf(name);
      NAMED_IDS.add(id);
      const opening = `${tag} id="${id}"${tag === "button" ? ' type="button"' : ""}`;
      const write = (content = "", attributes = ""): string =>
        `<${`${opening} ${attributes}`.trim()}>${tag === "input" ? "" : `${content}</${tag}>`}`;
      return [name, Object.assign(write, { id })];
    }),
  );
  return Object.fromEntries(writers);
}

const labelFor = ({ id }: Writer, label: string): string => `<label for="${id}">${label}</label>`;

export function field(input: Writer, label: string, attributes: string): string {
  return labelFor(input, label) + input("", `${attributes} autocomplete="off" autocapitalize="off" spellcheck="false"`);
}

export function choice(select: Writer, label: string, options: Iterable<readonly unknown[]>, attributes = ""): string {
  const items = [...options].map(([value, text]) => `<option value="${value}">${text}</option>`);
  return labelFor(select, label) + select(items.join(""), `${attributes} autocomplete="off"`);
}

export const tickBox = (input: Writer, label: string): string =>
  input("", 'type="checkbox" autocomplete="off"') + labelFor(input, label);

export const errorLine = (paragraph: Writer): string => paragraph("", 'class="error" aria-live="polite"');

export function heads(names: readonly string[]): string {
  return `<thead><tr>${names.map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>`;
}
