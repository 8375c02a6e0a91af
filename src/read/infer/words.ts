// The words that are known in advance, in lower case. A list of three like lines needs none of them.

/** The part that a word plays in a sentence about a move. */
export type Cue = keyof typeof CUE_WORDS;

const CUE_WORDS = {
  from: "from off von van de da dal desde dari из со 从 從 由 ← 移動元",
  to: "to onto into on nach zu auf naar para vers à hacia ke на 到 至 → 移動先",
  /** The peg after one of these is the spare. */
  via: "via using",
  fromAfter: "から 에서",
  toAfter: "へ に 으로 로",
  disk:
    "disk disc ring plate block piece aro disco disque scheibe schijf krążek диск кольцо " +
    "円盤 円板 枚目 ディスク 圆盘 圓盤 盘子 盤子 원판 원반",
  peg: "peg rod pole post tower stack stick pillar needle spindle pin torre turm stab tour 柱子 柱 棒 杭 塔 軸 기둥",
  step: "step steps turn passo paso schritt étape шаг 手順 步骤",
  verb: "move moves moved moving goes go transfer shift take pick put place slide 移動 移す 移动 이동",
  filler: "the top topmost of it up no nr number id and then next now finally back la le el dem der を の 番 号 번",
  /** A row with one of these is about a whole tower or the task, and is no single move. */
  all:
    "all every disks discs rings plates blocks them everything subtower hanoi task discos disques scheiben " +
    "диска дисков 枚 すべて 全て 所有",
  /** A row with one of these says where things lie. */
  rests: "is are has have holds contains remains stays empty state",
  /** A move with one of these may be only considered, be broken, or not be made just once. */
  hedge:
    "if or could might may maybe either option alternatively not don't cannot can't illegal none null undefined nan nil " +
    "error invalid failed rejected skipped twice",
  /** A row with one of these may take back what stands before it. */
  retraction: "wait oops sorry actually rather instead correction mistake wrong incorrect ignore undo skip swap edit",
};

const split = (words: string): string[] => words.split(" ");

export const CUES: ReadonlyMap<string, Cue> = new Map(
  Object.entries(CUE_WORDS).flatMap(([cue, words]) => split(words).map((word) => [word, cue as Cue])),
);

/** The first, the middle and the last peg. */
export const SIDES = [
  "left leftmost links gauche izquierda esquerda sinistra 左端 左",
  "middle mid center centre central mitte midden milieu centro medio meio 中央 真ん中 中间 中",
  "right rightmost rechts droite derecha direita destra 右端 右",
].map(split);

/** The start, a spare and the goal. */
export const ROLES = [
  "source src start origin beg begin beginning initial init origen origem quelle départ 起始 スタート s",
  "auxiliary aux auxillary auxilary auxiliar helper help spare temp tmp temporary buffer intermediate inter extra " +
    "via using 辅助 作業用 a h",
  "destination dest dst target goal end final finish destino ziel arrivée 目标 目的 ゴール d t e",
].map(split);

/** Names with an order of their own, left to right. */
export const SERIES = [
  "a b c d e f g h i",
  "l m r",
  "l c r",
  "x y z",
  "p q r",
  "s t d",
  "i ii iii iv v",
  "one two three four five",
  "first second third fourth fifth",
  "а б в",
  "甲 乙 丙",
].map(split);

/** A word's place in `ROLES`, or -1. A single letter has a role only beside others. */
export const roleOf = (word: string): number =>
  word.length > 1 ? ROLES.findIndex((words) => words.includes(word)) : -1;

export const NAMES: ReadonlySet<string> = new Set([SIDES, ROLES, SERIES].flat(2));
