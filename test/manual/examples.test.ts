import { expect, inject, test } from "vitest";
import { documentOf, frameStewart, recursion } from "../oracle.ts";
import { aimedAt, blocksIn, readDoc, shell } from "../support/docs.ts";

const origin = inject("origin");

const PAGES = ["README.md", ...["api", "grading", "notations", "turns"].map((name) => `docs/${name}.md`)];

test.each(PAGES)("the examples in %s give what they show", async (path) => {
  const examples = blocksIn(readDoc(path), "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const [command, ...shown] = example.split("\n");
    // An ellipsis stands for any text.
    const literals = shown
      .join("\n")
      .split("…")
      .map((part) => part.replace(/[^\w\n]/g, "\\$&"));
    expect(await shell(aimedAt(origin, command)), command).toMatch(new RegExp(`^${literals.join("[^]*")}$`));
  }
});

test("every example in the guide at /api gives the right answer", async () => {
  const traceOf = (n) => documentOf("trace", "0".repeat(n), [...recursion(n, 0, 2)]);
  const firstLineOf = (n) => documentOf("trace", "0".repeat(n), [recursion(n, 0, 2).next().value]);
  const opening = documentOf("trace", "0".repeat(20), [...recursion(6, 0, 2)]);
  const answers = [
    '{"parity":"odd","move":{"step":"1","disk":0,"from":0,"to":2}}\n',
    [1, 2, 3, 4, 5, 6, 7].map(firstLineOf).join(""),
    traceOf(4),
    /^step,disk,from,to\n1000000000001,0,\d,\d\n(?:.*\n){3}1000000000005,0,\d,\d\n$/,
    /^(?:.*\n){4}\[\[0,1\],\[\],\[2\]\] \(1 -> 2\)\n$/,
    new RegExp(`^${frameStewart(15, 4)}\\n(?:[1-4] [1-4]\\n){${frameStewart(15, 4)}}$`),
    /^(?:.*\n){7}\[\[\],\[\],\[0,1\]\] \(1 -> 2\)\n$/,
    /"position":"011".*"next":\{"step":"4","disk":2,"from":0,"to":2\}/,
    /^<svg.*<\/svg>\s*$/s,
    /^(?:\{"id":\d,"n":5,.*"shortest":"12".*\n){3}$/,
    /"from":"00000","to":"22222","shortest":"31","notation":"triples"/,
    /^\{"verdict":"optimal","solved":true,"movesRead":3,/,
    /^\{"verdict":"optimal","solved":true,"movesRead":3,/,
    /^\{"position":"002","played":1,.*"remaining":"6","progress":1,/,
    opening.slice(1000, 2000),
    /^\{"openapi":"3\.1\.0"/,
  ];
  const commands = (await (await fetch(`${origin}/api`)).text()).match(/(?<=^ {2})curl .*/gm);
  expect(await Promise.all(commands.map((command) => shell(`${command} --fail`)))).toEqual(
    answers.map((answer) => (answer instanceof RegExp ? expect.stringMatching(answer) : answer)),
  );
});
