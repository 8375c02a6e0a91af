// The real Worker and its object, each in an isolate of its own, with a count of the bytes that their streams have made.
import worker from "../../src/worker.ts";

export { LongRequests } from "../../src/worker.ts";

const TWENTY_MINUTES = 20 * 60 * 1000;
const isolate = { made: 0, timeLimitMs: TWENTY_MINUTES, timeLimits: new Set() };

const { enqueue } = ReadableStreamDefaultController.prototype;
ReadableStreamDefaultController.prototype.enqueue = function (chunk) {
  isolate.made += chunk.length;
  enqueue.call(this, chunk);
};

// A timer of just the stated time is counted while it runs, and can be shortened.
const { setTimeout: set, clearTimeout: clear } = globalThis;
globalThis.setTimeout = (callback, ms) => {
  if (ms !== TWENTY_MINUTES) return set(callback, ms);
  const timer = set(callback, isolate.timeLimitMs);
  isolate.timeLimits.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  isolate.timeLimits.delete(timer);
  clear(timer);
};

const NO_QUOTA = {
  newUniqueId: () => 0,
  get: () => ({ fetch: () => Promise.reject(new Error("Exceeded allowed volume of requests in the free tier.")) }),
};

export default {
  fetch(request, env) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/object") return env.OBJECTS_ISOLATE.fetch(`http://object/worker?${searchParams}`);
    if (pathname === "/worker") {
      isolate.timeLimitMs = Number(searchParams.get("timeLimitMs") ?? isolate.timeLimitMs);
      return Response.json({ made: isolate.made, timeLimits: isolate.timeLimits.size });
    }
    const objects = { none: undefined, spent: NO_QUOTA, real: env.OBJECTS }[request.headers.get("Objects") ?? "real"];
    return worker.fetch(request, env, { exports: { LongRequests: objects } });
  },
};
