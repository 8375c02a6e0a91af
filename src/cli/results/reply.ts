// What a row holds where its reply should be.
import { isAnothers, replyInJson } from "../../input/conversation.ts";
import { isFields } from "../../input/json.ts";
import { type Found, stepsOf } from "./path.ts";

/** A path may lead into a user's message or a thought, and that is no reply. */
export const replyAt = ({ value, holders }: Found): string =>
  holders.slice(1).filter(isFields).some(isAnothers) ? "" : replyInJson(value);

/**
 * Whether the object that should hold the reply is there, so that a missing one is the model's failure. That is the
 * message, where the path goes on into its content, or else what holds the path's last name.
 */
export function hasPlaceForReply({ holders, value }: Found, path: string): boolean {
  const keys = stepsOf(path).map(({ key }) => key);
  const content = keys.findIndex((key) => key === "content" || key === "parts");
  const lastName = keys.findLastIndex((key) => !/^(?:\*|-?\d+)$/.test(key));
  return value !== undefined || isFields(holders[content >= 0 ? content : Math.max(lastName, 0)]);
}

/** Why a request failed or was refused, as the innermost object on the way to the reply says. */
export function failureAround({ holders, value }: Found): string {
  const reasons = [...holders, value]
    .filter(isFields)
    .flatMap(({ error, refusal }) => [isFields(error) ? error.message : error, refusal]);
  return reasons.findLast((reason) => typeof reason === "string") ?? "";
}
