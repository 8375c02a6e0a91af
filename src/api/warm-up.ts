// V8 compiles a function when it first runs, and optimises it only after it has run for a while. A request has 10 ms
// of CPU on the Free plan and start-up has an allowance of its own, so the usual work is rehearsed here.
import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { letterOf } from "../hanoi/move.ts";
import { MAX_DISKS } from "../hanoi/position.ts";
import { decodeText } from "../input/decode.ts";
import type { Download } from "../service/answer.ts";
import { movesAnswer, positionAnswer } from "../service/answers.ts";
import { MOVES, POSITION } from "../service/move-parameters.ts";
import type { Parameters } from "../service/parameters.ts";
import { PUZZLES, puzzlesAnswer } from "../service/puzzles.ts";
import { type Query, readQuery } from "../service/query.ts";
import { playTurn, turnNamed } from "../service/step.ts";
import { encode } from "../write/body.ts";
import { FORMAT_NAMES } from "../write/formats.ts";
import { jsonText } from "../write/json.ts";
import { app } from "./app.ts";

const ask = <Defined extends Parameters>(query: string, defined: Defined): Query<Defined> =>
  readQuery(new URLSearchParams(query), defined);

function drain({ body }: Download<unknown>): void {
  for (const _chunk of body.chunks(0, body.length ?? 0));
}

/** The numbered formats share their loops, so `csv` trains them for all three. */
function rehearseWriting(): void {
  const moves = { trace: 5000, csv: 28_000, ndjson: 1100, json: 100, judge: 50_000 };
  for (const format of FORMAT_NAMES) {
    for (const disks of [20, 21]) drain(movesAnswer(ask(`n=${disks}&format=${format}&limit=${moves[format]}`, MOVES)));
  }
}

function rehearseSeeking(): void {
  const [from, to] = ["012", "2011"].map((pegs) => "".padEnd(MAX_DISKS, pegs));
  const far = `from=${from}&to=${to}&after=${2n ** 997n / 3n}`;
  positionAnswer(ask(far, POSITION));
  drain(movesAnswer(ask(`${far}&limit=1`, MOVES)));
  positionAnswer(ask(far, POSITION));
}

function rehearseGrading(): void {
  const task = taskNamed({ n: 6 });
  const moves = [...task.solution.moves()];
  const sentence = (disk: number, from: number, to: number): string =>
    `Move disk ${disk + 1} from ${letterOf(from)} to ${letterOf(to)}\n`;
  const there = moves.map(({ disk, from, to }) => sentence(disk, from, to)).join("");
  const back = moves
    .toReversed()
    .map(({ disk, from, to }) => sentence(disk, to, from))
    .join("");
  const tuples = JSON.stringify(moves.slice(0, 20).map(({ disk, from, to }) => [disk + 1, from, to]));
  const plan =
    "The plan:\n1. Move the top disks from Peg 1 to Peg 2\n2. Move the largest disk from Peg 1 to Peg 3\nNo disk is larger.\n";
  const numbered = "Move disk 1 from Peg 1 to Peg 2\nMove disk 3 from Peg 1 to Peg 3\n";
  // There and back many times, which is cheap to write and long enough to be optimised for.
  for (const text of [
    `${plan}<answer>${tuples}</answer>`,
    `${plan}<answer>${numbered}</answer>`,
    there,
    (there + back).repeat(20) + (there + back).replace(/^(?=M)/gm, "100. ").repeat(20),
  ]) {
    jsonText(checkText(decodeText(encode(text)), task).report);
  }
}

function rehearseTurns(): void {
  const template = "Move disk {disk} from {from} to {to}";
  const replies = {
    auto: "<answer>Move disk 1 from A to C</answer>",
    triples: "[[1, 0, 2]]",
    judge: "1\n1 3",
    [template]: "Move disk 1 from A to C",
  };
  for (const [notation, reply] of Object.entries(replies)) {
    jsonText(playTurn(reply, turnNamed({ from: "00000", notation, pegs: notation === "triples" ? 4 : 3 })));
  }
  puzzlesAnswer(ask("n=5", PUZZLES));
}

export async function warmUp(): Promise<void> {
  rehearseWriting();
  rehearseSeeking();
  rehearseGrading();
  rehearseTurns();
  // Start-up may not make a body, so only HEAD can go through the routes.
  await app.request("/api/moves?n=9&limit=20", { method: "HEAD" });
}
