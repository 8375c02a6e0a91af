// What a doubt with no `settle` tells its reader: what is wrong with the line, and what to change.

/** For each rule that can raise such a doubt, the kind of problem that it finds. */
const PROBLEM_OF_RULE = {
  "takes-back": "correction",
  disowns: "correction",
  "names-step": "correction",
  "other-tuple": "correction",
  "empty-list": "correction",
  "unplayed-move": "unplayed",
  "sends-to-peg": "unplayed",
  "two-pegs": "unplayed",
  "odd-row-inside": "unplayed",
  "disk-named-inside": "unplayed",
  "numbered-like-moves": "unplayed",
  "worded-like-moves": "unplayed",
  "broken-tuple": "unplayed",
  "code-on-list": "code",
  "cut-off": "cut",
  hedged: "hedge",
  "weighed-in-turn": "hedge",
  "broken-label": "label",
  "end-of-prompt": "prompt",
  "move-in-title": "prompt",
  "title-at-edge": "odd",
  "odd-move": "odd",
  "extra-value": "crowded",
  "lone-last-move": "afterthought",
  "unchecked-disk": "disk",
  "constant-disk": "disk",
  "source-may-be-disk": "disk",
  "disk-may-be-source": "disk",
  "other-order": "order",
  "disks-count-down": "counting",
  "wrongly-divided": "division",
  "wrongly-joined": "division",
  "nothing-legal": "form",
  "may-be-drawing": "form",
  "may-be-example": "form",
  "unclear-call": "call",
  "earlier-message": "message",
} as const;

export type Problem = (typeof PROBLEM_OF_RULE)[keyof typeof PROBLEM_OF_RULE];

export const problemOf = (rule: string): Problem | undefined => (PROBLEM_OF_RULE as Record<string, Problem>)[rule];

const SENTENCE = '"Move disk 1 from A to C"';

export const PROBLEMS: Readonly<Record<Problem, (line: number | string) => string>> = {
  correction: (line) =>
    `Line ${line} may change the list or take it back. Delete it, or write the whole corrected list after it.`,
  unplayed: (line) =>
    `Line ${line} may hold a move, but was not played. If it is one, word it like the other moves. If not, delete it.`,
  code: (line) =>
    `Line ${line} has code that works on the list, and code is not run. Write out the moves that it gives.`,
  cut: (line) =>
    `The list breaks off at line ${line}, so more moves may belong to it. Write it to its end, and close its brackets.`,
  hedge: (line) =>
    `Line ${line} was played, but its words suggest that the move may not have been made. Leave only the move, or delete the line.`,
  label: (line) => `Line ${line} was played, but what should name its disk is broken. Print the disk's number there.`,
  prompt: (line) =>
    `Line ${line} may be a title, or a prompt with the first move after it. Start the first move on a line of its own, and delete a title.`,
  odd: (line) =>
    `Line ${line} was played, but may be only a heading or a remark. If it is a move, word it like ${SENTENCE}. If not, delete it.`,
  crowded: (line) =>
    `Line ${line} was played as one move, but names a further peg or disk. Write one move on each line.`,
  afterthought: (line) =>
    `The move at line ${line} stands behind a remark, and may not belong to the list. Delete the remark, or the move.`,
  disk: (line) =>
    `The moves from line ${line} have numbers or words that may or may not be their disks. Name each part, as in ${SENTENCE}.`,
  order: (line) =>
    `The moves from line ${line} were read as disk, source and target, but fit another order better. Use that order, or name each part.`,
  counting: (line) =>
    `The first move, at line ${line}, names a disk that is not on top. If the disks are numbered from the largest, number them from the smallest.`,
  division: (line) =>
    `It is unclear whether the moves from line ${line} belong to the list that was graded. Leave one list, or put it between <answer> and </answer>.`,
  form: (line) =>
    `What was played from line ${line} may be an example or a drawing, and not the list. Write every move like ${SENTENCE}.`,
  call: (line) =>
    `The call at line ${line} was rejected or was not understood, and may have changed the answer. Send only the moves that stand.`,
  message: () =>
    "An earlier message of the assistant holds moves too, and they were not graded. Send the whole list as one reply.",
};
