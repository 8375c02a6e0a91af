// A state as a link, and back. docs/page.md lists the parameters.

import { fold } from "../../input/text.ts";
import type { Words } from "../words/words.ts";
import { Attempt } from "./attempt.ts";
import { withForm } from "./form.ts";
import { formIn, queryWith, readStep } from "./puzzle.ts";
import {
  gameKey,
  latestGameKey,
  MAX_LINKED_GAME,
  type Notice,
  newId,
  OPENING,
  type State,
  TABS,
  type Tab,
  unstarted,
} from "./state.ts";
import { storedOf, storedWork } from "./storage.ts";

const READING_FIELDS = ["pegBase", "diskBase", "pegNames", "notation", "answer", "list"];
/** Stands in a link for a longer game. */
const KEPT = "kept";

export interface Address {
  readonly search: string;
  readonly hash: string;
  /** The page's place among its host's frames. */
  readonly frame: string;
}

export const fitsInLink = (attempt: Attempt): boolean => attempt.text.length <= MAX_LINKED_GAME;

export function offersTab({ hasHelp }: Pick<State, "hasHelp">, tab: Tab): boolean {
  return hasHelp || tab === "play" || tab === "check";
}

/** The query and fragment of a link to this state. */
export function addressOf(state: State): string {
  const { puzzle, after, attempt, tab } = state;
  const progress = { after: after > 0n && String(after), game: fitsInLink(attempt) ? attempt.text : KEPT };
  const query = queryWith(state.error ? queryWith("", state.form) : queryWith(puzzle.query, progress), {
    ...state.reading,
    help: !state.hasHelp && "off",
    map: state.showsMap && "on",
    embed: state.embed !== null && "on",
  });
  return `?${query}${tab === "watch" ? "" : `#${tab}`}`;
}

/** What the page keeps in a history entry, beside its address. */
export type HistoryEntry = Pick<State, "workId" | "gameId" | "form" | "classQuery">;

export function entryOf({ workId, gameId, form, classQuery, submissions }: State): HistoryEntry {
  return { workId, gameId, form, classQuery: submissions.length > 0 ? classQuery : "" };
}

/**
 * What an address and its history entry show. A link that is opened afresh has no entry, and gets nothing from storage
 * but a game that it names as `kept`. Of the state `before`, only `kept` and the work that the entry names are used.
 */
export function atAddress(before: State, address: Address, entry: Partial<HistoryEntry> | null, words: Words): State {
  const query = new URLSearchParams(address.search);
  const kept = { ...before.kept, ...storedOf(before) };
  const { notice, ...view } = viewIn(query, address, words);
  const workId = (view.embed === null ? entry?.workId : before.workId) ?? newId();
  const state: State = {
    ...before,
    ...(workId !== before.workId && storedWork(kept, workId)),
    ...unstarted(OPENING.puzzle),
    ...withForm(OPENING, entry?.form ?? formIn(address.search)),
    ...view,
    kept,
    motion: null,
    lifted: null,
    typedStep: null,
    notice,
  };
  const withWork = { ...state, ...optionsIn(query, state, entry) };
  if (state.error) return withWork;
  const withGame = { ...withWork, ...gameIn(query, withWork, entry, words) };
  return { ...withGame, ...stepIn(query, withGame, words) };
}

/** The tab and the switches. */
function viewIn(
  query: URLSearchParams,
  { hash, frame }: Address,
  words: Words,
): Pick<State, "tab" | "hasHelp" | "showsMap" | "embed" | "notice"> {
  let notice: Notice | null = null;
  const isOn = (name: string, usually: "on" | "off"): boolean => {
    const text = fold(query.get(name) || usually);
    if (/^(?:on|off|1|0|true|false)$/.test(text)) return /on|1|true/.test(text);
    notice = warning(words.badSwitch(name));
    return usually === "on";
  };
  const hasHelp = isOn("help", "on");
  const tabs = TABS.filter((tab) => offersTab({ hasHelp }, tab));
  const tab = tabs.find((each) => hash === `#${each}`) ?? (tabs[0] as Tab);
  return { tab, hasHelp, showsMap: isOn("map", "off") && hasHelp, embed: isOn("embed", "off") ? frame : null, notice };
}

function optionsIn(query: URLSearchParams, state: State, entry: Partial<HistoryEntry> | null): Partial<State> {
  const { list, ...reading } = Object.fromEntries(
    READING_FIELDS.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])),
  );
  const { submissions, typed, classQuery, puzzle } = state;
  return {
    // Back and Forward leave a class's options alone, since those have their own undo.
    reading: submissions.length > 0 && classQuery ? state.reading : reading,
    classQuery: (submissions.length > 0 && entry?.classQuery) || classQuery || puzzle.query,
    // A list is a part of one text.
    typed: list ? { ...typed, reading: { ...typed.reading, list } } : typed,
  };
}

/** An entry's game has the moves that were played after its address was written. */
function gameIn(
  query: URLSearchParams,
  state: State,
  entry: Partial<HistoryEntry> | null,
  words: Words,
): Partial<State> {
  const gameId = entry?.gameId ?? state.gameId;
  const linked = query.get("game") ?? "";
  // A host may ask for its frame's last game before there is one.
  const latest = state.kept[latestGameKey(state)] || (state.embed === null ? undefined : "");
  const own = entry && state.kept[gameKey({ ...state, gameId: entry.gameId ?? "" })];
  const text = own || (linked === KEPT ? latest : linked);
  const attempt = text === undefined ? null : Attempt.read(state.puzzle, text);
  return attempt ? { gameId, attempt } : { notice: warning(linked === KEPT ? words.gameElsewhere : words.badGame) };
}

function stepIn(query: URLSearchParams, { puzzle }: State, words: Words): Partial<State> {
  const text = query.get("after") || "0";
  const after = readStep(text, puzzle).value;
  return after === null
    ? { typedStep: { text, fallback: 0n }, notice: warning(words.badStep(puzzle.solution.length)) }
    : { after };
}

const warning = (text: string): Notice => ({ text, tone: "warning" });
