// What wrangler deploys. The Worker answers short requests itself, and hands long ones to a Durable Object, which has
// far more CPU time. Both run the same app, whose routes are in api/app.ts.
import type { Bindings } from "./api/cap.ts";
import { lentToRuntime } from "./api/stream.ts";
import { isShort } from "./worker/cost.ts";
import { declaredObjects, handOver } from "./worker/long-requests.ts";
import { serve } from "./worker/serve.ts";
import { warmUp } from "./worker/warm-up.ts";

export { LongRequests } from "./worker/long-requests.ts";

await warmUp();

export default {
  async fetch(request, env, context) {
    const objects = declaredObjects(context);
    const response = await (!objects || isShort(request) ? serve(request, env, "worker") : handOver(request, objects));
    // Cache, clone or transform the response here. Keep lentToRuntime last: it lets a download reuse one buffer, which
    // only the runtime may read. A response that other code has read is copied chunk by chunk instead.
    return lentToRuntime(response);
  },
} satisfies ExportedHandler<Bindings>;
