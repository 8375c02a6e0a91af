import type { LikelyBug } from "../../grade/likely-bug.ts";
import { type Problem, problemOf } from "../../grade/problems.ts";
import type { Note, Report, Settlement, WrittenIllegalMove } from "../../grade/report.ts";
import { diskLabel } from "../../grade/sentences.ts";
import type { Labels } from "../../read/naming.ts";
import { arrow, brief, grouped, listNames } from "./format.ts";
import { japanese } from "./ja.ts";
import { NOT_TEXT, textError } from "./text-errors-ja.ts";
import type { CheckWords } from "./words.ts";

const VERDICTS = {
  optimal: "最短の手順です",
  longer: "遠回りですが完成です",
  unfinished: "まだ途中です",
  illegal: "ルール違反があります",
};
const USES = {
  answer: "採点した手順",
  copy: "繰り返しとして除外",
  draft: "下書きとして除外",
  thought: "思考の途中として除外",
  mention: "文中の言及",
};
const SLIPS: Readonly<Record<LikelyBug["bug"], string>> = {
  "top-call": "最初の呼び出しの杭の順序",
  "first-call": "1つ目の再帰呼び出しの杭の順序",
  "second-call": "2つ目の再帰呼び出しの杭の順序",
  "both-calls": "2つの再帰呼び出しの杭の順序",
  "printed-pegs": "出力する杭",
  "base-case": "再帰の終わり方",
  order: "出力する位置",
};

const { sentences, solvedIn } = japanese;

/** 杭A, but 中央の杭. */
const peg = (name = ""): string => (/^\w{1,2}$/.test(name) ? `杭${name}` : `${name}の杭`);

function illegalMove(found: WrittenIllegalMove, labels: Labels): string {
  const { pegs, diskBase, disks } = labels;
  const { written } = found;
  const { disk, from, to } = written;
  switch (found.reason) {
    case "no-such-peg":
      return `${written[found.end]}という杭はありません。杭は${pegs.join("、")}です。`;
    case "no-such-disk":
      return `円盤${disk}はありません。`;
    case "misplaced":
      return "円盤の重なり方が、この手に書かれているものと違います。";
    case "same-peg":
      return `移動元も移動先も${peg(from)}になっています。`;
    case "forbidden-move":
      return `このルールでは、${peg(from)}から${peg(to)}へ直接は動かせません。`;
    case "empty-peg":
      return `${peg(from)}には円盤がありません。`;
    case "wrong-disk":
      return `${peg(from)}の一番上にあるのは、円盤${disk}ではなく円盤${diskLabel(found.top, labels)}です。`;
    case "larger-on-smaller":
      return diskBase === null && !disks
        ? `${peg(from)}の一番上の円盤は、${peg(to)}の一番上の円盤より大きいので置けません。`
        : `円盤${diskLabel(found.top, labels)}は、${peg(to)}にある円盤${diskLabel(found.onto, labels)}より大きいので置けません。`;
  }
}

function outcome(
  { solved, verdict, legalMoves, shortest: length, remaining, proven }: Report,
  hasHelp: boolean,
): string {
  if (solved) return solvedIn(legalMoves, { length, proven });
  if (verdict === "optimal" || verdict === "longer")
    return `読み取った${grouped(legalMoves)}手でゴールに着きますが、確認が済むまでは完成と数えません。`;
  const distance = remaining === null ? "の手数は、探索できる範囲を超えています" : `は、あと${brief(remaining)}手です`;
  return `ルールどおりに動かせたのは${grouped(legalMoves)}手です。${hasHelp ? `そこからゴールまで${distance}。` : ""}`;
}

const SENTENCE = "「円盤1をAからCへ」";

const PROBLEMS: Readonly<Record<Problem, (line: string) => string>> = {
  correction: (line) =>
    `${line}行目は、手順を訂正または撤回しているかもしれません。この行を消すか、直した手順の全体をその後に書いてください。`,
  unplayed: (line) =>
    `${line}行目も1手かもしれませんが、採点には含めていません。1手ならほかの手と同じ書き方にし、そうでなければ消してください。`,
  code: (line) =>
    `${line}行目にリストを操作するコードがありますが、コードは実行しません。結果の手順を書き出してください。`,
  cut: (line) => `手順が${line}行目で途切れています。最後まで書き、かっこを閉じてください。`,
  hedge: (line) =>
    `${line}行目も動かしましたが、実際には指していない手かもしれません。手だけを残すか、この行を消してください。`,
  label: (line) => `${line}行目も動かしましたが、円盤の番号が壊れています。そこに円盤の番号を出力してください。`,
  prompt: (line) =>
    `${line}行目は見出しか、入力の案内に続く最初の手かもしれません。最初の手は行を改めて書き、見出しは消してください。`,
  odd: (line) =>
    `${line}行目も1手として動かしましたが、見出しや説明文かもしれません。1手なら${SENTENCE}のように書き、そうでなければ消してください。`,
  crowded: (line) =>
    `${line}行目は1手として動かしましたが、ほかの杭や円盤も書かれています。1行に1手ずつ書いてください。`,
  afterthought: (line) =>
    `${line}行目の手は説明文の後にあり、手順の一部ではないかもしれません。説明文かその手を消してください。`,
  disk: (line) =>
    `${line}行目からの手順に、円盤の番号かどうか分からない数や語があります。${SENTENCE}のように書いてください。`,
  order: (line) =>
    `${line}行目からの手順を円盤、移動元、移動先の順に読みましたが、別の順のようです。この順に書き直してください。`,
  counting: (line) =>
    `${line}行目の最初の手は、一番上にない円盤を指しています。大きい順に番号を付けているなら、小さい順に直してください。`,
  division: (line) =>
    `${line}行目からの手が、採点した手順の一部かどうか分かりません。手順を1つだけ残すか、<answer>と</answer>で囲んでください。`,
  form: (line) =>
    `${line}行目から動かしたものは、手順ではなく例や図かもしれません。すべての手を${SENTENCE}のように書いてください。`,
  call: (line) => `${line}行目のツール呼び出しは拒否されたか、意味が分かりません。有効な手だけを貼り付けてください。`,
  message: () => "前のメッセージにも手がありますが、採点していません。手順の全体を1つの解答として貼り付けてください。",
};

function note(found: Note, { pegs }: Labels): string {
  const line = "line" in found ? grouped(found.line) : "";
  const problem = "settle" in found && problemOf(found.rule);
  if (problem) return PROBLEMS[problem](line);
  switch (found.code) {
    case "other-size":
      return `円盤${grouped(found.n)}枚用の手順のようです。`;
    case "other-goal":
      return `塔は、ゴールではない${peg(pegs[found.peg])}の上に完成しています。`;
    case "wrong-count":
      return `${line}行目の数が、実際の手数と合っていません。`;
    case "likely-bug":
      return `教科書の再帰で、${SLIPS[found.bug]}を間違えたときの出力と一致します。`;
    case "skipped-line":
      return `${line}行目には杭の名前が2つありますが、説明文とみなしました。`;
    case "guessed-numbering":
      return `${line}行目からの手順は、番号の数え方がわかりません。別の数え方では判定が変わります。`;
    case "guessed-names":
      return `杭の使われ方から、左から順に${pegs.join("、")}と判断しました。順序が違えば、判定が変わります。`;
    default:
      return `${line}行目からの手順は採点していません。そちらを採点すると、判定が変わるかもしれません。`;
  }
}

function settle({ list, pegBase, diskBase, pegNames }: Settlement): string {
  const choices = [
    list !== undefined && `${grouped(list)}番目の手順`,
    pegNames !== undefined && `杭の名前「${pegNames}」`,
    pegBase !== undefined && `${pegBase}始まりの杭`,
    diskBase !== undefined && `${diskBase}始まりの円盤`,
  ];
  return `${choices.filter(Boolean).join("、")}で採点する`;
}

export const japaneseCheck: CheckWords = {
  ...japanese,
  error: textError,
  verdict: ({ verdict, certain }) => (certain ? "" : "要確認：") + VERDICTS[verdict],
  notGraded: "採点できません",
  outcome,
  note,
  settle,
  editLine: (line) => `${grouped(line)}行目を直す`,
  showLine: (line) => `解答の${grouped(line)}行目を見る`,
  checkWithDisks: (disks) => `円盤${grouped(disks)}枚で採点する`,
  readWith: (settings) => `読み方の設定：${settings}。`,
  programLines: { slip: "誤り", fix: "修正" },
  illegalMove,
  mistake: (kind, { moveNumber, line }) =>
    `最初の${kind === "detour" ? "遠回り" : "ルール違反"}：${grouped(moveNumber)}手目（${grouped(line)}行目）`,
  mistakeTags: { firstDetour: "最初の遠回り", firstIllegal: "ルール違反" },
  best: (best, { pegs }) => (best ? `最善手は ${arrow(best, pegs)} でした。` : "この時点ですでに完成していました。"),
  showOnBoard: "盤面で見る",
  boardBefore: (moveNumber) => `${grouped(moveNumber)}手目の直前の状態です。`,
  boardAtEnd: "手順を最後まで動かした状態です。",
  howRead: ({ movesRead, read }) =>
    sentences([
      `${grouped(read.line)}行目から${grouped(movesRead)}手を読み取りました。`,
      read.pegBase === null ? "" : `杭の番号は${read.pegBase}始まりです。`,
      read.diskBase === null ? "" : `円盤の番号は${read.diskBase}始まりです。`,
      read.cut ? "手順は途中で切れています。" : "",
    ]),
  listAt: ({ list, line, verdict }) => `${list}番目（${grouped(line)}行目から）${verdict ? VERDICTS[verdict] : ""}`,
  listLabel: ({ use, movesRead, verdict }) =>
    USES[use] + (verdict ? `・${grouped(movesRead)}手・${VERDICTS[verdict]}` : ""),
  gradeThis: "この手順を採点する",
  earlier: "前の部分を表示",
  later: "続きを表示",
  itsAnswer: "自動判定",
  oneOfLists: (line, lists) => `${grouped(lists)}個の手順のうち、${grouped(line)}行目からのものを採点しました。`,
  pageErrors: {
    "too-large": "採点できるのは16 MiBまでです。",
    "unreadable-file": "ファイルを読み込めませんでした。もう一度選んでください。",
    "wrong-encoding": "文字コードが合いません。「UTF-8以外のファイルの文字コード」で選んでください。",
    "not-text": NOT_TEXT,
    "not-stored": "長いファイルのため、再読み込みの際に残せませんでした。もう一度追加してください。",
    "other-puzzle": "この手順は別の問題のものです。",
    "no-worker": "採点プログラムを読み込めませんでした。接続を確認して、もう一度お試しください。",
    crashed: "採点プログラムの不具合で、このテキストを処理できませんでした。手順の正誤とは関係ありません。",
  },
  readBy: "読み取りに使った書式：",
  howToRead: (scope, settings) =>
    `${{ row: "このファイル", class: "全ファイル", text: "このテキスト" }[scope]}の読み取り設定${settings && `：${settings}`}`,
  gradedOn: (settings) => `採点の条件：${settings}`,
  ownOptions: (settings) => `個別の設定：${settings}。`,
  edited: (name) => `${name}（編集済み）`,
  wasEdited: "この画面で編集しました。",
  changed: {
    added: (files, replaced) =>
      replaced.length > 0 ? `${listNames(replaced)}を置き換えました。` : `${grouped(files)}件を追加しました。`,
    removed: (files) => `${grouped(files)}件を表から外しました。`,
    edited: (name) => `${name}を編集しました。`,
    reading: "読み取りの設定を変えました。",
  },
  notShown: "長すぎるため、ここでは編集できません。",
  playedOn: (query, gradedOn) =>
    `${query}の手順${gradedOn === "own" ? "なので、その問題で" : "ですが、クラスの問題で"}採点しました。`,
  grading: (files) => `${grouped(files)}件を採点しています…`,
  classSummary: ({ files, solved, optimal, doubted, ungraded }) =>
    `${grouped(files)}件中、完成は${grouped(solved)}件、うち最短は${grouped(optimal)}件` +
    (doubted ? `、要確認は${grouped(doubted)}件` : "") +
    (ungraded ? `、採点できないものは${grouped(ungraded)}件` : ""),
};
