// The deployed Worker inside another, which reads its responses in the way that a request's Way header names.
import worker from "../../src/worker.ts";

export { LongRequests } from "../../src/worker.ts";

const kept = async (stream) => new Response(new Blob(await Array.fromAsync(stream)));

const WAYS = {
  async clone(response) {
    await response.clone().arrayBuffer();
    return response;
  },
  async tee(response) {
    const [first, second] = response.body.tee();
    await Array.fromAsync(first);
    return new Response(second);
  },
  pipe: (response) => new Response(response.body.pipeThrough(new TransformStream({}, {}, { highWaterMark: 8 }))),
  keep: (response) => kept(response.body),
  bytes: async (response) => new Response(await response.bytes()),
  rewrap: (response) => new Response(response.body, response),
  evade: (response) => kept(Reflect.get(Response.prototype, "body", response)),
};

export default {
  fetch: async (request, env, context) => WAYS[request.headers.get("Way")](await worker.fetch(request, env, context)),
};
