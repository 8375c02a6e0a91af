// What a sentence says of the list before it. Prose alone takes no pass away: it must change the list or disown it.
import { has, type Row } from "../../read/infer/row.ts";
import { isValue } from "../../read/infer/tokens.ts";
import type { RuleTable } from "../../read/rule-table.ts";

const anyWord = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.replaceAll(" ", "|").replaceAll("_", " ")})\\b`, "i");

/** These open a correction, but have other uses inside a sentence. */
const SOFT_WORDS = ["actually", "rather", "instead", "sorry"];
const NEGATION = /n't\b|\b(?:no|not|never|cannot|but|except|without|unable)\b/i;
const PRAISE = anyWord("fewest minimum minimal optimal shortest best easy simple");
const DENIAL = /\b(?:no|nothing(?: is)?|without(?: any| a)?) (?:mistake|wrong|incorrect)\b/i;
const OFFER = anyWord("let_me_know tell_me ask feel_free say_so");
const CHANGE = anyWord(
  "repeat repeated redo again twice omit omitted drop dropped delete deleted remove removed cancel skipped switch " +
    "swapped exchange replace replaced change changed reverse reversed backwards opposite other_way insert add fix " +
    "should must meant leave_out left_out forget scratch extra optional unnecessary unneeded redundant superfluous " +
    "comes goes belongs before useless typo error bad illegal invalid impossible fails",
);
const THE_LIST = "(?:that|this|it|above|list|answer|sequence|solution)(?:'s| is| was| seems)?";
const IS_WRONG =
  "(?:not|isn't) (?:right|correct|valid|legal)|invalid|illegal|false|fails|failed|(?:doesn't|does not|won't|will not) (?:work|solve)";
const TRUE_ANSWER = "(?:final|real|actual|true|right|correct) (?:answer|solution)";
const OPENS_ORDER = String.raw`^\W{0,4}(?:(?:then|now|and|finally),? )?`;
const PART_OF_LIST = "that|it|them|this|all|everything|the (?:last|first|list|order|whole)";
const DISOWNING = [
  anyWord(
    "give_up giving_up disregard scratch_that never_mind nevermind forget_that forget_it take_that_back start_over none_of_this none_of_that",
  ),
  new RegExp(String.raw`\b${THE_LIST} (?:${IS_WRONG})\b`, "i"),
  new RegExp(String.raw`\b${THE_LIST} (?:not|isn't) (?:the|my|a) (?:answer|solution|${TRUE_ANSWER})\b`, "i"),
  new RegExp(String.raw`\b${TRUE_ANSWER} (?:differs|is (?:different|something else|another one|not this))\b`, "i"),
  new RegExp(String.raw`${OPENS_ORDER}(?:reverse|repeat|remove|delete|drop|omit|replace) (?:${PART_OF_LIST})\b`, "i"),
  new RegExp(String.raw`${OPENS_ORDER}(?:do|make|play|run) [^.]{1,40} (?:again|twice)\b`, "i"),
  /間違|訂正|やり直|取り消/,
];
const CORRECTION = [
  anyWord(
    "corrected correcting fix fixed fixing revised revise redo retry restart restarting fails failed illegal invalid violates error",
  ),
  /\b(?:try|start|begin|do)(?: \w{1,9})? (?:again|over)\b|\bcorrect (?:solution|sequence|answer|list|moves|one|version|approach|order|way)\b/i,
  /^\W{0,4}(?:no|hmm)\b/i,
];

/** It disowns the list, or tells the reader to change it, with no word of retraction. */
export const disowns = ({ text }: Row): boolean => DISOWNING.some((pattern) => pattern.test(text));

/** Between two lists, it says that the first is given up. */
export const corrects = (row: Row): boolean =>
  (has(row, "retraction") && !isOffer(row)) || disowns(row) || CORRECTION.some((pattern) => pattern.test(row.text));

const changes = ({ text }: Row): boolean => NEGATION.test(text) || CHANGE.test(text);
const retractionsIn = ({ tokens }: Row): string[] =>
  tokens.flatMap(({ cue, word }) => (cue === "retraction" ? word : []));
const isOffer = ({ text }: Row): boolean => OFFER.test(text) && /\b(?:if|whether)\b/i.test(text);

/** Why a word of retraction after a list takes nothing back. */
export const HARMLESS_RETRACTIONS = {
  /** "Actually" and its like open a correction, but inside a sentence that names no peg or step they only stress it. */
  "soft-word": (row) => {
    const [first, second] = row.tokens;
    const opensCorrection = [first, first?.word === "or" ? second : undefined].some(
      (token) => token?.cue === "retraction",
    );
    const isApology = first?.word === "sorry" && /^(?:for|about|if)$/.test(second?.word ?? "");
    const namesPart = row.tokens.some(
      (token) => isValue(token) && row.text.slice(token.start, token.end) !== "a" && token.word !== "i",
    );
    return (
      hasOnlySoftWords(row) &&
      (!opensCorrection || isApology) &&
      !namesPart &&
      !changes(row) &&
      !has(row, "step", "verb")
    );
  },
  /** It calls the list the shortest, or the like, and changes nothing. */
  praise: (row) => hasOnlySoftWords(row) && PRAISE.test(row.text) && has(row, "rests") && !changes(row),
  /** It says that there is no mistake. */
  denial: (row) =>
    DENIAL.test(row.text) &&
    retractionsIn(row).length === 1 &&
    !CHANGE.test(row.text) &&
    !/\b(?:but|except)\b/i.test(row.text),
  /** It asks to be told if something is wrong. */
  offer: (row) => isOffer(row) && !row.tokens.some(({ kind }) => kind === "number"),
} satisfies RuleTable<Row>;

const hasOnlySoftWords = (row: Row): boolean => retractionsIn(row).every((word) => SOFT_WORDS.includes(word));

/** A sentence that opens in any other way may be an order, whatever its verb: "Nix step 4". */
const OPENS_STATEMENT = /^\W{0,4}(?:steps?|moves?|lines?|the|this|that|note|notice|in|at|on|after|by|from)\b/i;

/** "Step 4 is the key move" tells of a step, and leaves it as it is. */
export const tellsOfStep = (row: Row): boolean =>
  OPENS_STATEMENT.test(row.text) && !changes(row) && !has(row, "hedge") && row.tokens.length > 3;
