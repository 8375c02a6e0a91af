import { start } from "./main.ts";
import { japanese } from "./words/ja.ts";

start(japanese, async () => (await import("./words/check-ja.ts")).japaneseCheck);
