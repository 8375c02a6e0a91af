import { start } from "./main.ts";
import { japanese } from "./words/ja.ts";

start(japanese);
