// V8 compiles a function or a pattern when it first runs. A request has 10 ms of CPU on the Free plan, and start-up has
// an allowance of its own, so each kind of request that stays in the Worker is rehearsed here.
import { app } from "../api/app.ts";
import { openApiDocument } from "../api/openapi.ts";
import { queryIn } from "../api/query.ts";
import { readUpload } from "../api/upload.ts";
import { checkText } from "../grade/check.ts";
import { taskNamed } from "../grade/task.ts";
import { decodeStream, decodeText } from "../input/decode.ts";
import type { Answer } from "../service/answer.ts";
import { CHECK } from "../service/check-parameters.ts";
import { FIRST_MOVE_TABLE, MOVES, POSITION } from "../service/move-parameters.ts";
import { PUZZLES, puzzlesAnswer } from "../service/puzzles.ts";
import { firstMoveTableAnswer, movesAnswer, positionAnswer } from "../service/solver-answers.ts";
import { playTurn, turnNamed } from "../service/step.ts";
import { encode } from "../write/body.ts";
import { jsonText } from "../write/json.ts";
import { isShort } from "./cost.ts";

const MIXED = `from=${"0221".repeat(16)}&to=${"10212212".repeat(8)}&after=1,000,000,000,000`;

/** Queries for each route that is read by GET. */
const QUERIES = {
  "first-move-table": ["n=３"],
  moves: [
    "n=3",
    "from=02210221&to=10212212&after=9&limit=200&rule=cyclic",
    "n=64&after=6000000000000000000&limit=100",
    "from=02210221&to=10212212&format=json",
    "n=20&pegs=5&format=csv",
    "n=9&format=judge",
    "n=3&format=svg&pegNames=左,中,右",
    "n=2&notation=triples",
    "n=2&notation={disk}: {from}→{to}",
  ],
  position: [MIXED, "from=[[0],[1,2],[],[]]&format=svg&after=1"],
  puzzles: ["n=5&distance=9&seed=あ", "n=3&rule=cyclic&notation=triples"],
};

/** A query and a text for each way in which a short list is written. */
const LISTS: [query: string, text: string][] = [
  ["n=2", "The plan:\n1. Move the top disks from Peg 1 to Peg 2\n<answer>\n1. Move disk 1 from A to B\n</answer>"],
  ["n=2", "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n\nDone in 3 moves."],
  ["n=5", "A C\nA B\nC B\nA C\nB A\nB C\n".repeat(10)],
  [
    "from=01201&to=21210&rule=cyclic",
    "手順: \n円盤1をAからBへ移動\n円盤2をAからCへ移動\n円盤1をBからCへ移動\n\n以上、3回です。",
  ],
  ["n=2", "| Step | Disk | From | To |\n|---|---|---|---|\n| 1 | 1 | A | C |\n| 2 | 2 | A | C |"],
  ["n=2", "First: A → C, A → B, C → B\n\nWait, no:\n```\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n```"],
  ["n=2", "[[1],[0],[]] (0 -> 1)\n[[],[0],[1]] (0 -> 2)\n[[],[],[0,1]] (1 -> 2)\n"],
  ["n=2&explain=on", '{"role":"assistant","content":"A -> B\\nA -> C"}'],
  ["n=2&notation=triples", "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]"],
  ["n=2&notation=judge", "3\n1 2\n1 3\n2 3\n"],
  ["n=2&notation={from} -> {to}", "A -> B\nA -> C\nB -> C\n"],
];

const urlOf = (route: string, query: string): string => `http://localhost/api/${route}?${query}`;

/** Reads a body whole, and then its second half, as a request for a range does. */
function readToEnd(answer: Answer): void {
  if (!("body" in answer)) return;
  const length = answer.body.length ?? 0;
  for (const start of [0, length >> 1]) for (const _chunk of answer.body.chunks(start, length));
}

function rehearseSolving(): void {
  const answers = {
    "first-move-table": (url: string) => firstMoveTableAnswer(queryIn(url, FIRST_MOVE_TABLE)),
    moves: (url: string) => movesAnswer(queryIn(url, MOVES)),
    position: (url: string) => positionAnswer(queryIn(url, POSITION)),
    puzzles: (url: string) => puzzlesAnswer(queryIn(url, PUZZLES)),
  };
  for (const route of Object.keys(QUERIES) as (keyof typeof QUERIES)[]) {
    for (const query of QUERIES[route]) {
      const url = urlOf(route, query);
      isShort(new Request(url));
      readToEnd(answers[route](url));
    }
  }
}

function rehearseGrading(): void {
  for (const [query, list] of LISTS) {
    const url = urlOf("check", query);
    isShort(new Request(url));
    const parameters = queryIn(url, CHECK);
    // V8 compiles a pattern again for text that is not Latin-1, such as one with a wide space.
    for (const text of [list, list.replace(" ", "\u3000")]) {
      jsonText(checkText(decodeText(encode(text)), taskNamed(parameters)).report);
      jsonText(playTurn(text, turnNamed(parameters)));
    }
  }
}

/** With no body, since start-up may not make one. The decoder is given its bytes directly. */
async function rehearseUpload(): Promise<void> {
  const url = urlOf("check", "n=1");
  for (const type of ["application/x-www-form-urlencoded", "text/plain;charset=UTF-8"]) {
    const request = new Request(url, { method: "POST", headers: { "Content-Type": type } });
    await readUpload(request, queryIn(url, CHECK));
    await Array.fromAsync(decodeStream([encode("A → C")]));
  }
}

export async function warmUp(): Promise<void> {
  rehearseSolving();
  rehearseGrading();
  // V8 interprets a pattern at first, and compiles it to machine code when it runs again.
  rehearseGrading();
  await rehearseUpload();
  jsonText(openApiDocument(""));
  // Start-up may not make a body, so only HEAD can go through the routes.
  await app.request("/api/moves?n=9&limit=20", { method: "HEAD" });
}
