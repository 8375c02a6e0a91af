import { cpuMs, onFreshIsolate, peakMegabytes, printTable, repeat, request, spread } from "./measure.ts";
import { HARD_TEXTS, MAX_BYTES, ORDINARY_TEXTS, sentences } from "./texts.ts";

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
const WORST = 4;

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

const SIZES = { small: 1e6, tenth: MAX_BYTES / 10, full: MAX_BYTES };

async function costOf(text, notation) {
  const body = Buffer.from(text);
  return onFreshIsolate(async (server) => {
    const [cpu, peak] = [cpuMs(server, [server.pid]), peakMegabytes(server)];
    await request(server, `/api/check?${new URLSearchParams({ n: 18, notation })}`, { body, mayRefuse: true });
    return { ms: cpuMs(server, [server.pid]) - cpu, megabytes: peakMegabytes(server) - peak };
  });
}

/** `ONLY` in the environment is a pattern for the names of the texts to try. */
export async function hard() {
  const costs = [];
  for (const [name, make] of Object.entries({ ...ORDINARY_TEXTS, ...HARD_TEXTS })) {
    if (!name.match(process.env.ONLY ?? "")) continue;
    const texts = Object.values(SIZES).map(make);
    for (const notation of ["auto", "triples", "{from} {to}", "judge"]) {
      const [small, tenth, full] = await repeat(texts.length, (size) => costOf(texts[size], notation));
      costs.push({ name, notation, small: small.ms, growth: full.ms / tenth.ms, ...full });
    }
  }
  const ordinary = costs.filter(({ name, notation }) => name in ORDINARY_TEXTS && notation === "auto");
  const worstBy = (key) => costs.toSorted((one, other) => other[key] - one[key]).slice(0, WORST);
  printTable(
    `Two ordinary texts, and the worst of ${costs.length / 4} texts under four notations, on fresh isolates`,
    ["Text", "Notation", "CPU ms for 1 MB", "For 16 MiB", "Growth at ten times the size", "Rise of the process, MB"],
    [...new Set([...ordinary, ...["ms", "small", "growth", "megabytes"].flatMap(worstBy)])].map((cost) => [
      cost.name,
      `\`${cost.notation}\``,
      ...[cost.small.toFixed(0), cost.ms.toFixed(0), cost.growth.toFixed(1), cost.megabytes.toFixed(0)],
    ]),
  );
}
