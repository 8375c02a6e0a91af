import { decodeText, MAX_LIST_BYTES } from "../../input/decode.ts";
import type { Submission } from "./submissions.ts";

/** A file is read as it arrives, because a browser refuses to read one that has changed since. */
export async function submissionOf(file: File): Promise<Submission> {
  const { name, size } = file;
  if (size > MAX_LIST_BYTES) return { name, text: "", error: "too-large" };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? { name, text: decodeText(new Uint8Array(bytes)) } : { name, text: "", error: "unreadable-file" };
}

/** Dropped files, and those inside dropped folders, named by their paths. */
export async function filesIn({ items }: DataTransfer): Promise<File[]> {
  // The items can be read only until the first await.
  const dropped = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(dropped)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}
