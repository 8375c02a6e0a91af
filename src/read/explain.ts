import { letterOf } from "../hanoi/move.ts";
import type { Fault } from "./fault.ts";
import { explainListFault } from "./list-fault.ts";
import { shorten } from "./text.ts";

const pegOf = (pegs: number): string =>
  pegs === 3
    ? "a peg (0, 1, 2, A, B, C, left, middle or right)"
    : `a peg (0 to ${pegs - 1}, A to ${letterOf(pegs - 1)}, left or right)`;
const quote = (text: string): string => JSON.stringify(shorten(text));

/** English for the API and the package: the cause, and what is accepted. */
export function explainFault(fault: Fault): string {
  switch (fault.code) {
    case "missing-parameter":
      return `${fault.parameter} is required: give the number of disks, such as ${fault.parameter}=3.`;
    case "repeated-parameter":
      return `${fault.parameter} is given more than once. Give it once.`;
    case "misplaced-parameter":
      return `${fault.parameter} is in the form but not in the URL. Put it in the query: the body holds only the moves.`;
    case "unknown-parameter":
      return `${quote(fault.parameter)} is not a parameter here. Accepted: ${fault.accepted.join(", ") || "none"}.`;
    case "invalid-choice":
      return `${fault.parameter} must be one of ${fault.accepted.join(", ")}, not ${quote(fault.text)}.`;
    case "invalid-number":
      return `${fault.parameter} must be a whole number from 0 up, such as 7 or 1,000, not ${quote(fault.text)}.`;
    case "invalid-position":
      return (
        `${fault.parameter} must be ${pegOf(fault.pegs)}, one peg digit or letter per disk with the largest disk first (011), ` +
        `or ${fault.pegs === 3 ? "three" : fault.pegs} lists of disks ([[2],[0,1]${",[]".repeat(fault.pegs - 2)}]), not ${quote(fault.text)}.`
      );
    case "peg-required":
      return `${fault.parameter} must be ${pegOf(fault.pegs)}, not ${quote(fault.text)}. For the best move from a position, read "next" at /api/position.`;
    case "out-of-range":
      return `${fault.parameter} must be from ${fault.min ?? 0} to ${shorten(String(fault.max))}.`;
    case "too-many-digits":
      return `${fault.parameter} may have at most ${fault.max} digits.`;
    case "too-long":
      return `${fault.parameter} may have at most ${fault.max} characters.`;
    case "too-many-disks":
      return `${fault.parameter} may hold at most ${fault.max} disks.`;
    case "missing-disk":
      return `${fault.parameter} lacks disk ${fault.disk}. List every disk once, counting from 0 or from 1.`;
    case "doubled-disk":
      return `${fault.parameter} has disk ${fault.disk} twice. List every disk once, counting from 0 or from 1.`;
    case "stack-out-of-order":
      return `${fault.parameter} has peg ${fault.peg} out of order. List every peg top first, or every peg bottom first.`;
    case "size-mismatch":
      return `${fault.parameter} has ${fault.disks} disks, but ${fault.other} gives ${fault.otherDisks}. They must agree.`;
    case "rule-needs-three-pegs":
      return `rule=${fault.rule} needs three pegs. Leave out rule, or give pegs=3.`;
    case "invalid-names":
      return `${fault.parameter} must be ${fault.pegs} different names, left to right, split by commas, not ${quote(fault.text)}.`;
    case "too-many-positions":
      return `With ${fault.pegs} pegs, anything but tower to tower needs a search, which reaches ${fault.max} disks, counted up to the largest one out of place.`;
    default:
      return explainListFault(fault);
  }
}
