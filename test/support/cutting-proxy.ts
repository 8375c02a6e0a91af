import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback proxy that drops each connection after so many bytes. */
export async function cuttingProxy(target, bytes) {
  const proxy = { drops: 0 };
  const server = createServer((client) => {
    const upstream = connect(new URL(target).port, "127.0.0.1");
    let left = bytes;
    client.pipe(upstream);
    upstream.on("data", async (data) => {
      client.write(data.subarray(0, left));
      left -= data.length;
      if (left > 0) return;
      proxy.drops++;
      upstream.destroy();
      client.end();
    });
    upstream.on("error", () => client.destroy());
    client.on("error", () => upstream.destroy()).on("close", () => upstream.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
