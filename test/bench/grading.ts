import { cpuMs, onFreshIsolate, peakMegabytes, printTable, repeat, request, spread } from "./measure.ts";
import { HARD_TEXTS, sentences } from "./texts.ts";

const SENTENCE = "Move disk {disk} from {from} to {to}";
/** Each grader's path for the plain sentences and for the numbered. */
const GRADERS = {
  "`auto`": ["/api/check?n=18", "/api/check?n=18"],
  "Their template": [SENTENCE, `{step}. ${SENTENCE}`].map(
    (notation) => `/api/check?${new URLSearchParams({ n: 18, notation })}`,
  ),
  "A strict scorer": ["/strict/18", "/strict/18"],
  "A byte scan": ["/scan/0", "/scan/0"],
};
const WORST = 8;

const timed = (path, options) => onFreshIsolate(async (server) => (await request(server, path, options)).ms);

export async function grading() {
  const bodies = [false, true].map((isNumbered) => Buffer.from(sentences(18, isNumbered)));
  const paths = Object.values(GRADERS);
  const turns = await repeat(7, () =>
    repeat(paths.length, (grader) => repeat(2, (text) => timed(paths[grader][text], { body: bodies[text] }))),
  );
  const rows = Object.keys(GRADERS).map((name, grader) => [
    name,
    ...[0, 1].map((text) => spread(turns.map((turn) => turn[grader][text]))),
  ]);
  printTable("262,143 sentences on a fresh isolate, ms", ["", "Plain", "Numbered"], rows);
}

/** `ONLY` in the environment is a pattern for the names of the texts to try. */
export async function hard() {
  const costs = [];
  for (const [name, make] of Object.entries(HARD_TEXTS)) {
    if (!name.match(process.env.ONLY ?? "")) continue;
    const body = Buffer.from(make());
    for (const notation of ["auto", "triples", "{from} {to}", "judge"]) {
      const cost = await onFreshIsolate(async (server) => {
        const [cpu, peak] = [cpuMs(server, [server.pid]), peakMegabytes(server)];
        await request(server, `/api/check?${new URLSearchParams({ n: 18, notation })}`, { body, mayRefuse: true });
        return { ms: cpuMs(server, [server.pid]) - cpu, megabytes: peakMegabytes(server) - peak };
      });
      costs.push({ name, notation, ...cost });
    }
  }
  const worstBy = (key) => costs.toSorted((one, other) => other[key] - one[key]).slice(0, WORST);
  printTable(
    `The slowest and the largest of ${costs.length / 4} hard texts of 16 MiB, each under four notations`,
    ["Text", "Notation", "CPU ms", "Rise of the process, MB"],
    [...new Set([...worstBy("ms"), ...worstBy("megabytes")])].map(({ name, notation, ms, megabytes }) => [
      name,
      `\`${notation}\``,
      ms.toFixed(0),
      megabytes.toFixed(0),
    ]),
  );
}
