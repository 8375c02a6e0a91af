// The Durable Object that answers long requests, and how the Worker reaches one. It stores nothing.
import { Hono } from "hono";
import type { Bindings } from "../api/cap.ts";
import { commonHeaders } from "../api/headers.ts";
import { HttpError, refuse } from "../api/problem.ts";
import { lentToRuntime, whenSent } from "../api/stream.ts";
import { SERVED_BY, serve } from "./serve.ts";

/** An object is billed for as long as it is active, so a client that stalls may keep it only this long. */
const TIME_LIMIT_MS = 20 * 60 * 1000;
const RETRY_AFTER_SECONDS = 60;

/**
 * Objects that have finished their request in this isolate. A request has an object to itself, so that the end of its
 * time or its CPU cuts no other. Objects are used again because each new one leaves a file on a local server.
 */
const idleIds: string[] = [];
/** On Cloudflare, the isolate that runs objects may never run the Worker, which is what takes ids off the list. */
const MAX_IDLE = 100;

export class LongRequests implements DurableObject {
  readonly #state: DurableObjectState;
  readonly #env: Bindings;

  constructor(state: DurableObjectState, env: Bindings) {
    this.#state = state;
    this.#env = env;
  }

  async fetch(request: Request): Promise<Response> {
    // An error in the stream would not do: the runtime looks at the stream only when the reader asks for more.
    const timeLimit = setTimeout(() => this.#state.abort("The request reached its time limit."), TIME_LIMIT_MS);
    const response = await serve(request, this.#env, "durable-object");
    whenSent(response, () => {
      clearTimeout(timeLimit);
      if (idleIds.length < MAX_IDLE) idleIds.push(this.#state.id.toString());
    });
    return lentToRuntime(response);
  }
}

/** Null where wrangler.toml declares no object, or another Worker calls this one without its context. */
export function declaredObjects(context: ExecutionContext | undefined): DurableObjectNamespace | null {
  const { LongRequests: objects } = (context?.exports ?? {}) as { LongRequests?: DurableObjectNamespace };
  // A class that is exported but not declared is there too, without the methods that make an object.
  return objects && "newUniqueId" in objects ? objects : null;
}

/** The runtime passes both bodies along by itself. To read or wrap either would cost the Worker CPU for each chunk. */
export async function handOver(request: Request, objects: DurableObjectNamespace): Promise<Response> {
  try {
    const idleId = idleIds.pop();
    const response = await objects.get(idleId ? objects.idFromString(idleId) : objects.newUniqueId()).fetch(request);
    // The same body, under headers that the owner's code may change.
    return new Response(response.body, response);
  } catch (error) {
    console.error(error);
    return unavailable.fetch(request);
  }
}

/** The Worker does not try the request itself, because the platform would cut its body. */
const unavailable = new Hono().use(...commonHeaders).all("*", (c) => {
  const detail = "This request needs a Durable Object, and none can be had now. Try again later, or ask for less.";
  const headers = { "Retry-After": String(RETRY_AFTER_SECONDS), [SERVED_BY]: "worker" };
  return refuse(new HttpError(503, "unavailable", detail, { headers }), c);
});
