// What wrangler deploys: the app, with what is right only when the runtime itself is the caller.
import { app } from "./api/app.ts";
import type { Bindings } from "./api/cap.ts";
import { goesToSocket } from "./api/stream.ts";
import { warmUp } from "./api/warm-up.ts";

await warmUp();

export default {
  fetch(request, env, context) {
    goesToSocket.add(request);
    return app.fetch(request, env, context);
  },
} satisfies ExportedHandler<Bindings>;
