import { app } from "../api/app.ts";
import type { Bindings } from "../api/cap.ts";

export const SERVED_BY = "Hanoi-Served-By";

/** The app's response, with a header that says where it was made. */
export async function serve(request: Request, env: Bindings, place: "worker" | "durable-object"): Promise<Response> {
  const response = await app.fetch(request, env);
  response.headers.set(SERVED_BY, place);
  return response;
}
