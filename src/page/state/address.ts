// A state as a link, and back. docs/page.md lists the parameters.
import { fold } from "../../input/text.ts";
import type { Words } from "../words/words.ts";
import { Attempt } from "./attempt.ts";
import { formIn } from "./puzzle.ts";
import { type Notice, READING_FIELDS, readStep, type State, type Store, TABS, type Tab } from "./state.ts";
import { getStored, setStored } from "./storage.ts";

/** In characters. With the longest puzzle and step, a link stays under the 16 KB that Workers allow. */
const MAX_LINKED_GAME = 8000;
/** Stands in a link for a longer game. */
const KEPT = "kept";
/** The state of each history entry that the page has written. */
export const VISITED = "visited";

export const fitsInLink = (attempt: Attempt): boolean => attempt.text.length <= MAX_LINKED_GAME;

/** A game that fits in its link does not displace one that has no other home. */
export function storeGame({ posed, attempt }: State): void {
  const key = `game?${posed.query}` as const;
  if (!fitsInLink(attempt) || getStored(key).length <= MAX_LINKED_GAME) setStored(key, attempt.text);
}

export function offersTab({ hasHelp }: Pick<State, "hasHelp">, tab: Tab): boolean {
  return hasHelp || tab === "play" || tab === "check";
}

/** Blank values are left out. */
export function queryWith(query: string, values: Readonly<Record<string, string | false | undefined>>): string {
  const all = new URLSearchParams(query);
  for (const [name, text] of Object.entries(values)) if (text) all.set(name, text);
  return String(all);
}

/** The query and fragment of a link to this state. */
export function addressOf(state: State): string {
  const { posed, after, attempt, tab } = state;
  const progress = { after: after > 0n && String(after), game: fitsInLink(attempt) ? attempt.text : KEPT };
  const query = queryWith(state.error ? queryWith("", state.form) : queryWith(posed.query, progress), {
    ...state.reading,
    help: !state.hasHelp && "off",
    map: state.showsMap && "on",
    embed: state.isEmbedded && "on",
  });
  return `?${query}${tab === "watch" ? "" : `#${tab}`}`;
}

export function linkTo(state: State): string {
  return new URL(addressOf(state), location.href).href;
}

/** The state that the address bar names, with any moves that were played after it was written. */
export function stateInAddress(store: Store, words: Words): State {
  const query = new URLSearchParams(location.search);
  const state = store.withForm(formIn(location.search));
  let notice: Notice | null = null;

  const isOn = (name: string, usually: "on" | "off"): boolean => {
    const text = fold(query.get(name) || usually);
    if (/^(?:on|off|1|0|true|false)$/.test(text)) return /on|1|true/.test(text);
    notice = { text: words.badSwitch(name), tone: "warning" };
    return usually === "on";
  };
  const hasHelp = isOn("help", "on");
  const tabs = TABS.filter((tab) => offersTab({ hasHelp }, tab));
  const view = {
    tab: tabs.find((tab) => location.hash === `#${tab}`) ?? (tabs[0] as Tab),
    hasHelp,
    showsMap: isOn("map", "off"),
    isEmbedded: isOn("embed", "off"),
    reading: Object.fromEntries(READING_FIELDS.map((name) => [name, query.get(name) ?? ""])),
  };
  if (state.error) return { ...state, ...view };

  const { posed } = state;
  const game = query.get("game") ?? "";
  const storedText = getStored(`game?${posed.query}`);
  const stored = storedText ? Attempt.read(posed, storedText) : null;
  const named = state.attempt.text ? state.attempt : game === KEPT ? stored : Attempt.read(posed, game);
  if (!named) notice = { text: game === KEPT ? words.gameElsewhere : words.badGame, tone: "warning" };
  // A link that is new to this tab opens just what it names. A frame gets its first address again on every reload.
  const isReturn = history.state === VISITED || view.isEmbedded;
  const attempt = isReturn && named && stored?.continues(named) ? stored : (named ?? state.attempt);

  const typedStep = query.get("after") || "0";
  const after = readStep(typedStep, posed).value;
  if (after === null) notice = { text: words.badStep(posed.solution.length), tone: "warning" };
  return { ...state, ...view, after: after ?? 0n, typedStep, attempt, notice };
}
