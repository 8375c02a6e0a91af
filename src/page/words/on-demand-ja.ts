import { japaneseCheck } from "./check-ja.ts";
import { japaneseDownload } from "./download-ja.ts";
import type { OnDemandWords } from "./words.ts";

export const japaneseOnDemand: OnDemandWords = { ...japaneseCheck, ...japaneseDownload };
