// A state as a link, and back. docs/page.md lists the parameters.

import { fold } from "../../input/text.ts";
import type { Words } from "../words/words.ts";
import { Attempt } from "./attempt.ts";
import { withForm } from "./form.ts";
import { formIn, queryWith, readStep } from "./puzzle.ts";
import { gameKey, MAX_LINKED_GAME, type Notice, type State, TABS, type Tab } from "./state.ts";
import { restored, type Stored } from "./storage.ts";

const READING_FIELDS = ["pegBase", "diskBase", "pegNames", "notation", "answer", "list"];
/** Stands in a link for a longer game. */
const KEPT = "kept";

export interface Address {
  readonly search: string;
  readonly hash: string;
  /** The page's place among its host's frames. */
  readonly frame: number;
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

/** A page that is loaded shows just the game that its address names. Only a frame gets its first address on every reload. */
export function opened(address: Address, stored: Stored, words: Words): State {
  const state = restored(stored);
  const named = atAddress(state, address, words, false);
  if (named.embed === null) return { ...named, classQuery: named.classQuery || named.puzzle.query };
  // A store with no `view` has an embed's game under its puzzle.
  const game = stored[gameKey(named)] ?? (stored.view ? "" : (stored[gameKey({ ...named, embed: null })] ?? ""));
  return atAddress({ ...restored({}), kept: { [gameKey(named)]: game } }, address, words, true);
}

/** On a return, as by Back, the game has the moves that were played after the address was written. */
export function atAddress(before: State, { search, hash, frame }: Address, words: Words, isReturn: boolean): State {
  const query = new URLSearchParams(search);
  let notice: Notice | null = null;
  const isOn = (name: string, usually: "on" | "off"): boolean => {
    const text = fold(query.get(name) || usually);
    if (/^(?:on|off|1|0|true|false)$/.test(text)) return /on|1|true/.test(text);
    notice = { text: words.badSwitch(name), tone: "warning" };
    return usually === "on";
  };
  const hasHelp = isOn("help", "on");
  const tabs = TABS.filter((tab) => offersTab({ hasHelp }, tab));
  const { list, ...reading } = Object.fromEntries(
    READING_FIELDS.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])),
  );
  const state: State = {
    ...before,
    ...withForm({ ...before, embed: null }, formIn(search)),
    tab: tabs.find((tab) => hash === `#${tab}`) ?? (tabs[0] as Tab),
    hasHelp,
    showsMap: isOn("map", "off"),
    embed: isOn("embed", "off") ? frame : null,
    // A class keeps its own options. Back and Forward leave them alone, since they have their own undo.
    reading: before.submissions.length > 0 ? { ...before.reading, ...(!isReturn && reading) } : reading,
    // A list is a part of one text.
    typed: list ? { ...before.typed, reading: { ...before.typed.reading, list } } : before.typed,
    motion: null,
    lifted: null,
    typedStep: null,
  };
  if (state.error) return { ...state, notice };

  const { puzzle } = state;
  const game = query.get("game") ?? "";
  const keptText = state.kept[gameKey(state)];
  const kept = keptText ? Attempt.read(puzzle, keptText) : null;
  const named = game === KEPT ? kept : Attempt.read(puzzle, game);
  if (!named) notice = { text: game === KEPT ? words.gameElsewhere : words.badGame, tone: "warning" };
  const attempt = isReturn && named && kept?.continues(named) ? kept : (named ?? new Attempt(puzzle));

  const step = query.get("after") || "0";
  const after = readStep(step, puzzle).value;
  if (after === null) notice = { text: words.badStep(puzzle.solution.length), tone: "warning" };
  return {
    ...state,
    after: after ?? 0n,
    typedStep: after === null ? { text: step, fallback: 0n } : null,
    attempt,
    notice,
  };
}
