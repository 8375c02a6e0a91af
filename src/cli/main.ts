#!/usr/bin/env node
import { InputError } from "../input/error.ts";
import { sentencesOf } from "../input/explain.ts";
import { QUESTIONS } from "../service/answers.ts";
import { readCall, UsageError } from "./call.ts";
import { explain } from "./explain.ts";
import { print, printChunks, warn } from "./output.ts";

const WRONG_CALL = 2;

async function run(words: readonly string[]): Promise<void> {
  const call = readCall(words);
  if (typeof call === "string") return print(call);
  // Loaded only when needed, so that the other commands start without the reader.
  if (call.command === "check") return (await import("./check.ts")).check(call);
  const answer = QUESTIONS[call.command].answer(call.given);
  if ("text" in answer) return print(answer.text);
  const { body } = answer;
  await printChunks(body.chunks(0, body.length ?? Number.POSITIVE_INFINITY));
}

run(process.argv.slice(2)).catch((error) => {
  if (!(error instanceof InputError || error instanceof UsageError)) throw error;
  warn(error instanceof InputError ? sentencesOf(explain(error)) : error.message);
  process.exitCode = WRONG_CALL;
});
