import { shorten } from "./text.ts";

/** A likely cause that lies outside the list: lost line ends, or a wrong encoding. */
export type Damage = "one-line" | "encoding" | null;

/** Why a text cannot be graded. */
export type ListFault =
  | { readonly code: "no-moves"; readonly damage: Damage; readonly line?: number; readonly text?: string }
  | { readonly code: "unreadable-line"; readonly damage: Damage; readonly line: number; readonly text: string }
  | { readonly code: "ambiguous-numbering" | "several-rows" }
  | { readonly code: "too-irregular"; readonly things: "lists" | "names" | "text"; readonly max: number }
  | { readonly code: "ambiguous-names"; readonly names: readonly string[] };

const EXAMPLES =
  'Write one move per line, such as "A C", "0 -> 2" or "Move disk 1 from A to C", or a list such as ' +
  "[[1,0,2],[2,0,1]], or a table with the header disk,from,to.";

const DAMAGE_ADVICE: Record<NonNullable<Damage>, string> = {
  "one-line": " The text is all on one line: curl -d @file removes line ends, so use --data-binary @file.",
  encoding: " The text has bytes that are not text: save it as UTF-8, or as UTF-16 with a byte-order mark.",
};

const quote = (text: string): string => JSON.stringify(shorten(text));
const advise = (damage: Damage): string => (damage ? DAMAGE_ADVICE[damage] : "");

export function explainListFault(fault: ListFault): string {
  switch (fault.code) {
    case "no-moves": {
      const nearest = fault.text ? ` The likeliest is line ${fault.line}: ${quote(fault.text)}.` : "";
      return `No moves were found.${nearest} ${EXAMPLES}${advise(fault.damage)}`;
    }
    case "unreadable-line":
      return `Line ${fault.line} cannot be read as exactly one move: ${quote(fault.text)}. ${EXAMPLES}${advise(fault.damage)}`;
    case "ambiguous-numbering":
      return (
        "The list stays legal equally long whether its pegs count from 0 or from 1, and the two readings end in " +
        "different positions. Give pegBase=0 or pegBase=1."
      );
    case "ambiguous-names":
      return `Nothing shows which peg is which among ${fault.names.map(quote).join(", ")}. List them left to right in pegNames.`;
    case "too-irregular":
      return fault.things === "text"
        ? "The text has too many lines that are unlike any other. Send the list without what surrounds it."
        : `The text has over ${fault.max} ${fault.things === "lists" ? "separate lists" : "names for pegs"}. Send one list.`;
    case "several-rows":
      return "This is a file of rows, each with its own answer. Grade it with: hanoi-stream check --rows FILE";
  }
}
