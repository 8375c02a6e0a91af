// What wrangler deploys: the app, with what is right only when the runtime itself is the caller.
import { app } from "./api/app.ts";
import type { Bindings } from "./api/cap.ts";
import { lentToRuntime } from "./api/stream.ts";
import { warmUp } from "./api/warm-up.ts";

await warmUp();

export default {
  async fetch(request, env, context) {
    const response = await app.fetch(request, env, context);
    // Cache, clone or transform the response here. Keep lentToRuntime last: it lets a download reuse one buffer, which
    // only the runtime may read. A response that other code has read is copied chunk by chunk instead.
    return lentToRuntime(response);
  },
} satisfies ExportedHandler<Bindings>;
