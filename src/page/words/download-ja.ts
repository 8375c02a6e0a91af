import { brief } from "./format.ts";
import type { DownloadWords } from "./words.ts";

export const japaneseDownload: DownloadWords = {
  fromStep: (after) => `${brief(after)}手目の続きから`,
  stretch: (count, after, isCut) => `${isCut ? (after > 0n ? "続きの" : "最初の") : ""}${brief(count)}手`,
  sized: (stretch, size) => `${stretch}、${size}`,
  inParts: (size) =>
    `ファイルはブラウザの中で作るため、1つあたり${size}までです。保存が終わると、続きを次のファイルに保存できます。`,
  vast: (size) =>
    `この例はすべての手を取得するため、${size}をはるかに超えることがあります。減らすには、URLに &limit=1000 を加えてください。`,
  saving: {
    writing: (name) => `${name}を作成しています…`,
    busy: (name) => `一度に作れるファイルは1つです。${name}の完了を待つか、中止してください。`,
    written: (name) => `${name}をブラウザのダウンロードに渡しました。`,
    cancelled: (name) => `中止しました。${name}は保存していません。`,
    noRoom: (name) =>
      `ブラウザの空きが足りず、${name}を作れませんでした。ほかのダウンロードが終わってからお試しください。`,
    noWorker: (name) => `${name}を作れませんでした。接続を確認して、もう一度お試しください。`,
  },
  resume: (after) => `${brief(after)}手目の続きを保存`,
  saveAnimation: (stretch) => `${stretch}をアニメーションで保存（SVG）`,
};
