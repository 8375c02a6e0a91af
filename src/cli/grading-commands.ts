// The commands that grade. They are built into a file of their own, so that the others start without the reader.
import type { Call } from "./call.ts";
import { check } from "./check.ts";
import { fail } from "./errors.ts";

export async function runGrading(call: Call): Promise<void> {
  try {
    if (call.command === "step") await (await import("./step.ts")).step(call);
    else if (call.command === "test") await (await import("./programs/test.ts")).test(call);
    else await check(call);
  } catch (error) {
    // The two built files each have their own InputError, so this one's are caught here.
    fail(error);
  }
}
