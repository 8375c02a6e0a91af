// One message, in any vendor's spelling. What a user, the system or a tool said, and any reasoning, is never kept.
import { type Fields, isFields, jsonIn } from "../input/json.ts";

export interface ToolCall {
  readonly id: unknown;
  readonly name: string;
  /** An object, or a string that may hold one. */
  readonly input: unknown;
}

/** A tool's answer. Where a vendor has no ids, it is for the latest call of that name. */
export interface ToolResult {
  readonly id: unknown;
  readonly name: unknown;
  readonly isRejection: boolean;
}

export interface Message {
  /** `other` is the system, or a message that only carries tools' results. */
  readonly speaker: "assistant" | "user" | "other";
  readonly text: string;
  readonly calls: readonly ToolCall[];
  readonly results: readonly ToolResult[];
}

const ASSISTANT = /^(?:assistant|model|ai|gpt)$/i;
const USER = /^(?:user|human)$/i;
const REASONING = /^(?:reasoning|thinking|redacted_thinking|summary_text)/;
const SAYS_NO = /^\W{0,4}(?:error|illegal|invalid|rejected|denied)\b/i;
/** Only a result so short is parsed to see whether it reports an error. */
const MAX_RESULT_LENGTH = 2000;

export const hasRole = (value: unknown): value is Fields & { readonly role: string } =>
  isFields(value) && typeof value.role === "string";

/** Whether an object marks itself as reasoning, or as said by someone other than the assistant. */
export function isAnothers(object: Fields): boolean {
  const { role, author, from, value, type } = object;
  const named = role ?? author ?? (value === undefined ? undefined : from);
  const speaker = named ?? (type === "human" || type === "system" || type === "tool" ? type : undefined);
  return isReasoning(object) || (typeof speaker === "string" && !ASSISTANT.test(speaker));
}

function isReasoning({ thought, type, channel }: Fields): boolean {
  return thought === true || channel === "analysis" || (typeof type === "string" && REASONING.test(type));
}

export function messageOf(message: Fields): Message {
  const role = String(message.role);
  const content = message.content ?? message.parts ?? message.text;
  const parts = Array.isArray(content) ? content.filter(isFields) : [];
  if (ASSISTANT.test(role)) {
    const text = isReasoning(message) ? "" : textOf(content);
    return { speaker: "assistant", text, calls: callsOf(message, parts), results: parts.flatMap(resultIn) };
  }
  const isTool = role === "tool" || role === "function";
  const results = isTool
    ? [resultOf(message, message.tool_call_id, message.name ?? message.function, content)]
    : parts.flatMap(resultIn);
  return { speaker: USER.test(role) && results.length === 0 ? "user" : "other", text: "", calls: [], results };
}

/** An item of OpenAI's Responses that has no role, or a part that stands by itself. */
export function messageOfItem(item: Fields): Message {
  const calls = callIn(item);
  return { speaker: calls.length > 0 ? "assistant" : "other", text: "", calls, results: resultIn(item) };
}

/** A content that is itself a value, such as a list of moves, is written out and read as structured output. */
function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (typeof content !== "object" || content === null) return "";
  const isParts = Array.isArray(content) && (content.some(isPart) || content.every((item) => typeof item === "string"));
  if (!isParts) return JSON.stringify(content);
  return content.map((part) => (typeof part === "string" ? `${part}\n` : isTextPart(part) ? part.text : "")).join("");
}

const isPart = (item: unknown): boolean =>
  isFields(item) && ["type", "text", "functionCall", "function_call"].some((name) => name in item);

/** Gemini's parts have no type. */
function isTextPart(part: unknown): part is { readonly text: string } {
  if (!isFields(part) || typeof part.text !== "string" || isReasoning(part)) return false;
  return part.type === "text" || part.type === "output_text" || (part.type ?? null) === null;
}

/** LangChain writes a call twice, as a part and under `tool_calls`, with one id. */
function callsOf({ tool_calls: listed, function_call: single }: Fields, parts: readonly Fields[]): ToolCall[] {
  const inParts = parts.flatMap(callIn);
  const ids = new Set<unknown>(inParts.flatMap(({ id }) => id ?? []));
  const others = [...(Array.isArray(listed) ? listed : []), ...(isFields(single) ? [single] : [])].map(listedCall);
  return [...inParts, ...others.filter(({ id }) => !ids.has(id))];
}

/** OpenAI has `{function: {name, arguments}}`, Inspect `{function, arguments}` and LangChain `{name, args}`. */
function listedCall(item: unknown): ToolCall {
  const call = isFields(item) ? item : {};
  const { name = call.function, arguments: input = call.args } = isFields(call.function) ? call.function : call;
  return { id: call.id, name: nameOf(name), input };
}

/** Anthropic's types end in `tool_use`, and those of OpenAI's Responses in `_call`. Gemini has a member for a call. */
function callIn(part: Fields): ToolCall[] {
  const gemini = part.functionCall ?? part.function_call;
  if (isFields(gemini)) return [{ id: gemini.id, name: nameOf(gemini.name), input: gemini.args }];
  const type = nameOf(part.type);
  if (!type.endsWith("tool_use") && !type.endsWith("_call")) return [];
  return [
    { id: part.call_id ?? part.id, name: nameOf(part.name ?? type), input: part.input ?? part.arguments ?? part.args },
  ];
}

function resultIn(part: Fields): ToolResult[] {
  const gemini = part.functionResponse ?? part.function_response;
  if (isFields(gemini)) return [resultOf(gemini, gemini.id, gemini.name, gemini.response)];
  const type = nameOf(part.type);
  if (type.endsWith("tool_result")) return [resultOf(part, part.tool_use_id, undefined, part.content)];
  if (type.endsWith("_call_output")) return [resultOf(part, part.call_id, undefined, part.output)];
  // A call that the vendor makes itself carries its own result.
  return type.endsWith("_call") && reportsError(part) ? [resultOf(part, part.call_id ?? part.id, part.name, null)] : [];
}

function resultOf(result: Fields, id: unknown, name: unknown, content: unknown): ToolResult {
  const said = Array.isArray(content) && isTextPart(content[0]) ? content[0].text : content;
  const value =
    typeof said === "string" && said.length <= MAX_RESULT_LENGTH && said.startsWith("{") ? jsonIn(said) : said;
  const isRefusal = typeof value === "string" ? SAYS_NO.test(value) : isFields(value) && reportsError(value);
  return { id, name, isRejection: reportsError(result) || isRefusal };
}

function reportsError({ error, is_error, isError, status, ok, success }: Fields): boolean {
  return (
    Boolean(error || is_error || isError) ||
    status === "error" ||
    status === "failed" ||
    ok === false ||
    success === false
  );
}

const nameOf = (name: unknown): string => (typeof name === "string" ? name : "");
