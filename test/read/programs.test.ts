import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gradeOf, SLIPS } from "../support/documents.ts";
import { outcome, printed, solutionOf } from "../support/lists.ts";

/**
 * A print statement, then what stands before the first move, between moves and after the last, and pegs' names.
 */
const PROGRAMS = [
  ["Move disk %d from %F to %T", { head: "Enter number of disks: " }],
  ["Move disk %d from %F to %T", { head: "How many disks? 3 ", separator: "\n\n", tail: " Done in 7 moves." }],
  ["%F -> %T", { head: "n = 3\nDisks: ", tail: "\nTotal moves: 7\nTime: 0.002 s" }],
  ["%g %u", { head: "Enter n: ", tail: "\nDone" }],
  ["2026-03-01 12:30:0%z,123 INFO [main] Hanoi - disk %d: %F -> %T", { disks: 3 }],
  ["[12:00:01] %F -> %T"],
  ['[1] "Move disk %d from %F to %T"'],
  ["#%s Move disk %d from %F to %T"],
  ["%z: %F -> %T"],
  ["Step %s of 7: move disk %d from %F to %T"],
  ["Move %s/7: %F => %T"],
  ["step %s:  move disk on tower %g ───► %u"],
  ["Moving disk %d from %F to %T..."],
  ["Move top disk from %F to %T using %V"],
  ["Move disk %d to rod %T from rod %F"],
  ["Take disk %d from rod %F and put it on rod %T"],
  ["%T <- %F"],
  ["%F --%d--> %T"],
  ["%F->%d->%T"],
  ["%d:%g->%u"],
  ["No.%d disk: %F-->%T"],
  ["%F-->%T (%d)"],
  ["%F -> %T (disk %d)"],
  ["plate %d %F->%T", { names: "abc" }],
  ["move disk: %g -> %u", { disks: 3 }],
  ["Move %d from %g to %u"],
  ["Disk %e: %f => %t"],
  ["Move from source %F to destination %T"],
  ["from_peg=%f to_peg=%t"],
  ["to=%T from=%F disk=%d"],
  ["Move { disk: %d, from: %F, to: %T }"],
  ["Move(source='%F', target='%T')"],
  ["{:from :%F, :to :%T}", { names: "abc" }],
  ['<move disk="%d" from="%F" to="%T"/>', { head: "<moves>\n", tail: "\n</moves>" }],
  ["<li>Move disk %d from <b>%F</b> to <b>%T</b></li>", { separator: "" }],
  ["move(%F,%T).", { names: "abc" }],
  ["move_disk(%d, '%F', '%T')"],
  ["move(%g,%u)", { separator: " " }],
  ["%F-%T", { head: "Moves = [", separator: ", ", tail: "].", names: "abc" }],
  ["%F%T", { separator: " " }],
  ["%F %T", { separator: "; " }],
  ["%F %T", { separator: " " }],
  ["Scheibe %d von %F nach %T", { separator: ", ", pairs: true }],
  ["%g->%u", { separator: " " }],
  ["%g %u", { separator: ", " }],
  ["{%g, %u}", { head: "{", separator: ", ", tail: "}" }],
  ["(%F . %T)", { head: "(", separator: " ", tail: ")" }],
  ["{%g %u}", { head: "[", separator: " ", tail: "]" }],
  ["[:%F, :%T]", { head: "[", separator: ", ", tail: "]", names: ["left", "middle", "right"] }],
  ["('%F', '%T', %d)", { head: "[", separator: ", ", tail: "]" }],
  ["(%s, %d, '%F', '%T')", { head: "[", separator: ", ", tail: "]" }],
  [
    "%s & %d & %F & %T \\\\",
    { head: "\\begin{tabular}{cccc}\nStep & Disk & From & To \\\\ \\hline\n", tail: "\n\\end{tabular}" },
  ],
  ["%s. $%F \\rightarrow %T$"],
  ["Move disk %d from %F to %T\nA: [%a]\nB: [%b]\nC: [%c]\n", { head: "A: [3, 2, 1]\nB: []\nC: []\n\n", disks: 3 }],
  ["Move disk %d from %g to %u\n[%a]\n[%b]\n[%c]\n-----"],
  ["Step %s:\nMove disk %d from peg %g to peg %u\nPeg 1: %a\nPeg 2: %b\nPeg 3: %c\n"],
  ["%F -> %T   A=[%a] B=[%b] C=[%c]"],
  ["hanoi(%d, %F, %T, %V)\n  move disk %d from %F to %T"],
  ["| %s | Disk %d: %F → %T | %a | %b | %c |", { head: "| Step | Move | Peg A | Peg B | Peg C |\n|--|--|--|--|--|\n" }],
  ["### Step %s: Move disk %d from %F to %T\nThat frees a peg.\n"],
  ["Move disk %d from %F to %T", { names: "LMR" }],
  ["Move disk %d from %F to %T", { names: "LCR" }],
  ["%F -> %T", { names: "xyz" }],
  ["Move disk %d from %F to %T", { names: "SAD" }],
  ["Move disk %d from %F to %T", { names: ["Source", "Helper", "Destination"] }],
  ["Move disk %d from %F to %T", { names: ["first", "second", "third"] }],
  ["Move disk %d from %F to %T", { names: ["I", "II", "III"] }],
  ["Move disk %d from %F to %T", { names: ["T1", "T2", "T3"] }],
  ["Move disk %d from %F to %T", { names: ["PegA", "PegB", "PegC"] }],
  ["Move disk %d from %F to %T", { names: ["rod_A", "rod_B", "rod_C"] }],
  ["Move disk %d from %F to %T", { names: ["Left Peg", "Middle Peg", "Right Peg"] }],
  ["Move disk %d from the %F peg to the %T peg", { names: ["red", "green", "blue"] }],
  ["%F %T", { names: ["oak", "ash", "elm"] }],
  ["Bewege Scheibe %d von %F nach %T", { head: "Anzahl der Scheiben: ", tail: "\nFertig nach 7 Zügen." }],
  ["Lege die oberste Scheibe von Turm %F auf Turm %T.", { names: "abc" }],
  ["Mover disco %d de la torre %F a la torre %T", { names: "abc" }],
  ["Sposto il disco %d da %F a %T", { separator: ", " }],
  ["Déplacement %s : disque %d de %F vers %T", { names: ["gauche", "milieu", "droite"] }],
  ["Przenieś krążek %d z %g na %u"],
  ["%d. diski %F'dan %T'ye taşı"],
  ["Pindahkan piringan %d dari tiang %F ke tiang %T"],
  ["Chuyển đĩa %d từ cọc %F sang cọc %T"],
  ["Переложить диск %d со стержня %F на стержень %T", { names: "АБВ" }],
  ["انقل القرص %d من %F إلى %T"],
  ["डिस्क %d को %F से %T पर ले जाएँ"],
  ["第%s次移动: 把 %d 号圆盘从 %F 移到 %T"],
  ["将编号为%d的盘子从%F柱移动到%T柱"],
  ["%F ——> %T", { names: ["起始柱", "辅助柱", "目标柱"] }],
  ["%d番の円盤を%Fから%Tに移す", { names: ["左", "中央", "右"] }],
  ["%Tへ%Fから円盤%dを移動"],
  ["원판 %d: %g번 기둥에서 %u번 기둥으로 이동"],
  ["%F->%T", { names: ["10", "20", "30"] }],
  ["Move disk %d from %F to %T\nA has %a and C has %c"],
  ["%f%t"],
  ["%g %u %d", { disks: 3 }],
  ['{"move": "%F->%T"}', { head: "[", separator: ",", tail: "]" }],
];

function output(moves, n, [pattern, { head = "", tail = "", ...manner } = {}]) {
  const text = printed(moves, pattern, { ...manner, n });
  return head + (manner.pairs ? text.replace(/(, [^,]*), /g, "$1\n") : text) + tail;
}

const namesDisks = (pattern) => /%[de]/.test(pattern);

/** Holds a list to the oracle's grade, unless it is refused or doubted, and says whether it was. */
function isUnsettled(program, moves, n) {
  const text = output(moves, n, program);
  const report = outcome(text, { n });
  if (report.code) expect(report.code, text).toMatch(/^(unreadable-line|no-moves)$/);
  else if (report.certain) expect(report, text).toMatchObject(gradeOf(moves, n, namesDisks(program[0])));
  else expect(report.solved, text).toBe(false);
  return !report.certain;
}

describe.each(PROGRAMS.map((program) => [JSON.stringify(program), program]))("%s", (_name, program) => {
  const sizes = program[1]?.disks ? [program[1].disks] : [2, 3, 4, 7];

  test("is optimal, with every move read", () => {
    for (const n of sizes) {
      const moves = solutionOf(n);
      const report = outcome(output(moves, n, program), { n });
      expect(report, `${n} disks`).toMatchObject({ verdict: "optimal", movesRead: moves.length, read: { cut: false } });
      expect(report.notes.filter(({ code }) => code !== "guessed-names")).toEqual([]);
    }
  });

  test("with any move spoilt, removed or doubled, is graded as the oracle grades it, or left open", () => {
    const spoilt = Object.values(SLIPS).flatMap((slip) => solutionOf(3).map((_, at, moves) => slip(moves, at)));
    const unsettled = spoilt.filter((moves) => isUnsettled(program, moves, 3));
    const isGuessed = outcome(output(solutionOf(3), 3, program)).notes.some(({ code }) => code === "guessed-names");
    if (!isGuessed) expect(unsettled.length).toBeLessThanOrEqual(spoilt.length * 0.4);
  });
});

describe("generated wordings", () => {
  const word = fc
    .tuple(
      fc.constantFrom("bdfgkmnprstvz", "бвгдклмнп", "βγδθλμξπ"),
      fc.array(fc.nat(), { minLength: 4, maxLength: 8 }),
    )
    .map(([letters, picks]) => picks.map((pick) => letters[pick % letters.length]).join(""));
  const words = (minLength, maxLength) => fc.array(word, { minLength, maxLength }).map((list) => list.join(" "));
  const pegs = fc.oneof(
    fc.constantFrom(["%F", "%T"], ["%f", "%t"], ["%g", "%u"]).map((slots) => ({ slots })),
    fc.constantFrom("abc", "XYZ", "LMR", ["left", "mid", "right"]).map((names) => ({ slots: ["%F", "%T"], names })),
    fc.uniqueArray(word, { minLength: 3, maxLength: 3 }).map((names) => ({ slots: ["%F", "%T"], names })),
  );
  const programs = fc
    .record({
      prefix: fc.constantFrom("", "%s. ", "%s) ", "[%z] ", "- ", "  ", "INFO:root:", "12:00:0%z ", "(%s/99) ", "> "),
      verb: words(0, 2),
      disk: fc.constantFrom("", "%d", "%e"),
      before: words(1, 2),
      link: fc.oneof(words(1, 2), fc.constantFrom("->", "=>", "→", "to")),
      after: fc.oneof(words(0, 2), fc.constantFrom(".", ";", "!", "✓")),
      pegs,
      separator: fc.constantFrom("\n", "\r\n", "\n\n", "\n------\n", " | ", "<br>"),
      head: fc.oneof(
        fc.constant(""),
        words(1, 4).chain((text) => fc.constantFrom(`${text}: `, `${text}\n`, `${text}? 3\n\n`)),
      ),
      tail: fc.oneof(
        fc.constant(""),
        words(1, 3).chain((text) => fc.constantFrom(`\n${text}: 7\n`, `\n\n${text}.`)),
      ),
    })
    .map(({ prefix, verb, disk, before, link, after, pegs: { slots, names }, ...manner }) => [
      prefix + [verb, disk, before, slots[0], link, slots[1], after].filter(Boolean).join(" "),
      { ...manner, names },
    ]);

  const sample = (...arbitraries) => fc.sample(fc.tuple(...arbitraries), { numRuns: 300, unbiased: true });

  test("unspoilt, none is a certain failure, and 85% are optimal", async () => {
    const cases = await sample(programs, fc.integer({ min: 2, max: 5 }));
    for (const [program, n] of cases) isUnsettled(program, solutionOf(n), n);
    const optimal = cases.filter(
      ([program, n]) => outcome(output(solutionOf(n), n, program), { n }).verdict === "optimal",
    );
    expect(optimal.length).toBeGreaterThanOrEqual(0.85 * cases.length);
  });

  test("with one slip, each is graded as the oracle grades it, and most are certain", async () => {
    const cases = await sample(
      programs,
      fc.integer({ min: 3, max: 4 }),
      fc.nat(),
      fc.constantFrom(...Object.values(SLIPS)),
    );
    const unsettled = cases.filter(([program, n, at, slip]) =>
      isUnsettled(program, slip(solutionOf(n), at % (2 ** n - 1)), n),
    );
    expect(unsettled.length).toBeLessThan(cases.length / 2);
  });

  test("a line that loses a token is read, refused or doubted, and never dropped in silence", async () => {
    for (const [[pattern, { names }], step, pick] of await sample(
      programs,
      fc.integer({ min: 1, max: 13 }),
      fc.nat(),
    )) {
      const lines = printed(solutionOf(4), pattern, { names }).split("\n");
      const parts = lines[step].trim().split(" ");
      const text = lines.with(step, parts.toSpliced(pick % parts.length, 1).join(" ")).join("\n");
      const report = outcome(text, { n: 4 });
      if (report.certain) expect(report.movesRead, text).toBe(15);
    }
  });
});
