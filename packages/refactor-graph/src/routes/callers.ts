import type { Snapshot } from "../project/snapshot.js";
import { type Call, type Definition, nameOf, type Sketch } from "./terms.js";

const loadsModule = ({ callee }: Call) => (callee.kind === "name" ? callee.values?.[0] : callee)?.kind === "module";

/** The calls that may be of a function: under its own name, that of its variable, or that which an importer gives its module. */
export async function possibleCallsOf(
  callee: Definition,
  snapshot: Snapshot,
  sketchOf: (path: string) => Promise<Sketch | undefined>,
): Promise<Call[]> {
  const own = await sketchOf(callee.path);
  const variable = [...(own?.bindings ?? [])].find(([, terms]) => terms.includes(callee))?.[0];
  const written = variable === undefined ? "" : snapshot.text(callee.path).slice(variable);
  const name = callee.name || (/^\w+/.exec(written)?.[0] ?? "");
  const exported = own?.exports.get("default");
  const isModule = exported === callee || (name !== "" && nameOf(exported) === name);
  const stem = isModule ? /([\w-]+?)(?:\/index)?\.\w+$/.exec(callee.path)?.[1] : undefined;
  const paths = await snapshot.map([name, stem ?? ""].filter(Boolean), (word) => snapshot.filesWith(word));
  const calls = (await snapshot.map([...new Set(paths.flat())], sketchOf)).flatMap((sketch) => sketch?.calls ?? []);
  return calls.filter((call) => (name !== "" && call.name === name) || (isModule && loadsModule(call)));
}
