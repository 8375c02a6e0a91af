// Brings JSON to the text that is graded. What a user, the system or a tool said, and any reasoning, is never read.
import { InputError } from "./error.ts";
import { type Fields, isFields, jsonIn } from "./json.ts";

/** The names under which an object holds its moves or its reply, by rank. */
const REPLY_KEYS = ["moves", "answer", "final_answer", "solution", "text", "reply", "response", "completion", "output"];
/** Where the vendors' responses and logs keep their messages and those their parts, by rank. */
const ENVELOPE_KEYS = ["messages", "contents", "message", "choices", "candidates", "content", "parts"];
/** Of several choices, the first is the reply. */
const CHOICE_KEYS = ["choices", "candidates"];
const ASSISTANT = /^(?:assistant|model|ai|gpt)$/i;
const TEXT_PART = /^(?:text|output_text)$/;
const CALL_PART = /^(?:tool_use|tool_call|function_call|function)$/;
const SOURCE_KEY = /^(?:from|source|src|start|dis[ck])(?![a-z])/;
const TARGET_KEY = /^(?:to|target|dest|destination|dst|end)(?![a-z])/;

/** Each sign becomes an object or a slot when it is parsed, so this bounds the memory. */
const MAX_SIGNS = 600_000;
const MAX_DEPTH = 12;

/** A list of moves is left as it stands, and keeps its lines. */
const OPENS_ENVELOPE = /^\s*(?:"|\[\s*\{|\{\s*["'](?!moves"\s*:\s*\[\s*[[\d]))/;
const HAS_ROLE = /["']role["']\s*:/;
/** A header with a column of replies, and then a quoted cell that holds several lines or moves. */
const TABLE_OF_REPLIES =
  /^(?:.*[,;\t])?"?\w*(?:response|reply|completion|answer|text)"?(?:[,;\t].*)?\r?\n(?:.*[,;\t])?"(?:[^"\n]*\n|\[\[|[^"\n]*>[^"\n]*,[^"\n]*>)/i;

export interface Reply {
  readonly text: string;
  /** The members of the object that held it, which may name a puzzle. */
  readonly fields?: Fields;
}

/** A body or a file. One that is not JSON is its own reply. `moveOpening` is how a declared move begins. */
export function replyInText(text: string, moveOpening = ""): Reply {
  const opening = text.slice(0, 2000);
  if (TABLE_OF_REPLIES.test(opening)) throw new InputError({ code: "several-rows" });
  // A template may itself be JSON, with any keys.
  const item = moveOpening.replace(/\s/g, "");
  if (item && /^["{]/.test(item) && opening.replace(/\s|^\s*\[/g, "").startsWith(item) && !HAS_ROLE.test(text))
    return { text };
  if (!OPENS_ENVELOPE.test(opening) || isMove(jsonIn(/^[\s[]*(\{[^{}]*\})/.exec(opening)?.[1]))) return { text };
  let signs = 0;
  for (const sign = /[[{,\n]/g; sign.test(text); )
    if (++signs > MAX_SIGNS) throw new InputError({ code: "too-irregular" });
  const value = jsonIn(text) ?? jsonIn(`[${text.trim().replace(/\}\s*\n\s*\{/g, "},{")}]`);
  // A conversation that is cut off, or is printed by Python, does not show safely who said what.
  if (value === undefined) return { text: HAS_ROLE.test(text) ? "" : text };
  if (Array.isArray(value) && value.filter(isRow).length > 1) throw new InputError({ code: "several-rows" });
  return { text: replyInJson(value), ...(isFields(value) && !isMove(value) && { fields: value }) };
}

/** The assistant's text, or its moves. Empty where there is none. */
export function replyInJson(value: unknown): string {
  const turn: Turn = { text: "", calls: [] };
  collect(value, turn, 0);
  const tools = new Set(turn.calls.filter(({ moves }) => moves).map(({ name }) => name));
  // A malformed call of a tool that makes moves stays in the list, so that it is not passed over in silence.
  const moves = turn.calls.flatMap((call) => (tools.has(call.name) ? (call.moves ?? ["unreadable move"]) : []));
  return tools.size > 0 ? textOfMoves(moves) : turn.text;
}

/** What the assistant has said last, and all the tools that it has called. */
interface Turn {
  text: string;
  readonly calls: { readonly name: unknown; readonly moves: unknown[] | null }[];
}

function collect(value: unknown, turn: Turn, depth: number): void {
  if (depth > MAX_DEPTH) return;
  if (typeof value === "string") turn.text += value;
  else if (isMove(value)) turn.text += JSON.stringify(value);
  else if (Array.isArray(value) && areReplies(value)) throw new InputError({ code: "several-rows" });
  else if (Array.isArray(value) && isListOfMoves(value)) turn.text += textOfMoves(value);
  else if (Array.isArray(value)) for (const item of value) collect(item, turn, depth + 1);
  else if (isFields(value)) collectObject(value, turn, depth + 1);
}

function collectObject(object: Fields, turn: Turn, depth: number): void {
  const { type } = object;
  const role = roleOf(object);
  if (isAnothers(object)) return;
  if (typeof role === "string") turn.text = "";
  const call = object.functionCall ?? object.function_call ?? (isFields(object.function) ? object.function : null);
  const isCall = CALL_PART.test(String(type)) || "arguments" in object;
  if (call || isCall) turn.calls.push(callOf(isFields(call) ? call : object));
  if (isCall || (typeof type === "string" && !TEXT_PART.test(type) && type !== "message" && !role)) return;

  // In a message or a log, a member such as `answer` or `output` may be the data set's own.
  // OpenAI's response keeps only settings in `text`.
  const isSettings = (name: string): boolean => name === "text" && isFields(object.text) && "output" in object;
  const names = typeof role === "string" ? [...ENVELOPE_KEYS, "text", "value"] : [...ENVELOPE_KEYS, ...REPLY_KEYS];
  const key = names.find((name) => isFilled(object[name]) && !isSettings(name));
  const held = key && object[key];
  collect(key && CHOICE_KEYS.includes(key) && Array.isArray(held) ? held[0] : held, turn, depth);
  collect(object.tool_calls, turn, depth);
}

/** A message that is not the assistant's, or a part that is its reasoning. */
export function isAnothers(object: Fields): boolean {
  const role = roleOf(object);
  const isThought = object.thought === true || /^(?:reasoning|thinking|summary_text)/.test(String(object.type));
  return isThought || (typeof role === "string" && !ASSISTANT.test(role));
}

/** Data sets write `{from, value}`, and LangChain has the role as the type. */
function roleOf({ role, author, from, value, type }: Fields): unknown {
  const typed = /^(?:human|system|tool|ai)$/.test(String(type)) ? type : null;
  return role ?? author ?? (value === undefined ? typed : from);
}

function callOf({ name, function: tool = name, ...call }: Fields): Turn["calls"][number] {
  const given = call.arguments ?? call.input ?? call.args;
  const input = typeof given === "string" ? jsonIn(given) : given;
  if (isMove(input)) return { name: tool, moves: [input] };
  const held = isFields(input) ? [input.move, ...REPLY_KEYS.slice(0, 4).map((key) => input[key])].find(isFilled) : null;
  const moves = typeof held === "string" ? (jsonIn(held) ?? held) : held;
  const isSeveral = Array.isArray(moves) && isListOfMoves(moves);
  return { name: tool, moves: isSeveral ? moves : moves ? [moves] : null };
}

function textOfMoves(moves: readonly unknown[]): string {
  if (moves.every((move) => typeof move === "string")) return moves.join("\n");
  return `[${moves.map((move) => JSON.stringify(move)).join(",\n")}]`;
}

const isFilled = (value: unknown): boolean =>
  typeof value === "string" || (typeof value === "object" && value !== null);

/** A row has a puzzle's `from` and `to` too, but with its size, a prompt or a reply. */
function isMove(value: unknown): boolean {
  const keys = isFields(value) ? Object.keys(value) : [];
  const hasPegs = keys.some((key) => SOURCE_KEY.test(key)) && keys.some((key) => TARGET_KEY.test(key));
  return hasPegs && !keys.some((key) => ["n", "prompt", "role", ...REPLY_KEYS, ...ENVELOPE_KEYS].includes(key));
}

const isLong = (value: unknown): boolean =>
  typeof value === "string" && (value.length > 200 || /\S\s*\n\s*\S|\], ?\[/.test(value));

/** Several samples for one prompt, of which the last must not pass for all. */
const areReplies = (items: readonly unknown[]): boolean => items.length > 1 && items.flat().some(isLong);

/** Tuples, objects or short strings, and not messages or their parts. */
function isListOfMoves([first]: readonly unknown[]): boolean {
  if (Array.isArray(first)) return first.length > 1 && !first.some((item) => isFields(item) || isLong(item));
  return isMove(first) || (typeof first === "string" && first.length > 1) || (isFields(first) && "move" in first);
}

function isRow(value: unknown): boolean {
  const keys =
    isFields(value) && !("role" in value) && !("type" in value) && !("thought" in value) ? Object.keys(value) : [];
  return keys.length > 1 && keys.some((key) => ["prompt", "messages", "choices", ...REPLY_KEYS].includes(key));
}
