// The few words that are known in advance, in lower case. A list of three moves or more needs none of them: they
// serve lists too short to show a shape, lines that stray from it, and prose.

/** The part that a word plays in a sentence about a move. */
export type Cue =
  | "from"
  | "to"
  | "from-after"
  | "to-after"
  | "disk"
  | "peg"
  | "step"
  | "verb"
  | "filler"
  | "via"
  | "several"
  | "rests"
  | "size";

const CUE_WORDS: Readonly<Record<Cue, string>> = {
  from: "from off von van de desde с со из 从 從 由",
  to: "to onto into nach naar para vers на 到 至",
  "from-after": "から 에서",
  "to-after": "へ に 으로 로",
  disk:
    "disk disc ring plate block piece aro disco disque scheibe schijf krążek диск кольцо cakram " +
    "円盤 円板 ディスク 圆盘 圓盤 盘子 盤子 盘 원판 원반 고리 輪 环",
  peg: "peg rod pole post tower stack pillar needle spindle pin stick torre turm stab tour 柱子 柱 棒 杭 塔 軸 기둥",
  step: "step stage phase part turn case test thread cost depth level passo paso schritt étape шаг 手順 ステップ 手目 回目 手 步骤 步 次",
  verb: "move moves moved moving goes transfer shift take taking put place 移動 移す 移し 動か 移动 移 이동",
  filler:
    "the my top topmost of on it no nr number id and then next now finally back " +
    "st nd rd th を の 番目 番 第 号 个 します ます する す した 将 把 번째 번",
  size: "small smallest medium large largest big biggest",
  via: "using via through",
  several: "disks discs blocks rings plates everything subtower substack discos disques scheiben диска дисков 枚",
  rests: "is are has have holds contains empty state position",
};

export const CUES: ReadonlyMap<string, Cue> = new Map(
  Object.entries(CUE_WORDS).flatMap(([cue, words]) => words.split(" ").map((word) => [word, cue as Cue])),
);

const wordsIn = (...places: string[]): string[][] => places.map((words) => words.split(" "));

/** The first, the middle and the last peg. */
export const SIDES = wordsIn(
  "left leftmost links gauche izquierda esquerda sinistra 左 左端",
  "middle mid center centre central mitte midden milieu centro medio meio 中央 真ん中 中间 中",
  "right rightmost rechts droite derecha direita destra 右 右端",
);

/** The place of a word in `SIDES`, or -1. */
export const sideOfWord = (word: string): number => SIDES.findIndex((words) => words.includes(word));

/** Names with an order of their own, left to right. */
export const SERIES = wordsIn(
  "l m r",
  "l c r",
  "x y z",
  "w x y z",
  "p q r",
  "i ii iii iv v vi vii viii ix",
  "one two three four five six seven eight nine",
  "first second third fourth fifth sixth seventh eighth ninth",
  "а б в",
  "甲 乙 丙 丁",
);

export const COLOURS = "red orange yellow green blue purple black white".split(" ");

/** The value of "two" or "ii", or else 0. */
export const numberInWords = (word: string): number =>
  Math.max(...SERIES.filter(([first]) => first === "i" || first === "one").map((words) => words.indexOf(word) + 1));

/** The start, a spare and the goal. */
export const ROLES = wordsIn(
  "source src start origin beg begin beginning initial init origen origem quelle départ 起始 源",
  "aux auxiliary auxillary auxilary auxiliar helper help spare temp tmp temporary buffer intermediate inter extra " +
    "work other 辅助",
  "destination dest dst target goal end final finish destino ziel arrivée 目标 目的",
);

export const [SOURCE_WORDS = [], SPARE_WORDS = [], GOAL_WORDS = []] = ROLES;

const NAMES = new Set([...SIDES, ...SERIES, ...ROLES].flat());

/** Whether a word is known as a peg's name. Any single letter may be one, and a spare may have a number. */
export function isKnownName(word: string): boolean {
  return (
    NAMES.has(word.length > 3 ? word.replace(/\d$/, "") : word) || (word.length === 1 && word >= "a" && word <= "z")
  );
}

/** Chinese, Japanese and Korean put no spaces round these, so the lexer has to look for them. Longest first. */
export const UNSPACED_WORDS = [...CUES.keys(), ...NAMES]
  .filter((word) => word >= "\u3040")
  .sort((one, other) => other.length - one.length);
