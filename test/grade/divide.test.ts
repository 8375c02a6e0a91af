import { BLOCK_ENDS } from "../../src/grade/blocks.ts";
import { USES_OF_BLOCK } from "../../src/grade/divide.ts";
import { moves, SENTENCE, sentences, testRules, triples } from "../support/rules.ts";

const numbered = (start, end) => moves(`%s. ${SENTENCE}`, start, end);

testRules("where a block ends", BLOCK_ENDS, {
  "count-starts-again": {
    catches: [`${numbered()}\n${numbered()}`, "solved"],
    leaves: [numbered(), "solved"],
  },
  ellipsis: {
    catches: [
      `${sentences(0, 3).replaceAll("\n", "\nok\n")}\n...\n${sentences(3).replaceAll("\n", "\nok\n")}`,
      "doubted",
    ],
    leaves: [sentences().replaceAll("\n", "\nok\n"), "solved"],
  },
  brackets: {
    catches: ["[[1,0,2]]\n[[1,0,2]]\n[[1,0,2]]", "solved", { n: 1 }],
    leaves: ["[[1,0,1],\n[1,1,0],\n[1,0,2]]", "solved", { n: 1 }],
  },
  "wording-changes": {
    catches: [`${sentences()}\n${moves("%F -> %T")}`, "solved"],
    leaves: [`${sentences(0, 6)}\nA -> C`, "solved"],
  },
  "wide-gap": {
    catches: [`${sentences()}\n\nOnce more:\n\n${sentences()}`, "solved"],
    leaves: [sentences().replaceAll("\n", "\n\n"), "solved"],
  },
});

testRules("what a block is to the list before it", USES_OF_BLOCK, {
  "quoted-in-sentence": {
    catches: [`${triples()}\n\nThe opening ${triples(0, 2)} clears the way.`, "solved"],
    leaves: [`${triples()}\n\n${triples(0, 2)}`, "doubted"],
  },
  "after-ellipsis": {
    catches: [`${sentences(0, 4)}\n...\n${sentences(6)}`, "unfinished"],
    leaves: [`${sentences(0, 4)}\n\n${sentences(4)}`, "solved"],
  },
  "count-goes-on": {
    catches: [`${numbered()}\n\nOne more:\n\n8. Move disk 1 from C to A`, "unfinished"],
    leaves: [`${numbered()}\n\nOnce more:\n\n${numbered()}`, "solved"],
  },
  "after-goal": {
    catches: [`${triples()}\n\nAnother idea:\n[[1,0,1],[2,0,1]]`, "solved", { list: 1 }],
    leaves: [`${triples(0, 3)}\n\nAnd the rest:\n${triples(3)}`, "solved"],
  },
  "cannot-follow": {
    catches: [
      `${numbered(0, 6)}\n\nTwo disks would go:\n1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C`,
      "unfinished",
      { list: 1 },
    ],
    leaves: [`${sentences(0, 3)}\n\nThen:\n${moves("%F -> %T", 3)}`, "solved"],
  },
  "repeats-list": {
    catches: [`${sentences(0, 2)}\n\n${sentences(0, 2)}`, "unfinished"],
    leaves: ["A B\nB A\n\nA B\nB A\nA C", "solved", { n: 1 }],
  },
  "carries-on": {
    catches: [`${sentences(0, 1)}\n\nThe other six:\n\n${sentences(1)}`, "solved"],
    leaves: [`${sentences(0, 2)}\n\nWait, from the top:\n\n${sentences()}\n`, "solved"],
  },
  "whole-attempt": {
    catches: ["A B\nA B\nA B\n\nNo, that is wrong:\n\nA C", "solved", { n: 1 }],
    leaves: [`${sentences(0, 3)}\n\nThen:\n\n${sentences(4)}`, "unfinished"],
  },
  "starts-again": {
    catches: [`${triples(1, 3)}\n\nNo:\n\n${triples(0, 4)}`, "unfinished"],
    leaves: [`${triples(0, 2)}\n\nThen:\n\n${triples(3, 5)}`, "illegal"],
  },
});
