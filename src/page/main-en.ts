import { start } from "./main.ts";
import { english } from "./words/en.ts";

start(english, async () => (await import("./words/on-demand-en.ts")).englishOnDemand);
