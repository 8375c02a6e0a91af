import { expect, test } from "vitest";
import { request } from "../support/api.ts";

test("a small range that may turn out stale is as long a request as the whole body", async () => {
  const servedBy = async (headers) => {
    const response = await request("/api/moves?n=12", { headers: { Range: "bytes=0-9", ...headers } });
    await response.arrayBuffer();
    return [response.status, response.headers.get("Hanoi-Served-By")];
  };
  expect(await servedBy({})).toEqual([206, "worker"]);
  expect(await servedBy({ "If-Range": '"stale"' })).toEqual([200, "durable-object"]);
});
