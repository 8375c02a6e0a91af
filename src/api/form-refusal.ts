// Without scripts, the page's form goes straight to the API. Its visitor needs a sentence in the page's language.
import type { ErrorData } from "../input/error-data.ts";

const IN_JAPANESE: Partial<Record<ErrorData["code"], string>> = {
  "size-mismatch": "スタートやゴールの円盤の数が、入力した枚数と合っていません。",
  "rule-needs-three-pegs": "このルールは杭が3本のときだけ使えます。",
  "too-many-positions": "杭が4本以上のとき、塔から塔以外の問題は、円盤を減らさないと解けません。",
  "invalid-position": "スタートかゴールの書き方が正しくありません。",
};

/** Null unless a browser has come from a page of this origin, and is to show the answer. */
export function refusalForForm({ url, headers }: Request, code: string, detail: string): string | null {
  const referrer = headers.get("Referer") ?? "";
  const isFromPage = URL.canParse(referrer) && new URL(referrer).origin === new URL(url).origin;
  if (!isFromPage || !headers.get("Accept")?.startsWith("text/html")) return null;
  if (!new URL(referrer).pathname.endsWith("/ja/")) return `${detail}\n\nGo back to the form to change it.\n`;
  const sentence = IN_JAPANESE[code as ErrorData["code"]] ?? "この入力では解けません。";
  return `${sentence}\nブラウザの「戻る」でフォームに戻り、入力を直してください。\n\n${detail}\n`;
}
