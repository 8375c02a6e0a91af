// Messages to the answers that the assistant gave: its game of single moves, its calls with a list, and its last text.
import { InputError } from "../input/error.ts";
import { shorten } from "../input/text.ts";
import { type Action, actionOf, isSubmission, leavesBoardAlone } from "./calls.ts";
import type { Message, ToolCall } from "./messages.ts";

export interface TranscriptAnswer {
  readonly kind: "game" | "list" | "text";
  /** A text, or any value that may hold moves. A game has one move for each call. */
  readonly content: unknown;
  /** The tool's name says that this is the answer. */
  readonly isSubmitted: boolean;
  /** The first call that puts it in doubt, written as `undo({})`. */
  readonly unclearCall: string | undefined;
}

export interface Transcript {
  /** In the order in which they end. */
  readonly answers: readonly TranscriptAnswer[];
  /** What else the assistant said before, and the lists that it gave before the user last spoke. */
  readonly earlier: readonly string[];
}

/** Each list is read by itself, which takes time even if it is short. */
const MAX_LISTS = 1000;

/** An action, and the index of its message. */
type Placed = Action & { readonly at: number; readonly isRejected: boolean };

export function transcriptOf(messages: readonly Message[]): Transcript {
  const lastSaid = messages.findLastIndex(({ speaker }) => speaker === "assistant");
  const turnStart = messages.findLastIndex(({ speaker }, at) => speaker === "user" && at < lastSaid);
  const textAt = messages.findLastIndex(({ text }, at) => at > turnStart && text.trim() !== "");
  const actions = actionsIn(messages);
  const lists = actions.filter(({ kind }) => kind === "list");
  if (lists.length > MAX_LISTS) throw new InputError({ code: "too-irregular" });

  const moves = movesOfGame(actions);
  const lastMove = [...moves].at(-1);
  const lastUnread = actions.findLastIndex(mayReplaceAnswer);
  const answers = actions.flatMap((action, index) => {
    if (action === lastMove) return { at: action.at, ...gameOf(moves, actions) };
    if (action.kind !== "list" || action.at < turnStart) return [];
    return { at: action.at, ...listOf(action, lastUnread > index ? actions[lastUnread] : undefined) };
  });
  if (textAt >= 0) {
    const unclearCall = written(actions.find((action) => action.at >= textAt && mayReplaceAnswer(action)));
    const text = {
      at: textAt,
      kind: "text",
      content: messages[textAt]?.text,
      isSubmitted: false,
      unclearCall,
    } as const;
    // A message's text comes before its calls.
    answers.splice(answers.filter(({ at }) => at < textAt).length, 0, text);
  }
  const earlierTexts = messages.flatMap(({ text }, at) => (text && at !== textAt ? text : []));
  const earlierLists = lists.flatMap(({ at, content }) => (at < turnStart ? asText(content) : []));
  return { answers, earlier: [...earlierTexts, ...earlierLists] };
}

function actionsIn(messages: readonly Message[]): Placed[] {
  const rejected = rejectedCalls(messages);
  return messages.flatMap(({ calls }, at) =>
    calls.map((call) => ({ ...actionOf(call), at, isRejected: rejected.has(call) })),
  );
}

function rejectedCalls(messages: readonly Message[]): Set<ToolCall | undefined> {
  const rejected = new Set<ToolCall | undefined>();
  const latestBy = new Map<unknown, ToolCall>();
  let latest: ToolCall | undefined;
  for (const { calls, results } of messages) {
    for (latest of calls) latestBy.set(latest.name, latest).set(latest.id ?? latest.name, latest);
    for (const { id, name, isRejection } of results) if (isRejection) rejected.add(latestBy.get(id ?? name) ?? latest);
  }
  return rejected;
}

/** A game has one tool that moves. What another tool does with a move is not known. */
function movesOfGame(actions: readonly Placed[]): Set<Placed> {
  const moves = actions.filter(({ kind, isRejected }) => kind === "move" && !isRejected);
  return new Set(moves.filter(({ call }) => call.name === moves[0]?.call.name));
}

function gameOf(moves: ReadonlySet<Placed>, actions: readonly Placed[]): TranscriptAnswer {
  const mayChangeBoard = (action: Placed): boolean => {
    if (action.kind === "list") return !leavesBoardAlone(action.call);
    return action.kind === "unclear" || (action.kind === "move" && !moves.has(action));
  };
  const content = Array.from(moves, (move) => move.content);
  return { kind: "game", content, isSubmitted: false, unclearCall: written(actions.find(mayChangeBoard)) };
}

function listOf(list: Placed, laterUnread: Placed | undefined): TranscriptAnswer {
  const unclearCall = written(list.isRejected ? list : laterUnread);
  return { kind: "list", content: list.content, isSubmitted: isSubmission(list.call), unclearCall };
}

/** After a list, such a call may have sent another in a form that is not read. */
const mayReplaceAnswer = ({ kind }: Action): boolean => kind === "unclear" || kind === "end";

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? {}));

function written(action: Action | undefined): string | undefined {
  if (!action) return undefined;
  const { name, input } = action.call;
  return shorten(`${name}(${asText(input)})`).replace(/[\s\u0085]/g, " ");
}
