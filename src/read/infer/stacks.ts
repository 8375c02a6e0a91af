// The parts of a row that show where the disks lie.

const STACK = /\[[\d, ]*\]/g;
const PEG_LABEL = String.raw`(?:peg|rod|pole|post|tower|stack) ?\w{1,8}|[pt] ?[\da-i]|[a-mo-z]|left|middle|right|source|aux\w*|spare|target|dest\w*`;
/** A colon, a bar or an equals sign, or a bracket, or both. */
const AFTER_LABEL = String.raw`\W{0,3}?(?:[:|=]>?[\s*]{0,40}\[?|\[)`;
const DISKS = String.raw`((?:[\s,]*\d)*)(?:\W{0,40}empty)?`;
/**
 * One peg on a line of its own: "A: 3 2 1", "Peg 2: [3]", "B|", "Source = []".
 * Bounded: it is tried once, from the start of a row of under 6,000 characters.
 */
const LABELLED = new RegExp(String.raw`^\W*(?:${PEG_LABEL})${AFTER_LABEL}${DISKS}[^\w>]*$`, "i");

const disksIn = (stack: string): number[] => (stack.match(/\d+/g) ?? []).map(Number);

/** The stacks, and the text with spaces in their place. Stacks have each disk once, where moves repeat their numbers. */
export function withoutStacks(text: string, pegs: number): { text: string; stacks: number[][] } {
  const labelled = text.length < 6000 ? LABELLED.exec(text)?.[1] : undefined;
  if (labelled !== undefined) return { text: "", stacks: [disksIn(labelled)] };
  const found = text.slice(-8000).match(STACK)?.slice(-pegs) ?? [];
  if (found.length < pegs) return { text, stacks: [] };
  const stacks = found.map(disksIn);
  if (new Set(stacks.flat()).size < stacks.flat().length) return { text, stacks: [] };
  let rest = text;
  for (const stack of found) {
    const at = rest.lastIndexOf(stack);
    rest = rest.slice(0, at) + " ".repeat(stack.length) + rest.slice(at + stack.length);
  }
  return { text: rest, stacks };
}
