// Usage: without-flexsearch.js ROOT DATA PATH. Prints the entries for a path where flexsearch cannot be loaded, and
// then fails on a recall, which shows that the ban works.
import { register } from "node:module";

const hooks = `export function resolve(name, context, next) {
  if (name === "flexsearch") throw new Error("flexsearch was loaded");
  return next(name, context);
}`;
register(`data:text/javascript,${encodeURIComponent(hooks)}`);

const [root, data, path] = process.argv.slice(2);
const { memoryOperations } = await import("@neurospec/memory-store/operations");
const operation = memoryOperations({ cache: data, data }).withRules({ run: async () => ({}), filesOf: () => [path] });
const { rules } = await operation.run({}, { root: async () => root });
process.stdout.write(rules.map(({ content }) => content).join());

const { MemoryStore } = await import("@neurospec/memory-store");
await new MemoryStore({ root, folders: { data } }).recall({ context: "SQL" });
