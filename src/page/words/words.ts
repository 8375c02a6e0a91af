import { letterOf } from "../../hanoi/move.ts";
import { shorten } from "../../input/text.ts";
import type { ShownGrade } from "../state/submission.ts";
import type { englishCheck } from "./check-en.ts";
import type { englishDownload } from "./download-en.ts";
import type { english } from "./en.ts";

/** What the script says. English gives the shape, so a missing translation is a type error. */
export type Words = typeof english;

/** The same, with what Check says. */
export type CheckWords = typeof englishCheck;

/** What only Download says. */
export type DownloadWords = typeof englishDownload;

/** These come with the code of Check and Download, to keep the first view small. */
export type OnDemandWords = CheckWords & DownloadWords;

/** A query's parameters in words, such as "4 disks, start 0121". */
export function settingsText(query: string, { settings, comma }: Words): string {
  const all = [...new URLSearchParams(query)].map(([name, text]) => {
    const isPeg = (name === "from" || name === "to") && /^\d$/.test(text);
    return settings[name]?.(isPeg ? letterOf(Number(text)) : shorten(text, 12));
  });
  return all.join(comma);
}

export function errorText(grade: ShownGrade | undefined, words: CheckWords): string {
  return typeof grade?.error === "string"
    ? words.pageErrors[grade.error]
    : grade?.error
      ? words.error(grade.error)
      : "";
}
