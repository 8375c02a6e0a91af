// The real Worker, whose objects answer at once, so that only its own share of a long request is measured.
import worker from "../../src/worker.ts";

const objects = { newUniqueId: () => 0, get: () => ({ fetch: async () => new Response("") }) };

export default { fetch: (request, env) => worker.fetch(request, env, { exports: { LongRequests: objects } }) };
