import { onClick, onInput, setMarkup, setText, setValue, show } from "../dom.ts";
import {
  type Descent,
  descentCaption,
  descentOf,
  descentRows,
  heightsOf,
  isClassicTower,
  MAX_LEVELS,
} from "../figures/descent.ts";
import { OPENING, type State, type Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

const descentIn = (state: State): Descent => descentOf((state.error ? OPENING : state).posed.solution.puzzle);

/** The article's figure: the recursion of the puzzle above, one level for each press. */
export function setUpDescent(store: Store, words: Words): (state: State) => void {
  const isAtBottom = (state: State): boolean => state.levels >= heightsOf(descentIn(state)).length;
  onClick("descend", () => store.update({ levels: isAtBottom(store.state) ? 1 : store.state.levels + 1 }));
  onInput("descent-disks", ({ value }) => store.update({ ...store.withField("n", value), levels: 1 }));

  return (state) => {
    const descent = descentIn(state);
    const counts = new Set([...Array.from({ length: MAX_LEVELS }, (_, index) => index + 1), descent.disks]);
    setMarkup("descent-disks", [...counts].map((count) => `<option>${count}</option>`).join(""));
    setValue("descent-disks", String(descent.disks));
    setMarkup("descent", descentRows(descent, state.levels, words));
    setText("descent-caption", descentCaption(descent, state.levels, words));
    show("descent-note", !state.error && !isClassicTower(state.posed.solution.puzzle));
    setText("descend", isAtBottom(state) ? words.ascend : words.descend);
  };
}
