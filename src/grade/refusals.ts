// Texts that get no grade.
import { InputError } from "../input/error.ts";
import type { Reading } from "../read/read.ts";
import { likelyCauseOf, locate, unreadable } from "../read/source.ts";
import { extentOf, type Judged } from "./judge.ts";
import type { List } from "./lists.ts";
import type { Task } from "./task.ts";

/** An empty list will do for a puzzle that needs no moves. */
export function refuseEmpty({ text, start, scope: { blocks }, before, after }: Reading, task: Task): void {
  const likeliest = blocks.find(({ role }) => role !== "ellipsis");
  // A text that opens with a spoilt move was meant as a list, so that line is the better thing to report.
  const isOpening = likeliest?.count === 0 && !/[\p{L}\d]/u.test(text.slice(start, likeliest.start).slice(0, 200));
  if (likeliest && (isOpening || likeliest.role === "garbled")) throw unreadable(text, likeliest);
  if (task.solution.length === 0n) return;
  const { line, text: quoted } = likeliest ? locate(text, likeliest) : { line: undefined, text: undefined };
  const isInMark = [before, after].some((region) => region && region.log.count > 0);
  throw new InputError({
    code: "no-moves",
    ...(isInMark && { isInMark }),
    likelyCause: likelyCauseOf(text),
    ...(line && { line, text: quoted }),
  });
}

/** A garbled line matters only until the first illegal move. */
export function refuseUnclear(text: string, judged: Judged, list: List): void {
  const { notation } = list.blocks[0];
  const { unplaced, pegBase } = judged.key.namings[notation].pegs;
  if (unplaced) throw new InputError({ code: "ambiguous-names", names: unplaced });
  const { legal, illegal, position } = list.replay;
  const garbled = extentOf(judged, list).find(({ role }) => role === "garbled");
  if (garbled && garbled.start < ((illegal?.block ?? list.cut)?.start ?? text.length)) throw unreadable(text, garbled);
  const isTied = judged.rivals.some(
    ({ key, answer }) =>
      key.namings[notation].pegs.pegBase !== pegBase &&
      answer?.replay.legal === legal &&
      answer.replay.position.join() !== position.join(),
  );
  if (isTied && list === judged.answer) throw new InputError({ code: "ambiguous-numbering" });
}
