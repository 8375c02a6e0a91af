import { onFreshIsolate, printTable, repeat, request, spread } from "./measure.ts";
import { HARD_TEXTS, sentences } from "./texts.ts";

const GRADERS = { "This grader": "/api/check?n=18", "A strict scorer": "/strict/18", "A byte scan": "/scan/0" };
const SLOWEST = 5;

const timed = (path, options) => onFreshIsolate(async (server) => (await request(server, path, options)).ms);

export async function grading() {
  const bodies = [false, true].map((isNumbered) => Buffer.from(sentences(18, isNumbered)));
  const paths = Object.values(GRADERS);
  const turns = await repeat(7, () =>
    repeat(paths.length, (grader) => repeat(2, (text) => timed(paths[grader], { body: bodies[text] }))),
  );
  const rows = Object.keys(GRADERS).map((name, grader) => [
    name,
    ...[0, 1].map((text) => spread(turns.map((turn) => turn[grader][text]))),
  ]);
  printTable("262,143 sentences on a fresh isolate, ms", ["", "Plain", "Numbered"], rows);
}

export async function hard() {
  const texts = Object.entries(HARD_TEXTS);
  const times = await repeat(texts.length, async (index) => {
    const [name, make] = texts[index];
    return [name, await timed("/api/check?n=18", { body: Buffer.from(make()), mayRefuse: true })];
  });
  const rows = times
    .sort(([, one], [, other]) => other - one)
    .slice(0, SLOWEST)
    .map(([name, ms]) => [name, ms.toFixed(0)]);
  printTable(`The slowest of ${texts.length} hard texts of 16 MiB`, ["Text", "ms"], rows);
}
