import type { Labels, Offence, Report } from "../../grade/report.ts";
import type { Peg } from "../../hanoi/move.ts";
import type { Fault } from "../../read/fault.ts";
import { brief, grouped, listDisks, pegLetter, pegTag, type Said, type Words } from "./words.ts";

const SIDES = ["左端", "中央", "右端"];
const PARITIES = { odd: "奇数", even: "偶数" };
const EXAMPLES = "「A C」「0 -> 2」「円盤1をAからCへ移動」のように、1行に1手ずつ書いてください。";
const ENCODING = "文字化けがあります。UTF-8で保存し直してください。";

const peg = (which: Peg): string => `${SIDES[which]}の杭（${pegTag(which).replaceAll(" ", "\u00a0")}）`;
const move = ({ disk, from, to }: Said): string => `円盤${disk}を${pegLetter(from)}から${pegLetter(to)}へ`;

function fault(found: Fault): string {
  switch (found.code) {
    case "missing-parameter":
      return "円盤の枚数を0〜1,000の範囲で入力してください。";
    case "invalid-number":
      return "7のような、0以上の整数を入力してください。";
    case "out-of-range":
      return `0〜${brief(found.max)}の範囲で入力してください。`;
    case "too-many-digits":
      return `${grouped(found.max)}桁以内で入力してください。`;
    case "too-many-disks":
      return `円盤は${grouped(found.max)}枚までです。`;
    case "missing-disk":
      return `円盤${found.disk}がありません。すべての円盤を1回ずつ書いてください。`;
    case "doubled-disk":
      return `円盤${found.disk}が重複しています。すべての円盤を1回ずつ書いてください。`;
    case "stack-out-of-order":
      return `杭${found.peg}の円盤が大きさの順に並んでいません。上から順か下から順かを、どの杭でもそろえてください。`;
    case "size-mismatch":
      return `この配置は${found.disks}枚ですが、${found.other === "n" ? "円盤の枚数" : "スタートの配置"}は${found.otherDisks}枚です。`;
    case "ambiguous-numbering":
      return "杭の番号が0始まりか1始まりかを判断できません。「杭の番号」で選んでください。";
    case "no-moves":
      return `手順が見つかりません。${found.damage === "encoding" ? ENCODING : EXAMPLES}`;
    case "unreadable-line":
      return `${found.line}行目の「${found.text}」を1手として読み取れません。${found.damage === "encoding" ? ENCODING : EXAMPLES}`;
    default:
      return "杭（A・B・Cまたは0・1・2）か、011や[[2],[0,1],[]]のような配置を入力してください。";
  }
}

function foul({ foul: found, written }: Offence, labels: Labels): string {
  const { from, to } = written;
  const diskBase = labels.diskBase ?? 0;
  switch (found.reason) {
    case "no-such-peg":
      return `${written[found.end]}という杭はありません。`;
    case "same-peg":
      return `移動元も移動先も杭${from}になっています。`;
    case "forbidden-move":
      return `このルールでは杭${from}から杭${to}へ直接は動かせません。`;
    case "empty-peg":
      return `杭${from}には円盤がありません。`;
    case "wrong-disk":
      return `杭${from}の一番上にあるのは、円盤${written.disk}ではなく円盤${found.top + diskBase}です。`;
    case "larger-on-smaller":
      return labels.diskBase !== null
        ? `円盤${found.top + diskBase}は、杭${to}にある円盤${found.onto + diskBase}より大きいので置けません。`
        : `杭${from}の一番上の円盤は、杭${to}の一番上の円盤より大きいので置けません。`;
  }
}

function verdict({ verdict, legalMoves, shortest, remaining }: Report): readonly [string, string] {
  const played = grouped(legalMoves);
  if (verdict === "optimal") return ["最短の手順です", `${played}手で完成しました。`];
  if (verdict === "longer")
    return ["遠回りですが完成です", `${played}手かかりました。最短は${brief(shortest)}手です。`];
  const rest = `ルールどおりに動かせたのは${played}手です。${remaining === null ? "" : `そこからゴールまでは最短で${brief(remaining)}手です。`}`;
  return [verdict === "illegal" ? "ルール違反があります" : "まだ途中です", rest];
}

export const japanese: Words = {
  goal: "ゴール",
  spare: "作業用",
  pegLabel: (which, caption, stack) =>
    `${[pegTag(which), caption].join(" ").trim()}、${SIDES[which]}の杭：${stack.length === 0 ? "円盤なし" : `上から円盤${listDisks(stack, 13)}`}`,
  fault,

  towerAnswer: (to, disks, parity) =>
    `${grouped(disks)}は${PARITIES[parity]}なので、一番小さい円盤はまず<strong>${peg(to)}</strong>へ動かします。`,
  towerReason: (parity) =>
    `枚数が${PARITIES[parity]}なら、初手は${parity === "odd" ? "ゴール" : "作業用"}の杭に向かいます。`,
  mixedAnswer: ({ disk, from, to }) => `まず円盤${disk}を、${peg(from)}から<strong>${peg(to)}</strong>へ動かします。`,
  mixedReason: ({ disk }, largest) =>
    disk === largest
      ? "動かす必要のある円盤のうち最も大きく、すぐに動かせるからです。"
      : `動かす必要のある最大の円盤${largest}に、道をあけるためです。`,
  takes: (count) => `最短の手数は ${count} 手です。`,
  nothingToMove: "動かす円盤がないので、0手で完成です。",

  run: "再生",
  pause: "一時停止",
  startRow: "スタート",
  moveRow: ({ disk, from, to }) => `円盤${disk}：${pegLetter(from)} → ${pegLetter(to)}（${from} → ${to}）`,
  ofTotal: (total) => `／ 全${brief(total)}手`,
  atStep: (step, last) => (last ? `${brief(step)}手目：${move(last)}。` : "スタートの配置です。"),

  score: (played, remaining) => `現在${grouped(played)}手 · 最短であと${brief(remaining)}手`,
  begin: "杭を選ぶと、一番上の円盤を持ち上げます。",
  lifted: (disk) => `円盤${disk}を持ち上げました。置く杭を選んでください。`,
  putBack: "円盤を元の杭に戻しました。",
  moved: (played) => `${move(played)}動かしました。`,
  detour: (played, lost) => `${move(played)}動かしました。これは遠回りで、${lost}手多くかかります。`,
  undone: (played) => `${move(played)}動かす手を取り消しました。`,
  solved: (played, shortest) =>
    `${grouped(played)}手で完成です。${BigInt(played) === shortest ? "これが最短です。" : `最短は${brief(shortest)}手です。`}`,
  hint: (best) => `ヒント：${move(best)}動かしましょう。`,
  refused: (found, from) =>
    found.reason === "larger-on-smaller"
      ? `円盤${found.top}は円盤${found.onto}より大きいので、その上には置けません。`
      : `${peg(from)}には円盤がありません。`,
  finish: "ここから解く",
  stop: "止める",
  copied: "コピーしました。",
  copyByHand: "テキストを選択しました。そのままコピーしてください。",

  verdict,
  foul,
  mistake: (kind, moveNumber, line) =>
    `最初の${kind === "detour" ? "遠回り" : "ルール違反"}：${grouped(moveNumber)}手目（${grouped(line)}行目）`,
  best: (best) =>
    best ? `最善手は ${pegLetter(best.from)} → ${pegLetter(best.to)} でした。` : "この時点ですでに完成していました。",
  showOnBoard: "盤面で見る",
  boardBefore: (moveNumber) => `盤面は${grouped(moveNumber)}手目の直前の状態です。`,
  boardAtEnd: "盤面は、ルールどおりに動かせたところまでの状態です。",
  howRead: ({ movesRead, read }) =>
    [
      `${grouped(read.line)}行目から${grouped(movesRead)}手を読み取りました。`,
      read.lists > 1 ? `手順が${read.lists}個あり、採点したのはそのうちの1つです。` : "",
      read.pegBase === null ? "" : `杭の番号は${read.pegBase}始まりです。`,
      read.diskBase === null
        ? ""
        : `円盤の番号は${read.diskBase}始まりです${read.diskBase === 1 ? "（盤面では0始まり）" : ""}。`,
      read.cut ? "手順は途中で切れています。" : "",
    ].join(""),
  tooBig: "採点できるのは16 MiBまでです。",
  notShown: (name) => `${name}は長いため、ここには表示しません。`,

  fromStep: (after) => `${brief(after)}手目の続きから`,
  whole: (count, size) => `${brief(count)}手、${size}`,
  firstOf: (count, size) => `最初の${brief(count)}手、${size}`,
  limited: (size) =>
    `全手順はサイズが大きいため、${size}を超える形式は、収まる手数までに制限しています。続きは、先の手数へ進んでそこから保存するか、スクリプトでLinkヘッダーをたどってください。`,

  level: (height) => `${height}枚`,
  descend: "1段下りる",
  ascend: "最初に戻る",
  descentStep: (height) =>
    `${height}枚をゴールへ移すには、先に上の${height - 1}枚を作業用の杭へ移します。つまり1段下では、2本の杭の役割が入れ替わります。`,
  descentEnd: (disks, to) =>
    `${disks - 1}回入れ替わると一番小さい円盤だけが残り、そのゴールは${peg(to)}です。これが最初の一手です。`,
};
