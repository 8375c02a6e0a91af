import { onInput, reveal } from "../dom.ts";
import { filesIn, submissionOf } from "../lists/files.ts";
import { withFiles } from "../lists/submissions.ts";
import type { Store } from "../state/state.ts";
import type { Words } from "../words/words.ts";

/** Files that are picked, or dropped anywhere on the page. One goes into the box, and more make or join a class. */
export function listenToFiles(store: Store, words: Words): void {
  async function take(picked: readonly File[]): Promise<void> {
    const files = await Promise.all(picked.map(submissionOf));
    const { submissions: before, reading } = store.state;
    const [first, second] = files;
    if (!first) {
      store.update({ notice: { text: words.pageErrors["unreadable-file"], tone: "warning" } });
    } else if (!second && before.length === 0) {
      store.update({ typed: first, isSubmitted: true, reading: { ...reading, list: "" } });
    } else {
      const submissions = withFiles(before, files);
      store.update({
        submissions,
        opened: second ? null : (submissions.find((each) => !before.includes(each))?.name ?? null),
      });
      if (!second) reveal("file-actions");
    }
  }

  onInput("file", (picker) => {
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
      if (type !== "drop") return;
      store.update({ tab: "check" });
      take(await filesIn(event.dataTransfer).catch(() => []));
    });
  }
}
