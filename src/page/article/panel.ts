import { onClick, onInput, setMarkup, setText, setValue, show, ui } from "../dom.ts";
import { MAX_MAP_DISKS } from "../map/shapes.ts";
import { withField, withForm } from "../state/form.ts";
import { OPENING, type State, type Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";
import {
  type Descent,
  descentCaption,
  descentOf,
  descentRows,
  heightsOf,
  isClassicTower,
  MAX_LEVELS,
} from "./descent.ts";

const descentIn = (state: State): Descent => descentOf((state.error ? OPENING : state).puzzle.solution.puzzle);
const isAtBottom = (state: State): boolean => state.levels >= heightsOf(descentIn(state)).length;

/** The article's buttons, and its figure: the recursion of the puzzle above, one level for each press. */
export function setUpArticle(store: Store, words: Words): (state: State) => void {
  onClick(ui.descend, () => store.update({ levels: isAtBottom(store.state) ? 1 : store.state.levels + 1 }));
  onInput(ui.descentDisks, ({ value }) => store.update({ ...withField(store.state, "n", value), levels: 1 }));
  for (const button of [ui.seeMap, ui.seeCounter]) {
    onClick(button, () => {
      const { form, error, puzzle } = store.state;
      const fits = !error && puzzle.rules.pegs === 3 && puzzle.start.length <= MAX_MAP_DISKS;
      const rule = error ? "" : (form.rule ?? "");
      store.update({ ...(!fits && withForm(store.state, { n: "4", rule })), tab: "watch", showsMap: true });
      ui.figures.scrollIntoView({ block: "center" });
      ui.map.focus({ preventScroll: true });
    });
  }

  return (state) => {
    const descent = descentIn(state);
    const counts = new Set([...Array.from({ length: MAX_LEVELS }, (_, index) => index + 1), descent.disks]);
    setMarkup(ui.descentDisks, [...counts].map((count) => `<option>${count}</option>`).join(""));
    setValue(ui.descentDisks, String(descent.disks));
    setMarkup(ui.descent, descentRows(descent, state.levels, words));
    setText(ui.descentCaption, descentCaption(descent, state.levels, words));
    show(ui.descentNote, !state.error && !isClassicTower(state.puzzle.solution.puzzle));
    setText(ui.descend, isAtBottom(state) ? words.ascend : words.descend);
  };
}
