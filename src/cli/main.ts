#!/usr/bin/env node
import { FIRST_MOVE, FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { PUZZLES, puzzlesAnswer } from "../service/puzzles.ts";
import { readQuery } from "../service/query.ts";
import { firstMoveAnswer, firstMoveTableAnswer, movesAnswer, positionAnswer } from "../service/solver-answers.ts";
import { readCall } from "./call.ts";
import { fail } from "./errors.ts";
import { print, printChunks } from "./output.ts";

async function run(words: readonly string[]): Promise<void> {
  const call = readCall(words);
  if (typeof call === "string") return print(call);
  const { command, given } = call;
  if (command === "check" || command === "step" || command === "test")
    return (await import("./grading-commands.ts")).runGrading(call);
  const answer = {
    moves: () => movesAnswer(readQuery(given, MOVES)),
    position: () => positionAnswer(readQuery(given, POSITION)),
    "first-move": () => firstMoveAnswer(readQuery(given, FIRST_MOVE)),
    "first-move-table": () => firstMoveTableAnswer(readQuery(given, FIRST_MOVE_TABLE)),
    puzzles: () => puzzlesAnswer(readQuery(given, PUZZLES)),
  }[command]();
  if ("text" in answer) return print(answer.text);
  const { body } = answer;
  await printChunks(body.chunks(0, body.length ?? Number.POSITIVE_INFINITY));
}

run(process.argv.slice(2)).catch(fail);
