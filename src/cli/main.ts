#!/usr/bin/env node
import { sentencesOf } from "../input/explain.ts";
import { QUESTIONS } from "../service/answers.ts";
import { readCall } from "./call.ts";
import { explained } from "./explain.ts";
import { print, printChunks, WRONG_CALL, warn } from "./output.ts";

async function run(words: readonly string[]): Promise<void> {
  const call = readCall(words);
  if (typeof call === "string") return print(call);
  // Loaded only when needed, so that the other commands start without the reader.
  if (call.command === "check") return (await import("./check.ts")).check(call);
  if (call.command === "step") return (await import("./step.ts")).step(call);
  if (call.command === "test") return (await import("./programs/test.ts")).test(call);
  const answer = QUESTIONS[call.command].answer(call.given);
  if ("text" in answer) return print(answer.text);
  const { body } = answer;
  await printChunks(body.chunks(0, body.length ?? Number.POSITIVE_INFINITY));
}

run(process.argv.slice(2)).catch((error) => {
  warn(sentencesOf(explained(error)));
  process.exitCode = WRONG_CALL;
});
