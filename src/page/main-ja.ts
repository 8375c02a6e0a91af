import { start } from "./main.ts";
import { japanese } from "./words/ja.ts";

start(japanese, async () => (await import("./words/on-demand-ja.ts")).japaneseOnDemand);
