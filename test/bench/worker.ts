// The real Worker, beside the ceiling and the baselines that it is measured against.
import worker from "../../src/worker.ts";

export { LongRequests } from "../../src/worker.ts";

const READY_BYTES = 256 * 1024;
const encoder = new TextEncoder();
const headers = { "Content-Type": "text/plain", "Content-Encoding": "identity" };
let ready = null;

function* resend(bytes) {
  ready ??= new Uint8Array(READY_BYTES).fill(65);
  for (let sent = 0; sent < bytes; sent += READY_BYTES) yield ready;
}

function pulled(chunks, expectedLength, perPull = 1) {
  const pull = (controller) => {
    for (let count = 0; count < perPull; count++) {
      const { done, value } = chunks.next();
      if (done) return controller.close();
      controller.enqueue(value);
    }
  };
  return new Response(new ReadableStream({ expectedLength, pull }, { highWaterMark: 0 }), { headers });
}

/** One pattern a line, and three stacks. */
function strictScore(text, disks) {
  const stacks = { A: Array.from({ length: disks }, (_, index) => disks - index), B: [], C: [] };
  for (const line of text.trimEnd().split("\n")) {
    const [, disk, from, to] = /^(?:\d+\. )?Move disk (\d+) from ([ABC]) to ([ABC])$/.exec(line) ?? [];
    if (!disk || stacks[from].at(-1) !== Number(disk) || stacks[to].at(-1) < Number(disk)) return false;
    stacks[to].push(stacks[from].pop());
  }
  return stacks.C.length === disks;
}

function countLines(bytes) {
  let lines = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 10) lines++;
  return lines;
}

const BASELINES = {
  pull: (size) => pulled(resend(size), size),
  batch: (size) => pulled(resend(size), size, 4),
  strict: async (disks, request) => new Response("", { status: strictScore(await request.text(), disks) ? 200 : 500 }),
  scan: async (_size, request) => new Response(encoder.encode(countLines(await request.bytes()))),
};

export default {
  fetch(request, env, context) {
    const [, name, size] = new URL(request.url).pathname.split("/");
    if (name !== "api") return BASELINES[name](Number(size), request);
    // Without its context the Worker finds no object, and answers by itself.
    return worker.fetch(request, env, request.headers.has("No-Object") ? undefined : context);
  },
};
