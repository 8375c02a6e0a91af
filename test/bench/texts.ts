import { recursion } from "../oracle.ts";

export const MAX_BYTES = 16 * 1024 * 1024;

export function sentences(n, isNumbered = false) {
  const line = ({ disk, from, to }, index) =>
    `${isNumbered ? `${index + 1}. ` : ""}Move disk ${disk + 1} from ${"ABC"[from]} to ${"ABC"[to]}\n`;
  return Array.from(recursion(n, 0, 2), line).join("");
}

/** Gives a function that makes a text of just under so many bytes from these pieces. */
const filled =
  (piece, head = "", tail = "") =>
  (bytes) => {
    const pieces = [head];
    for (let index = 0, size = head.length; size < bytes - 10_000; size += Buffer.byteLength(pieces.at(-1)))
      pieces.push(piece(index++));
    return pieces.join("") + tail;
  };

const scrambled = (index) => Math.imul(index, 2654435761) >>> 0;
const word = (index) =>
  scrambled(index)
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[digit])
    .slice(-5);
const shuttle = (index) => (index % 2 ? "CA" : "AC");

const RUNS = [
  ...[
    "[",
    "(",
    "{",
    "[\n",
    "[]\n",
    "{}\n",
    "[[1,0,2]",
    "[(x),\n",
    '["',
    "[/*\n",
    "[ # [\n",
    "x (\n",
    '{"a":',
    "[[1][2][3]]\n",
  ],
  ...[
    "\n",
    "x\n",
    "1\n",
    "1 ",
    "1,",
    ":1",
    "a ",
    "#\n",
    "...\n",
    "A:\n",
    "A -> ",
    "```\n",
    "<think>",
    "<answer>",
    "from,to\n",
  ],
].map((unit) => ["", unit]);
const CONTINUED = [
  ["[[1,0,2]", "\\"],
  ["[", "[1,0,2],\n[\n"],
  ["[", '"a b",'],
  ["from,to\n0,1\n", "x\n"],
  ["AC\n", "1 2\n"],
  ['{"text":"A C"}', "\n"],
  ["", "[#"],
  ["A C\n".repeat(8), "\n"],
  ["A C\n".repeat(8), " \r\n"],
  [`${"text,".repeat(100)}\n"`, ">,"],
  ["[[1,0,2],", "x"],
  ["{", "\n"],
  ["あ(", "x"],
];

export const ORDINARY_TEXTS = {
  sentences: filled((index) => `Move disk 1 from ${shuttle(index)[0]} to ${shuttle(index)[1]}\n`),
  "AC lines": filled((index) => `${shuttle(index)}\n`),
};

/** Texts chosen to be slow: the most moves, lines that never repeat, and long runs of what opens something. */
export const HARD_TEXTS = {
  "ACCA on one line": filled(shuttle),
  "two wordings in turn": filled((index) => (index % 2 ? "C>A\n" : "AC\n")),
  "a heading after every move": filled((index) => `${shuttle(index)}\nx:\n`),
  "a new word after every move": filled((index) => `${shuttle(index)}\n${word(index)}\n`),
  "a new word on every line": filled((index) => `${word(index)}\n`),
  "random digits": filled((index) => (scrambled(index) >>> 29) + (index % 3001 ? " " : "\n")),
  "random letters": filled((index) => word(index)[4] + (index % 31 ? " " : "\n")),
  "triples on one line": filled((index) => (index % 2 ? "[1,2,0]," : "[1,0,2],"), "["),
  "pairs with uneven spaces": filled(
    (index) => `${[...shuttle(index)].join(" ".repeat(1 + (scrambled(index) >>> 30)))}\n`,
  ),
  "long rows of values": filled((index) => `${word(index)} ${"to 1 a all disk ".repeat(490)}\n`, "A C\nA B\nC B\n"),
  "long rows of signs": filled((index) => `${word(index)} A C ${"-*(: {["[index % 7].repeat(8000)}\n`),
  "a blank line after every third move": filled((index) => `${shuttle(index)}\n${index % 3 ? "" : "\n"}`),
  "many short lists": (bytes) => "AC\nAB\nCB\n\nx\n\n".repeat(Math.min(bytes / 14, 7000)),
  "many sentences that differ": filled((index) =>
    index < 9000
      ? `${index}. ${word(index)} ${word(index + 1)} ${word(index + 2)} disk 1 from A to C\n`
      : "\n".repeat(999),
  ),
  "many messages": filled((index) => `{"role":"user","content":"${word(index).repeat(20)}"},`, "[", "{}]"),
  "many calls": filled(
    () => `{"type":"tool_use","name":"move","input":{"from":"A","to":"C"},"id":"${"x".repeat(99)}"},`,
    '{"role":"assistant","content":[',
    "{}]}",
  ),
  "a long list under a name": filled(() => "[1,0,2],[1,2,0],", '{"moves":[', "[1,0,2]]}"),
  "short rows that all differ": filled((index) => `${word(index)}]→${word(index + 1)}\n`, "[[1,0,2]]"),
  "thousands of peg names": filled((index) =>
    index < 7000 ? `${word(index)}]→${word(index + 1)}\n` : "\n".repeat(999),
  ),
  "coloured brackets": filled((index) => `${"\x1b[0m;".repeat(999)}${word(index)}\n`),
  "an invisible mark after every sign": filled((index) => `${[...shuttle(index)].join("\u00ad")}\u200b\n`),
  "an odd space after every sign": filled((index) => `${[...shuttle(index)].join("\u00a0")}\u3000\n`),
  "one long message": filled((index) => `${shuttle(index)}\\n`, '{"role":"assistant","content":"手順\\n', '"}'),
  "random boards": filled((index) => `[${[...String(scrambled(index))]}] [] [1]\n`),
  ...Object.fromEntries(
    [...RUNS, ...CONTINUED].map(([head, unit]) => [
      JSON.stringify(head + unit + unit),
      (bytes) => `${head}${unit.repeat((bytes - 1000) / Buffer.byteLength(unit))}x`,
    ]),
  ),
};

/** A model's reply, with a plan and a tagged answer. Most go wrong somewhere, and half have four pegs. */
export function reply(index, moves, pegs) {
  const lines = moves.map(({ disk, from, to }) => `Move disk ${disk + 1} from Peg ${from + 1} to Peg ${to + 1}`);
  if (index % 3 > 0) lines.splice(scrambled(index) % lines.length, 1);
  return `Let me solve this step by step, as attempt ${word(index)}:

1. With ${pegs} pegs, the smaller disks must first go to a spare peg.
2. The plan:
   - Move the top disks from Peg 1 to Peg 2
   - Move the largest disk from Peg 1 to Peg ${pegs}
   - Move the top disks from Peg 2 to Peg ${pegs}
3. No larger disk may rest on a smaller one at any time.

<answer>
${lines.join("\n")}
</answer>`;
}
