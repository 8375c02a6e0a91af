// Usage: node generate-client.ts URL
// openapi-typescript needs the compiler's JavaScript API, which TypeScript 7 lacks, so it is given version 6.
import { registerHooks } from "node:module";

registerHooks({
  resolve: (name, context, next) => next(name === "typescript" ? "@typescript/typescript6" : name, context),
});
const { default: generate, astToString } = await import("openapi-typescript");
console.log(astToString(await generate(await (await fetch(process.argv[2])).json())));
