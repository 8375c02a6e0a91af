// Files that are picked, or dropped anywhere on the page.
import { onInput, ui } from "../dom.ts";
import type { Store } from "../state/state.ts";

export function listenToFiles(store: Store, take: (files: readonly File[]) => void): void {
  onInput(ui.file, (picker) => {
    if (picker.files?.length) take([...picker.files]);
    // Without this, opening the same file again after editing it would do nothing.
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // A browser would leave the page to show the file.
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type !== "drop" || (store.state.embed !== null && store.state.tab !== "check")) return;
      store.update({ tab: "check" });
      take(await filesIn(event.dataTransfer).catch(() => []));
    });
  }
}

/** Dropped files, and those inside dropped folders, named by their paths. */
async function filesIn({ items }: DataTransfer): Promise<File[]> {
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
