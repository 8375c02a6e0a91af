import { createButton, onClick, onlyOnChange, reveal, show, ui } from "../dom.ts";
import { type Offer, offersIn, withOffersForgotten } from "../state/offers.ts";
import type { State, Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

/** The others are folded away. */
const MAX_IN_VIEW = 3;

/** The buttons that bring earlier work back. */
export function setUpOffers(store: Store, words: Words): (state: State) => void {
  function buttonFor({ label, take }: Offer): HTMLElement {
    const bringBack = (): void => {
      store.update(take(store.state));
      // The button goes with its own click.
      (store.state.tab === "play" ? ui.peg0 : ui.toCheck).focus({ preventScroll: true });
      reveal(ui.board);
    };
    return createButton(label, bringBack, "plain");
  }

  onClick(ui.forget, () => {
    store.update(withOffersForgotten(store.state, words));
    ui.n.focus({ preventScroll: true });
  });

  let offers: Offer[] = [];
  const drawButtons = onlyOnChange((_keys: string) => {
    ui.latestOffers.replaceChildren(...offers.slice(0, MAX_IN_VIEW).map(buttonFor));
    ui.olderOffers.replaceChildren(...offers.slice(MAX_IN_VIEW).map(buttonFor));
    show(ui.offers, offers.length > 0);
  });
  return (state) => {
    offers = offersIn(state, words);
    drawButtons(offers.map(({ keys, label }) => keys[0] + label).join());
  };
}
