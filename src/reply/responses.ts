// The shapes that hold messages. Each reader can be held against its vendor's schema, and gives null for another shape.
import { InputError } from "../input/error.ts";
import { type Fields, isFields } from "../input/json.ts";
import { flawedJson } from "./json-text.ts";
import { hasRole, type Message, messageOf, messageOfItem } from "./messages.ts";
import { REPLY_NAMES } from "./names.ts";

/** The messages in an object, or null if it has none of the stated shapes. */
export function messagesIn(object: Fields): Message[] | null {
  return conversation(object) ?? response(object);
}

function response(object: Fields): Message[] | null {
  return openAiChat(object) ?? geminiResponse(object) ?? openAiResponse(object) ?? singleMessage(object);
}

/** `{role, content}`, which is also Anthropic's response. */
function singleMessage(object: Fields): Message[] | null {
  return hasRole(object) ? [messageOf(object)] : null;
}

/** `{choices: [{message}]}`. The older completions have `text` in place of a message. */
function openAiChat({ choices }: Fields): Message[] | null {
  const choice = firstOf(choices);
  if (!choice) return null;
  if (isFields(choice.delta)) throw flawedJson("events");
  return [messageOf({ role: "assistant", ...(isFields(choice.message) ? choice.message : { content: choice.text }) })];
}

/** `{candidates: [{content: {role, parts}}]}`. */
function geminiResponse({ candidates }: Fields): Message[] | null {
  const candidate = firstOf(candidates);
  return candidate && [messageOf({ role: "model", ...(isFields(candidate.content) && candidate.content) })];
}

/** `{output: [{type, …}]}`, whose items are messages, calls and reasoning. Its `text` holds only settings. */
function openAiResponse({ object, output }: Fields): Message[] | null {
  if (!Array.isArray(output)) return null;
  const isResponse = object === "response" || (output.length > 0 && output.every(isResponseItem));
  return isResponse ? messagesOfList(output) : null;
}

function isResponseItem(item: unknown): boolean {
  const type = isFields(item) && typeof item.type === "string" ? item.type : "";
  return type === "message" || type === "reasoning" || type.endsWith("_call") || type.endsWith("_call_output");
}

/**
 * `{messages}`, or Gemini's `{contents}`. A log may have the response beside them, and an Inspect sample has it under
 * `output`. That is the last message, unless they already end with it.
 */
function conversation(object: Fields): Message[] | null {
  const listed = object.messages ?? object.contents;
  if (!Array.isArray(listed) || !listed.every(isFields)) return null;
  const messages = messagesOfList(listed);
  const last = messages.findLast(({ speaker }) => speaker !== "other");
  const answer = response(object) ?? (isFields(object.output) ? openAiChat(object.output) : null);
  if (answer)
    return last?.speaker === "assistant" && last.text === answer.at(-1)?.text ? messages : [...messages, ...answer];
  // Messages that end with the user's are a prompt, whose examples must not pass for the reply beside it.
  const others = last?.speaker === "user" ? REPLY_NAMES.filter((name) => typeof object[name] === "string") : [];
  if (others.length > 0) throw new InputError({ code: "ambiguous-reply", names: ["messages", ...others] });
  return messages;
}

/** A list of messages, or of the parts of one. Null for any other list. */
export function messagesInList(items: readonly unknown[]): Message[] | null {
  if (!items.every(isFields)) return null;
  if (items.length > 1 && items.every(isWholeResponse)) throw new InputError({ code: "several-rows" });
  if (items.every((item) => hasRole(item) || isResponseItem(item))) return messagesOfList(items);
  const areParts = items.every(({ type, role }) => typeof type === "string" && role === undefined);
  return areParts ? [messageOf({ role: "assistant", content: items })] : null;
}

/** Anthropic's response is a message with a type. In a conversation, some message is another's or has none. */
const isWholeResponse = ({ type, role }: Fields): boolean => type === "message" && role === "assistant";

function messagesOfList(items: readonly unknown[]): Message[] {
  return items.filter(isFields).map((item) => (hasRole(item) ? messageOf(item) : messageOfItem(item)));
}

/** Choices are objects. A data set's `choices` are strings. */
function firstOf(choices: unknown): Fields | null {
  return Array.isArray(choices) && isFields(choices[0]) ? choices[0] : null;
}

const CUT_REASONS: readonly unknown[] = ["length", "max_tokens", "MAX_TOKENS", "model_length", "max_output_tokens"];

/** Whether a response, or a choice in one, says that the model ran out of tokens. */
export function saysCut(object: Fields): boolean {
  const { choices, candidates, output, incomplete_details: incomplete } = object;
  const choice =
    firstOf(choices) ?? firstOf(candidates) ?? (isFields(output) ? firstOf(output.choices) : null) ?? object;
  const reasons = [
    choice.finish_reason,
    choice.finishReason,
    choice.stop_reason,
    isFields(incomplete) && incomplete.reason,
  ];
  return reasons.some((reason) => CUT_REASONS.includes(reason));
}
