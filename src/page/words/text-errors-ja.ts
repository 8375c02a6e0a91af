// Why a text is not graded, in Japanese.
import type { ErrorData } from "../../input/error-data.ts";
import { shorten } from "../../input/text.ts";
import { grouped } from "./format.ts";
import { japanese } from "./ja.ts";

export const NOT_TEXT = "画像やPDFなど、テキストではないファイルです。手順をテキストで保存してください。";
const EXAMPLES = "「A C」「0 -> 2」「円盤1をAからCへ移動」のように、1行に1手ずつ書いてください。";
const FORMS: Readonly<Record<string, string>> = {
  judge: "手数を書き、続けて1手ごとに杭の番号を2つ書いてください。",
  triples: "[[1,0,2],[2,0,1]]のように、[円盤, 移動元, 移動先]を並べたリストを1つ書いてください。",
};

const JSON_FLAWS = {
  shape: "この形のJSONは読み取れません",
  cut: "JSONが途中で切れています",
  python: "Pythonが表示したオブジェクトで、JSONではありません",
  broken: "JSONとして正しくありません",
  "text-follows": "JSONの後ろに別の文があります",
  "repeated-name": "JSONの中で同じ名前が2回使われています",
  events: "応答全体ではなく、イベントのストリームです",
};

function adviceOn({ notation }: { notation?: string | undefined }): string {
  return notation === undefined ? EXAMPLES : (FORMS[notation] ?? `どの行も「${notation}」の形で書いてください。`);
}

export function textError(found: ErrorData): string {
  switch (found.code) {
    case "invalid-names":
      return `「杭の名前」には、異なる${found.pegs}個の名前を、左から順にカンマで区切って入力してください。`;
    case "ambiguous-names":
      return `${found.names.join("、")}がそれぞれどの杭なのか判断できません。「杭の名前」に左から順に入力してください。`;
    case "ambiguous-numbering":
      return "杭の番号が0始まりか1始まりかを判断できません。「杭の番号」で選んでください。";
    case "too-irregular":
      return "形のそろわない行が多すぎます。手順の部分だけを貼り付けてください。";
    case "not-text":
      return NOT_TEXT;
    case "several-rows":
      return "1行ごとに別の解答が入ったファイルです。コマンド hanoi-stream check --rows FILE で採点してください。";
    case "invalid-notation": {
      const placeholder = `{${shorten(found.placeholder)}}`;
      const flaw = {
        "no-placeholders": "には、auto、judge、triplesか、1行のひな形を入力してください",
        "several-lines": "のひな形は1行にしてください",
        unknown: `に${placeholder}は使えません`,
        unclosed: `の${placeholder}に閉じかっこがありません`,
        repeated: `に${placeholder}が2回あります`,
        missing: `に${placeholder}がありません`,
        joined: `で、${placeholder}とその隣の数の間に区切りがありません`,
        "names-run-together": "では、杭の名前とその隣の区切りが分かりません",
        ambiguous: "では、書いた手順を読み戻せません",
      }[found.flaw];
      return `書式${flaw}。ひな形は「円盤{disk}を{from}から{to}へ」のように書きます。{step}も使えます。`;
    }
    case "names-need-template":
      return `書式${found.notation}では、杭を番号で書きます。「杭の名前」を空にするか、ひな形を入力してください。`;
    case "wrong-count":
      return `${found.line}行目の手数は${found.text}ですが、続く手順は${grouped(found.pairs)}手です。`;
    case "ambiguous-reply":
      return `JSONに${found.names.join("と")}があり、どれが解答か分かりません。解答だけを貼り付けてください。`;
    case "no-moves":
      if (found.jsonFlaw) return `${JSON_FLAWS[found.jsonFlaw]}。解答だけを貼り付けてください。`;
      if (found.lacksMark) return "明示された解答がありません。手順を<answer>と</answer>で囲んでください。";
      return `${found.isInMark ? "明示された解答の中に" : ""}手順が見つかりません。${found.text ? `最も近いのは${found.line}行目の「${found.text}」です。` : ""}${adviceOn(found)}`;
    case "unreadable-line":
      return `${found.line}行目の「${found.text}」を1手として読み取れません。${adviceOn(found)}`;
    default:
      return japanese.error(found);
  }
}
