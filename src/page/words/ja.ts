import { type Hop, letterOf, type Peg } from "../../hanoi/move.ts";
import type { RuleName } from "../../hanoi/rules.ts";
import type { ErrorData } from "../../input/error-data.ts";
import { explain, sentencesOf } from "../../input/explain.ts";
import { listDisks } from "../../write/board.ts";
import { arrow, brief, grouped, tightTag } from "./format.ts";
import type { Words } from "./words.ts";

const SIDES = ["左端", "中央", "右端"];
const PARITIES = { odd: "奇数", even: "偶数" };

const shortest = (isProven: boolean): string => (isProven ? "最短" : "知られている最短");
const sentences: Words["sentences"] = (all) => all.map((each) => each.replace(/(?<=[^。])$/, "。")).join("");

const solvedIn: Words["solvedIn"] = (played, { length, proven }) =>
  `${grouped(played)}手で完成です。${played > length ? `${shortest(proven)}は${brief(length)}手です。` : proven ? "これが最短です。" : "これより短い手順は知られていません。"}`;

const SUBJECTS: Readonly<Record<string, string>> = {
  n: "円盤の枚数",
  pegs: "杭の本数",
  rule: "ルール",
  from: "スタート",
  to: "ゴール",
  after: "手数",
  pegBase: "杭の番号",
  diskBase: "円盤の番号",
  pegNames: "杭の名前",
  list: "手順の番号",
  notation: "書式",
  answer: "解答の選び方",
};

const numberedPeg = (which: Peg): string => `杭（${tightTag(which)}）`;
const peg = (which: Peg, pegs = 3): string => `${pegs === 3 ? `${SIDES[which]}の` : ""}${numberedPeg(which)}`;
const move = ({ disk, from, to }: Hop): string => `円盤${disk}を${letterOf(from)}から${letterOf(to)}へ`;
const diskName = (disk: number): string => (disk === 0 ? "一番小さい円盤" : `円盤${disk}`);

function error(found: ErrorData): string {
  const subject = "parameter" in found ? (SUBJECTS[found.parameter] ?? found.parameter) : "";
  switch (found.code) {
    case "missing-parameter":
      return "円盤の枚数を0〜1,000の範囲で入力してください。";
    case "repeated-parameter":
    case "misplaced-parameter":
    case "unknown-parameter":
      return `「${subject}」の指定が正しくありません。`;
    case "invalid-choice":
      return `${subject}は、${found.accepted.join("、")}のいずれかにしてください。`;
    case "invalid-number":
      return `${subject}には、7のような整数を入力してください。`;
    case "out-of-range":
      if (found.parameter === "list") return `このテキストにある手順は${brief(found.max)}個だけです。`;
      return `${subject}は${found.min ?? 0}〜${brief(found.max)}の範囲で入力してください。`;
    case "too-many-digits":
    case "too-long":
      return `${subject}は${grouped(found.max)}文字以内で入力してください。`;
    case "too-many-disks":
      return `${subject}の円盤は${grouped(found.max)}枚までです。`;
    case "invalid-position":
    case "peg-required":
      return `${subject}には、杭（A〜${letterOf(found.pegs - 1)}または0〜${found.pegs - 1}）か、011や[[2],[0,1]${",[]".repeat(found.pegs - 2)}]のような配置を入力してください。`;
    case "missing-disk":
      return `${subject}に円盤${found.disk}がありません。すべての円盤を1回ずつ書いてください。`;
    case "doubled-disk":
      return `${subject}で円盤${found.disk}が重複しています。すべての円盤を1回ずつ書いてください。`;
    case "stack-out-of-order":
      return `${subject}の杭${found.peg}で、円盤が大きさの順に並んでいません。上から順か下から順かを、どの杭でもそろえてください。`;
    case "size-mismatch":
      return `${subject}の配置は${found.disks}枚ですが、${found.other === "n" ? "円盤の枚数" : "スタートの配置"}は${found.otherDisks}枚です。`;
    case "rule-needs-three-pegs":
      return "このルールは、杭が3本のときだけ使えます。";
    case "too-many-positions":
      return `杭が${found.pegs}本のとき、塔から塔へ移す問題のほかは探索で解きます。探索できるのは、動かす必要のある最大の円盤までが${found.max}枚以内の場合です。`;
    default:
      return sentencesOf(explain(found));
  }
}

const RULE_NAMES = { classic: "通常", adjacent: "隣の杭だけ", cyclic: "一方通行" };

export const japanese: Words = {
  sentences,
  solvedIn,
  changedPuzzle: "問題を変えました。",
  name: "ハノイの塔",
  goal: "ゴール",
  spare: "作業用",
  pegLabel: (title, which, pegs, stack, goal) =>
    `${title}${pegs === 3 ? `、${SIDES[which]}の杭` : ""}：${stack.length === 0 ? "円盤なし" : `上から円盤${listDisks(stack)}`}${goal.length > 0 ? `。ゴールは円盤${listDisks(goal)}` : ""}`,
  error,
  ruleNames: RULE_NAMES,
  settings: {
    n: (text) => `円盤${text}枚`,
    pegs: (text) => `杭${text}本`,
    rule: (text) => RULE_NAMES[text as RuleName] ?? text,
    from: (text) => `スタート${text}`,
    to: (text) => (text === "any" ? "ゴールはどの杭でも" : `ゴール${text}`),
    pegBase: (text) => `杭は${text}始まり`,
    diskBase: (text) => `円盤は${text}始まり`,
    pegNames: (text) => `杭の名前「${text}」`,
    notation: (text) => `書式「${text}」`,
    answer: (text) => (text === "marked" ? "明示された解答だけ" : "解答は自動判定"),
    list: (text) => `${text}番目の手順`,
  },
  comma: "、",
  badSwitch: (name) => `リンクの「${name}」には、onかoffを指定してください。`,
  badStep: (total) => `リンクの手数は、0〜${brief(total)}の範囲で指定してください。`,
  notLoaded: "このタブを読み込めませんでした。接続を確認して、ページを再読み込みしてください。",
  badGame: "このリンクの手順は壊れているか、別の問題のものです。",
  gameElsewhere: "この手順は長すぎてリンクに入りませんでした。遊んだときのタブにだけ残っています。",

  towerAnswer: (to, disks, parity) =>
    `${disks}は${PARITIES[parity]}なので、一番小さい円盤はまず<strong>${peg(to)}</strong>へ動かします。`,
  towerReason: (parity) =>
    `枚数が${PARITIES[parity]}なら、初手は${parity === "odd" ? "ゴール" : "作業用"}の杭に向かいます（<a href="#proof">証明</a>）。`,
  threePegAnswer: ({ disk, from, to }) =>
    `まず${diskName(disk)}を、${peg(from)}から<strong>${peg(to)}</strong>へ動かします。`,
  possibleAnswer: ({ disk, from, to }) =>
    `初手の一例は、${diskName(disk)}を${numberedPeg(from)}から<strong>${numberedPeg(to)}</strong>へ動かす手です。`,
  mixedReason: ({ disk }, largest) =>
    disk === largest
      ? "動かす必要のある円盤のうち最も大きく、すぐに動かせるからです。"
      : `動かす必要のある最大の円盤${largest}に、道をあけるためです。`,
  frameStewart: "Frame–Stewartの方法です。別の初手でも同じ手数になることがあります。",
  searched: "探索で見つけた手順です。別の初手でも同じ手数になることがあります。",
  anyGoal: (to) => `ほかの杭ならどこに完成させてもよく、この手順では${letterOf(to)}に完成します。`,
  takes: (count, { proven }) => `${shortest(proven)}の手数は ${count} 手です。`,
  noBoard: (most) => `盤面と手順を表示できるのは${most}枚までです。初手は最後の桁だけで決まります。`,
  stream: (limit) => (limit === null ? "全手順をストリームで見る" : `最初の${grouped(limit)}手をストリームで見る`),
  bringBackGame: (puzzle, played) => `前のゲームに戻す：${puzzle}、${grouped(played)}手`,
  bringBackWork: (files, text) =>
    `前の採点に戻す：${[files > 0 && `ファイル${grouped(files)}件`, text && `「${text}」`].filter(Boolean).join("、")}`,
  leaveWhileWriting: "ファイルを作成中です。中止して言語を切り替えますか？",
  nothingToMove: "動かす円盤がないので、0手で完成です。",
  rules: {
    classic: "動かせるのは1回に1枚で、小さい円盤の上に大きい円盤は置けません。",
    adjacent: "円盤は隣の杭にだけ動かせます。小さい円盤の上には置けません。",
    cyclic: "円盤はA→B、B→C、C→Aの向きにだけ動かせます。小さい円盤の上には置けません。",
  },

  run: "再生",
  pause: "一時停止",
  startRow: "スタート",
  moveRow: (hop) => `円盤${hop.disk}：${arrow(hop)}（${hop.from} → ${hop.to}）`,
  ofTotal: (total) => `／ 全${brief(total)}手`,
  atStep: (step, last) => (last ? `${brief(step)}手目：${move(last)}。` : "スタートの配置です。"),
  choosePlay: "自分で動かすには「遊ぶ」を選んでください。",

  made: (played) => `現在${grouped(played)}手`,
  toGo: (rest) => (rest ? `${shortest(rest.proven)}であと${brief(rest.length)}手` : "残りの手数は探索の範囲外"),
  helped: ({ hints, computerMoves }) =>
    hints + computerMoves === 0
      ? ""
      : `${[hints && `ヒントを${grouped(hints)}回`, computerMoves && `自動操作を${grouped(computerMoves)}手`].filter(Boolean).join("、")}使いました。`,
  begin: "杭を選ぶと、一番上の円盤を持ち上げます。",
  lifted: (disk) => `円盤${disk}を持ち上げました。置く杭を選んでください。`,
  putBack: "円盤を元の杭に戻しました。",
  moved: (played) => `${move(played)}動かしました。`,
  detour: (played, lost) => `${move(played)}動かしました。これは遠回りで、${brief(lost)}手多くかかります。`,
  jumped: (count) => `ここまでの${grouped(count)}手を自動で動かしました。「元に戻す」1回で取り消せます。`,
  revisited: (count) => `${grouped(count)}手動かした時点です。`,
  undoneMove: (played) => `${move(played)}動かす手を取り消しました。`,
  undone: {
    jump: "自動操作を取り消しました。",
    visit: "地図での移動を取り消しました。",
    hint: "ヒントを隠しました。",
    restart: "さきほどの続きに戻りました。",
  },
  restarted: "最初に戻りました。「元に戻す」で続きに戻れます。",
  hint: (best) => `ヒント：${move(best)}動かしましょう。`,
  beyondSearch: "ここからの最善手は探索の範囲外です。残りの手数が表示されるまで戻してください。",
  emptyPeg: (which, pegs) => `${peg(which, pegs)}には円盤がありません。`,
  buried: (disk) => `円盤${disk}の上には別の円盤があります。動かせるのは一番上だけです。`,
  tooLarge: (disk, onto) => `円盤${disk}は円盤${onto}より大きいので、その上には置けません。`,
  finish: "ここから解く",
  stop: "止める",
  copied: "コピーしました。",
  copyByHand: "テキストを選択しました。そのままコピーしてください。",
  gameTooLong: "手順が長すぎてリンクに入りません。「自分の手順をコピー」を使ってください。",

  mapLabel: (points, here) => `全${points}通りの配置の地図。現在の配置は${here}です。矢印キーで隣の点へ移れます。`,
  mapLimit: (most) => `地図を表示できるのは、円盤が1〜${most}枚のときです。`,
  newStart: "この点をスタートにしました。ブラウザの「戻る」で元の問題に戻れます。",
  zoomed: "拡大しました。点を選んでください。",
  offTheWay: "最短の道の上の点を選んでください。",
  counted: (step, base, last) =>
    `手数${brief(step)}を${base}進法で表しています。${last ? `円盤${last.disk}の桁が増えたので、円盤${last.disk}が動きました。` : "1つの桁が1枚の円盤に対応します。"}`,
  offCount: "最短の道から外れているため、カウンターは止まっています。",
  noCounter: "カウンターが使えるのは、通常のルールで塔から塔へ移すときと、「隣の杭だけ」で端の塔から始めるときです。",

  level: (height) => `${grouped(height)}枚`,
  descend: "1段下りる",
  ascend: "最初に戻る",
  descentStep: (height) =>
    `${grouped(height)}枚をゴールへ移すには、先に上の${height - 1}枚を作業用の杭へ移します。つまり1段下では、2本の杭の役割が入れ替わります。`,
  descentEnd: (swaps, to) =>
    `${swaps > 0 ? `${swaps}回入れ替わると一番小さい円盤だけが残り` : "円盤は1枚だけで"}、そのゴールは${peg(to)}です。これが最初の一手です。`,
};
