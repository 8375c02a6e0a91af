import { moves } from "./en.ts";
import { brief } from "./format.ts";

export const englishDownload = {
  fromStep: (after: bigint): string => `Start after step ${brief(after)}`,
  stretch: (count: bigint, after: bigint, isCut: boolean): string =>
    `${isCut ? `the ${after > 0n ? "next" : "first"} ` : ""}${moves(count)}`,
  sized: (stretch: string, size: string): string => `${stretch}, ${size}`,
  inParts: (size: string): string =>
    `A file stops at ${size}, as your browser must hold it whole. Once it is saved you can ask for the next part.`,
  vast: (size: string): string =>
    `These lines ask for every move, which can be far more than ${size}. To get fewer, add &limit=1000 to the URL.`,
  saving: {
    writing: (name: string): string => `Writing ${name}…`,
    busy: (name: string): string => `One file at a time: wait for ${name}, or cancel it.`,
    written: (name: string): string => `${name} was handed to your browser’s downloads.`,
    cancelled: (name: string): string => `Cancelled. ${name} was not saved.`,
    noRoom: (name: string): string =>
      `Your browser had no room for ${name}. Let other downloads finish, and try again.`,
    noWorker: (name: string): string => `${name} could not be written. Check your connection, and try again.`,
  },
  resume: (after: bigint): string => `Carry on after step ${brief(after)}`,
  saveAnimation: (stretch: string): string => `Save an animation of ${stretch} (SVG)`,
};
