import { englishCheck } from "./check-en.ts";
import { englishDownload } from "./download-en.ts";
import type { OnDemandWords } from "./words.ts";

export const englishOnDemand: OnDemandWords = { ...englishCheck, ...englishDownload };
