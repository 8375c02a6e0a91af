import { expect, test } from "vitest";
import { contentOf } from "../../src/api/stream.ts";

test("a stream makes nothing ahead of its reader", async () => {
  let made = 0;
  function* endless() {
    for (;;) {
      made++;
      yield new Uint8Array(2 ** 18);
    }
  }
  const reader = contentOf(endless(), null).getReader();
  await scheduler.wait(10);
  expect(made).toBe(0);
  await reader.read();
  await reader.read();
  await scheduler.wait(10);
  expect(made).toBe(2);
});

test.each([
  ["every puzzle", 800, null, 1],
  ["16 MiB of an endless download", 2 ** 19, null, 32],
  ["16 MiB of a file", 2 ** 19, 40 * 2 ** 19, 32],
])("a reader that never waits lets other work run after %s", async (_name, size, length, most) => {
  let [run, longest, isDone] = [0, 0, false];
  function* chunks() {
    for (let made = 0; made < 40; made++) {
      longest = Math.max(longest, ++run);
      yield new Uint8Array(size);
    }
  }
  const otherWork = () => {
    run = 0;
    if (!isDone) setTimeout(otherWork, 0);
  };
  otherWork();
  for await (const _chunk of contentOf(chunks(), length));
  isDone = true;
  expect(longest).toBe(most);
});
