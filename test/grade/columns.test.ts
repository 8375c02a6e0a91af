import {
  DISK_COLUMN,
  NO_MOVES,
  STATED_ORDER,
  STEP_COLUMN,
  UNCHECKED_DISK,
  UNLABELLED_DISK,
} from "../../src/read/infer/columns.ts";
import { PEGS_BY_VALUES } from "../../src/read/infer/peg-columns.ts";
import { ODD_ROWS, SILENT_ROWS } from "../../src/read/infer/select.ts";
import { moves, sentences, testRules } from "../support/rules.ts";

testRules("an order that needs no labels", STATED_ORDER, {
  "bracketed-triple": {
    catches: [`[${moves("[%s,%f,%t]").replaceAll("\n", ",")}]`, "doubted"],
    leaves: [moves("%s,%f,%t"), "solved"],
  },
});

testRules("which column is the disk", DISK_COLUMN, {
  "disk-header": {
    catches: [`Step | Disk | Move\n${moves("%s | %s | %F → %T")}`, "illegal"],
    leaves: [`Step | Disk | Move\n${moves("%s | %d | %F → %T")}`, "solved"],
  },
  "disk-word": {
    catches: [moves("Move disk %s from %F to %T"), "illegal"],
    leaves: [moves("disk: %g -> %u"), "solved"],
  },
  "size-words": {
    catches: ["Move the small disk to B\nMove the large disk to C\nMove the small disk to C", "solved", { n: 2 }],
    leaves: ["left to middle\nleft to right\nmiddle to right", "solved", { n: 2 }],
  },
});

testRules("which column is the step", STEP_COLUMN, {
  "list-marker": {
    catches: ["1. A B\n2. B C", "solved", { n: 1 }],
    leaves: ["1 A B\n2 B C", "illegal", { n: 1 }],
  },
  "move-number": {
    catches: ["Move 1: from A to B\nMove 2: from B to C", "solved", { n: 1 }],
    leaves: ["Move 1 from A to B\nMove 2 from B to C", "illegal", { n: 1 }],
  },
  "step-word": {
    catches: ["Step 1 from A to B\nStep 2 from B to C", "solved", { n: 1 }],
    leaves: [moves("Take %d from %F to %T"), "solved"],
  },
  "rising-numbers": {
    catches: [moves("%s %F %T"), "solved"],
    leaves: [moves("%d %F %T").replace("3 A", "2 A"), "illegal"],
  },
});

testRules("which columns are the pegs", PEGS_BY_VALUES, {
  "both-cued": {
    catches: [moves("from %F to %F, meaning %T"), "illegal"],
    leaves: [moves("%g %u"), "solved"],
  },
  "shared-values": {
    catches: [moves("verplaats %F richting %T"), "solved"],
    leaves: [sentences(), "solved"],
  },
  "end-of-tuple": {
    catches: ["move(a, c)", "solved", { n: 1 }],
    leaves: ["hanoi(n, a, c)", "no-moves", { n: 1 }],
  },
});

testRules("rows that are no moves", NO_MOVES, {
  "several-disks": {
    catches: ["Move all the disks from A to C", "no-moves", { n: 1 }],
    leaves: ["Of all the disks, move disk 1 from A to C", "solved", { n: 1 }],
  },
  "whole-tower": {
    catches: ["Move the tower from A to C", "no-moves", { n: 1 }],
    leaves: ["Move disk 1 from tower A to tower C", "solved", { n: 1 }],
  },
  "disk-lies-on-peg": {
    catches: ["Disk 1 is on C", "no-moves", { n: 1 }],
    leaves: ["Put disk 1 on C", "solved", { n: 1 }],
  },
  "pegs-are-described": {
    catches: [moves("%F is lighter, %T is heavier"), "no-moves"],
    leaves: [moves("The move is from %F to %T"), "solved"],
  },
  "three-pegs": {
    catches: [moves("call(%F, %V, %T)"), "no-moves"],
    leaves: [moves("from %F to %T past %V"), "solved"],
  },
});

testRules("a disk with no label", UNLABELLED_DISK, {
  "only-number": {
    catches: [moves("%d: %F -> %T"), "solved"],
    leaves: [moves("%F -> %T took 1%d0 ms"), "doubted"],
  },
});

testRules("a disk that is not checked", UNCHECKED_DISK, {
  "spare-number": {
    catches: [moves("from %F to %T took 250 ms"), "doubted"],
    leaves: [moves("%s/7 from %F to %T"), "solved"],
  },
  "changing-word": {
    catches: ["Take red from A to B\nTake blue from A to C\nTake blue from B to C", "doubted", { n: 2 }],
    leaves: ["Take one from A to B\nTake one from A to C\nTake one from B to C", "solved", { n: 2 }],
  },
  "unread-label": {
    catches: [moves("Move disk ? from %F to %T"), "doubted"],
    leaves: [moves("Move a disk from %F to %T"), "solved"],
  },
});

testRules(
  "rows that are taken out of a list",
  SILENT_ROWS,
  {
    drawings: {
      catches: [sentences().replaceAll("\n", "\n0 1 2\n3 0 1\n"), "solved"],
      leaves: [moves("%d %f %t"), "solved"],
    },
    headings: {
      catches: [`${sentences(0, 3)}\nNow move disk 3 from A to C:\n${sentences(3)}`, "solved"],
      leaves: [moves("**Move disk %d from %F to %T**"), "solved"],
    },
    echoes: {
      catches: [moves("Move disk %d from %F to %T@%F -> %T").replaceAll("@", "\n"), "solved"],
      leaves: [`${sentences(0, 6)}\nA -> C`, "solved"],
    },
  },
  () => [],
);

testRules("a row that is worded like no other", ODD_ROWS, {
  "move-with-remark": {
    catches: [`${moves("%F -> %T")} (finished)`, "solved"],
    leaves: [`${moves("%F -> %T")}\n\nFinished.`, "solved"],
  },
  "step-of-plan": {
    catches: ["1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C", "no-moves"],
    leaves: ["1. Move disk 1 from A to C", "solved", { n: 1 }],
  },
  "numbered-move": {
    catches: [`${moves("%s. %F -> %T", 0, 6)}\n7. And so we end with A -> C`, "solved"],
    leaves: [`${moves("%F -> %T", 0, 6)}\nAnd so we end with A -> C`, "doubted"],
  },
  "move-among-moves": {
    catches: [`${sentences(0, 3)}\nCarry ring 3 over from A to C\n${sentences(4)}`, "solved"],
    leaves: [`${sentences()}\n\nNote that disk 3 goes from A to C only once.`, "solved"],
  },
  "lone-move": {
    catches: ["Move disk 1 from A to C", "solved", { n: 1 }],
    leaves: ["1 3\nThose are my numbers.", "no-moves", { n: 1 }],
  },
  "move-after-prompt": {
    catches: [`Podaj wysokosc ${moves("%d: %F -> %T")}`, "solved"],
    leaves: [`Podaj wysokosc\n${moves("%d: %F -> %T")}`, "solved"],
  },
});
