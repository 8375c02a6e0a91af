// What a row holds where its reply should be, and what the objects on the way there say of the request.
import { type Fields, isFields } from "../../input/json.ts";
import { hasRole, isAnothers } from "../../reply/messages.ts";
import { saysCut } from "../../reply/responses.ts";
import { type Found, pathSteps } from "./path.ts";

/** How Anthropic's batches end a request that got no response. */
const FAILED_TYPES: readonly unknown[] = ["errored", "expired", "canceled"];
const FIRST_ERROR_STATUS = 400;

/** The JSON to grade. A path may lead into a user's message or a thought, and that is no reply. */
export function replyAt({ value, holders }: Found): unknown {
  if (holders.slice(1).filter(isFields).some(isAnothers)) return "";
  // A path may stop inside a response: at a choice or its message, or at a list of parts or of items.
  const holder = holders.at(-1);
  const { message, parts, output }: Fields = isFields(holder) ? holder : {};
  if (Array.isArray(value))
    return value === parts ? { role: "assistant", parts } : value === output ? { output } : value;
  if (!isFields(value) || hasRole(value)) return value;
  const held = value === message ? value : hasRole(value.content) ? value.content : value.message;
  return isFields(held) && !isAnothers(held) ? { role: "assistant", ...held } : value;
}

/**
 * Whether the object that should hold the reply is there, so that a missing one is the model's failure. That is the
 * message, where the path goes on into its content, or else what holds the path's last name.
 */
export function hasPlaceForReply({ holders, value }: Found, path: string): boolean {
  const keys = pathSteps(path).map(({ key }) => key);
  const content = keys.findIndex((key) => key === "content" || key === "parts");
  const lastName = keys.findLastIndex((key) => !/^(?:\*|-?\d+)$/.test(key));
  return value !== undefined || isFields(holders[content >= 0 ? content : Math.max(lastName, 0)]);
}

const objectsOnWay = ({ holders, value }: Found): Fields[] => [...holders, value].filter(isFields);

/** Why the request failed, if the harness says that it did: in the words of the innermost object that has any. */
export function requestFailure(found: Found): string | undefined {
  const objects = objectsOnWay(found);
  const said = objects.flatMap(({ error }) => (isError(error) ? messageOf(error) : []));
  const ended = objects.flatMap(({ type }) => (FAILED_TYPES.includes(type) ? String(type) : []));
  const statuses = objects
    .flatMap(({ status, status_code, statusCode }) => [status, status_code, statusCode])
    .flatMap((status) =>
      typeof status !== "object" && Number(status) >= FIRST_ERROR_STATUS ? `status ${status}` : [],
    );
  return said.at(-1) ?? ended.at(-1) ?? statuses.at(-1);
}

/** A spreadsheet spells "no error" as text. */
const isError = (error: unknown): boolean =>
  typeof error === "string" ? !/^(?:|false|0|none|null|nan)$/i.test(error.trim()) : Boolean(error) && !isEmpty(error);

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

/** Anthropic has an error inside its error. */
function messageOf(error: unknown): string {
  const inner = isFields(error) ? (error.message ?? error.error) : undefined;
  if (inner !== undefined && inner !== null) return messageOf(inner);
  return typeof error === "string" ? error : JSON.stringify(error);
}

/** The model's own words for giving no reply. */
export function refusalAround(found: Found): string | undefined {
  return objectsOnWay(found)
    .map(({ refusal }) => refusal)
    .findLast((refusal) => typeof refusal === "string");
}

/** Whether the model ran out of tokens. Only the innermost object that holds a choice speaks for this reply. */
export function isCutAround(found: Found): boolean {
  const objects = objectsOnWay(found);
  const choice = objects.findLastIndex(
    (object) => "finish_reason" in object || "finishReason" in object || "stop_reason" in object,
  );
  return objects.slice(Math.max(0, choice)).some(saysCut);
}
