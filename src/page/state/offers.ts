// Earlier work in storage. It is named and offered, and never opened unasked.
import { shorten } from "../../input/text.ts";
import { settingsText, type Words } from "../words/words.ts";
import { Attempt } from "./attempt.ts";
import { withForm } from "./form.ts";
import { formIn, puzzleOf, tryReading } from "./puzzle.ts";
import { gameKey, keyWithId, type State, unstarted } from "./state.ts";
import { storedOf, storedWork, workKeys } from "./storage.ts";

export interface Offer {
  /** Its keys in storage. */
  readonly keys: readonly string[];
  readonly label: string;
  take(state: State): Partial<State>;
}

/** Its key is its name, `@` and the id of its work. */
type StoredItem = Readonly<Record<"key" | "name" | "id" | "text", string>>;

/** So much of a text's two ends names it. */
const SAMPLE_LENGTH = 12;

/** The state changes with every frame of a playback, so what is stored is read only once. */
const known = new Map<string, { readonly text: string; readonly offer: Offer | null }>();

/** The latest first. Homework and embeds have none, so that nobody gets another's work there. */
export function offersIn(state: State, words: Words): Offer[] {
  if (!state.hasHelp || state.embed !== null) return [];
  const items = Object.entries(state.kept).map(([key, text]): StoredItem => {
    const [name = "", id = ""] = key.split("@");
    return { key, text, name, id };
  });
  const seen = new Set(state.error ? [] : [`game?${state.puzzle.query} ${state.attempt.text}`]);
  return items
    .filter((item) => isOtherWork(item, state))
    .sort((one, other) => other.id.localeCompare(one.id, "en"))
    .filter((item) => !seen.has(identityOf(item)) && seen.add(identityOf(item)))
    .flatMap((item) => offerOf(item, state, words) ?? []);
}

const isGame = ({ name }: StoredItem): boolean => name.startsWith("game?");

function isOtherWork(item: StoredItem, state: State): boolean {
  if (item.text === "") return false;
  if (isGame(item)) return state.error !== null || item.key !== gameKey(state);
  return (item.name === "text" || item.name === "class") && item.id !== state.workId;
}

/** A game that was opened twice is one offer, and so are a text and a class that were open together. */
const identityOf = (item: StoredItem): string => (isGame(item) ? `${item.name} ${item.text}` : `@${item.id}`);

function offerOf(item: StoredItem, state: State, words: Words): Offer | null {
  const { key, name, id, text } = item;
  if (known.get(key)?.text !== text)
    known.set(key, { text, offer: isGame(item) ? gameOffer(name, id, text, words) : workOffer(state, id, words) });
  return known.get(key)?.offer ?? null;
}

function gameOffer(name: string, gameId: string, text: string, words: Words): Offer | null {
  const form = formIn(name.slice("game?".length));
  const puzzle = tryReading(() => puzzleOf(form)).value;
  const attempt = puzzle && Attempt.read(puzzle, text);
  if (!puzzle || !attempt) return null;
  return {
    keys: [keyWithId(name, gameId)],
    label: words.bringBackGame(settingsText(puzzle.query, words), attempt.moves.length),
    take: () => ({ form, error: null, ...unstarted(puzzle), attempt, gameId, tab: "play" }),
  };
}

function workOffer({ kept }: State, workId: string, words: Words): Offer {
  const { typed, submissions } = storedWork(kept, workId);
  const sample = shorten(typed.name || typed.text.trim(), SAMPLE_LENGTH).replace(/\s+/g, " ");
  return {
    keys: workKeys(workId),
    label: words.bringBackWork(submissions.length, sample),
    take(state) {
      const all = { ...state.kept, ...storedOf(state) };
      const work = storedWork(all, workId);
      const hasPuzzle = work.submissions.length > 0 && work.classQuery !== "";
      const setting = hasPuzzle
        ? withForm(state, formIn(work.classQuery))
        : { classQuery: state.puzzle.query, reading: state.reading };
      return { ...work, ...setting, kept: all, tab: "check" };
    },
  };
}

/** Empties storage of all that is offered. */
export function withOffersForgotten(state: State, words: Words): Partial<State> {
  let { kept } = state;
  // A copy of a game is offered once the game itself has gone.
  for (let offers = offersIn(state, words); offers.length > 0; offers = offersIn({ ...state, kept }, words))
    kept = { ...kept, ...Object.fromEntries(offers.flatMap(({ keys }) => keys.map((key) => [key, ""]))) };
  return { kept };
}
