import { decodeText, MAX_LIST_BYTES } from "../../input/decode.ts";

/** Why a list did not reach the grader. */
export type Trouble = "too-large" | "unreadable-file" | "no-worker";

export async function readList(source: File | string): Promise<{ text: string } | { trouble: Trouble }> {
  const isText = typeof source === "string";
  if ((isText ? source.length : source.size) > MAX_LIST_BYTES) return { trouble: "too-large" };
  if (isText) return { text: source };
  const bytes = await source.arrayBuffer().catch(() => null);
  return bytes ? { text: decodeText(new Uint8Array(bytes)) } : { trouble: "unreadable-file" };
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
