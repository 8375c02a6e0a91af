// Takes the items of one list out of a JSON document as its text goes by, so that each can be parsed by itself.
import { before } from "../../read/source.ts";
import { RowText } from "./row-text.ts";

/** Room for a member's name, and the white space around its colon. */
const TAIL_LENGTH = 400;

const QUOTE_OR_BACKSLASH = /["\\]/g;

export class Splitter {
  /** The document without the list's items. */
  readonly outer = new RowText();
  /** The document's value has closed, and more than white space follows it. */
  hasSecondValue = false;
  readonly #keys: readonly string[];
  #item = new RowText();
  #tail = "";
  #depth = 0;
  /** How many of the open brackets are on the way to the list, its own included. */
  #depthOnWay = 0;
  #isInList = false;
  #hasClosed = false;
  #isInString = false;
  #isEscaped = false;

  /** `keys` lead from the document's value to the list. With none, that value is the list. */
  constructor(keys: readonly string[]) {
    this.#keys = keys;
  }

  /** Gives the items that end in this piece of the text. */
  *read(text: string): Generator<RowText> {
    let copied = 0;
    const copyTo = (end: number): void => {
      (this.#isInList ? this.#item : this.outer).add(text.slice(copied, end));
      copied = end;
    };
    for (let at = 0; at < text.length; at = this.#nextAfter(text, at)) {
      const sign = text.charAt(at);
      if (this.#isInsideString(sign)) continue;
      this.hasSecondValue ||= this.#hasClosed && sign.trim() !== "";
      if (this.#endsItem(sign)) {
        copyTo(at);
        // A comma belongs to neither part, and the closing bracket to the outer one.
        copied += Number(sign === ",");
        yield this.#item;
        this.#item = new RowText();
        this.#isInList = sign === ",";
      }
      if (sign === "]" || sign === "}") this.#close();
      else if ((sign === "[" || sign === "{") && this.#opensList(sign, text, at)) {
        copyTo(at + 1);
        this.#isInList = true;
      }
    }
    copyTo(text.length);
    this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
  }

  /** Most of a results file is long strings, whose plain characters are skipped at once. */
  #nextAfter(text: string, at: number): number {
    return this.#isInString && !this.#isEscaped ? before(QUOTE_OR_BACKSLASH, text, at + 1) : at + 1;
  }

  #isInsideString(sign: string): boolean {
    if (!this.#isInString) {
      this.#isInString = sign === '"';
      return false;
    }
    this.#isInString = this.#isEscaped || sign !== '"';
    this.#isEscaped = !this.#isEscaped && sign === "\\";
    return true;
  }

  #endsItem(sign: string): boolean {
    return this.#isInList && this.#depth === this.#depthOnWay && (sign === "," || sign === "]");
  }

  #close(): void {
    this.#depthOnWay = Math.min(this.#depthOnWay, --this.#depth);
    this.#hasClosed ||= this.#depth === 0;
  }

  /** Counts the bracket, and says whether it is the list's. */
  #opensList(bracket: string, text: string, at: number): boolean {
    const depth = this.#depth++;
    if (depth !== this.#depthOnWay || depth > this.#keys.length) return false;
    const isList = depth === this.#keys.length;
    if ((bracket === "[") !== isList || (depth > 0 && !this.#followsName(this.#keys[depth - 1], text, at)))
      return false;
    this.#depthOnWay++;
    return isList;
  }

  #followsName(name: string | undefined, text: string, at: number): boolean {
    const preceding = at > TAIL_LENGTH ? text.slice(at - TAIL_LENGTH, at) : this.#tail + text.slice(0, at);
    return preceding.trimEnd().slice(0, -1).trimEnd().endsWith(JSON.stringify(name));
  }
}
