#!/usr/bin/env node
import { QUESTIONS } from "../service/answers.ts";
import { readCall } from "./call.ts";
import { fail } from "./errors.ts";
import { print, printChunks } from "./output.ts";

async function run(words: readonly string[]): Promise<void> {
  const call = readCall(words);
  if (typeof call === "string") return print(call);
  const { command, given } = call;
  if (command === "check" || command === "step" || command === "test")
    return (await import("./grading-commands.ts")).runGrading(call);
  const answer = QUESTIONS[command].answer(given);
  if ("text" in answer) return print(answer.text);
  const { body } = answer;
  await printChunks(body.chunks(0, body.length ?? Number.POSITIVE_INFINITY));
}

run(process.argv.slice(2)).catch(fail);
