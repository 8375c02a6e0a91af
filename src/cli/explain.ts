import type { InputError } from "../read/error.ts";
import { explainFault } from "../read/explain.ts";

/** The API's advice, such as "give to=any", as flags. */
export function withFlags(advice: string): string {
  return advice.replace(/(?<!["\w-])(n|to|pegs|rule|pegBase)=(?=\w)/g, "--$1 ");
}

/** Without the advice on curl, which played no part here. */
export function explain({ fault }: InputError): string {
  return withFlags(explainFault("damage" in fault && fault.damage === "one-line" ? { ...fault, damage: null } : fault));
}
