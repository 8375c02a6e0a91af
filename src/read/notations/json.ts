// Any JSON or JSON Lines that holds moves, or a reply with moves in it. It is walked in place, so that moves keep
// their lines and columns, and millions of them never become objects.
//
//   {"moves": [{"from": "A", "to": "C"}]}        {"choices": [{"message": {"content": "A C\nA B\n…"}}]}
import { InputError } from "../error.ts";
import { Findings } from "../findings.ts";
import type { Run } from "../run.ts";
import { BracketReader, endOfItem } from "./brackets.ts";
import { isOurObject } from "./fields.ts";
import type { Pegs } from "./sentence.ts";

const BETWEEN = /(?:[\s,:]|true|false|null|-?\d[\d.eE+-]{0,400}){0,1000}/y;
/** Members that hold the question or the model's thoughts, and not its answer. */
const NO_ANSWER = /^(?:prompt|question|input|instructions?|system|reasoning.*|thinking|thoughts?|signature)$/i;
/** A row has a puzzle's `from` and `to`, which are no move. */
const ROW = /"(?:prompt|question|metadata)"\s*:|"(?:text|answer|reply|response|completion|output)"\s*:\s*"/;
const ROW_KEY = /^(?:n|prompt|question|metadata|model)$/;
const MAX_STRINGS = 1_000_000;

/** The lists in the document, or else the text that its strings hold. Null if it is no JSON. */
export function readJson(text: string, pegs: Pegs): Findings | string | null {
  const opening = /^\s*([[{"])/.exec(text);
  if (!opening) return null;
  const findings = new Findings(text, pegs);
  const brackets = new BracketReader(findings);
  const strings: string[] = [];
  const rows = new Rows(opening[1] === "[" ? 2 : 1);
  let objects: Run | undefined;
  let [depth, key, isAsked, values] = [0, "", false, 0];

  for (let at = 0; at < text.length; ) {
    BETWEEN.lastIndex = at;
    BETWEEN.test(text);
    const start = BETWEEN.lastIndex;
    const sign = text.charAt(start);
    const isStuck = start === at;
    at = start + 1;
    if (depth === 0 && /[[{"]/.test(sign) && values++ > 0 && opening[1] !== "{") return null;
    if (sign === '"') {
      at = endOfString(text, start);
      const string = at > 0 ? parsed(text.slice(start, at)) : null;
      if (string === null) return null;
      if (/^\s*:/.test(text.slice(at, at + 20))) {
        key = string;
        rows.meetKey(key, depth);
      } else if (key === "role") isAsked = /^(?:user|system|developer)$/.test(string);
      else if (
        !isAsked &&
        !NO_ANSWER.test(key) &&
        (depth === 0 || /\s|->|→|^[A-I]{2}$|[[(,]/.test(string)) &&
        strings.length < MAX_STRINGS
      ) {
        strings.push(string);
        rows.meetAnswer(string.includes("\n") || string.includes("[["));
      }
    } else if (sign === "[" && brackets.kindAt(start) && !NO_ANSWER.test(key) && !holdsRow(text, start + 1)) {
      at = brackets.read(start, brackets.kindAt(start) ?? "moves", {
        answer: /answer|^moves$/i.test(key) ? start + 1 : 0,
      });
      rows.meetAnswer(true);
    } else if (sign === "{" && movesAt(start)) {
      at = endOfItem(text, start);
    } else if (sign === "[" || sign === "{") {
      if (++depth === rows.depth && sign === "{") {
        rows.begin();
        rows.meetAnswer(holdsRow(text, start));
      }
    } else if (sign === "]" || sign === "}") {
      if (--depth < 0) return null;
    } else if (sign !== "") {
      if (isStuck) return null;
      at = start;
    }
  }

  /** Objects outside any list, as in JSON Lines, are a run of their own. */
  function movesAt(start: number): boolean {
    const end = endOfItem(text, start);
    const move = end > 0 ? brackets.moveIn({ start, end }) : null;
    if (!move || (!objects && !isOneMove(text.slice(start, end)))) {
      if (objects && depth === 0)
        objects.fault ??= /"from/.test(text.slice(start, end || undefined))
          ? { start, end: end || text.length }
          : undefined;
      return false;
    }
    objects ??= findings.open("lines", start, {});
    objects.isOurs ||= objects.count === 0 && isOurObject(text.slice(start, end));
    objects.add(move, start, move.disk);
    return true;
  }

  if (rows.areSeveral()) throw new InputError({ code: "several-rows" });
  if (findings.runs.some(({ count, fault }) => count > 0 || fault)) return depth === 0 || !objects ? findings : null;
  return depth === 0 && strings.length > 0 ? strings.join("\n") : null;
}

/** An object that wraps a list or a reply is not itself a move, whatever its keys. */
function isOneMove(object: string): boolean {
  return (
    !isRow(object) &&
    !/\\n|\[\s*[[{"]/.test(
      object.replace(/\[[\d\s,[\]]*\]/g, (lists) =>
        /^\[\s*\[\s*\d+\s*,\s*\d/.test(lists) && !/\[\s*\d*\s*\]/.test(lists) ? "[[" : "",
      ),
    )
  );
}

function isRow(object: string): boolean {
  return ROW.test(object) && /"(?:n|prompt|question|metadata)"\s*:/.test(object);
}

function holdsRow(text: string, from: number): boolean {
  const start = from + text.slice(from, from + 200).search(/\S/);
  return isRow(text.slice(start, endOfItem(text, start) || start));
}

/** Counts the objects that each have a puzzle or a whole answer of their own. */
class Rows {
  /** Rows stand at the top, or in one array. */
  readonly depth: number;
  #count = 0;
  #isOpen = false;

  constructor(depth: number) {
    this.depth = depth;
  }

  begin(): void {
    this.#isOpen = true;
  }

  meetKey(key: string, depth: number): void {
    if (depth === this.depth && /^(?:role|type)$/.test(key) && this.depth === 2) this.#isOpen = false;
    this.meetAnswer(depth === this.depth && ROW_KEY.test(key) && key !== "n");
  }

  meetAnswer(isWhole: boolean): void {
    if (isWhole && this.#isOpen) this.#count++;
    this.#isOpen &&= !isWhole;
  }

  areSeveral(): boolean {
    return this.#count > 1;
  }
}

/** Just after the quote that closes a string, or 0. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at > 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return at + 1;
  }
  return 0;
}

function parsed(literal: string): string | null {
  try {
    return JSON.parse(literal);
  } catch {
    return null;
  }
}
