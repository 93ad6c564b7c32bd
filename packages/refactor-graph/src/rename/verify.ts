import { posix } from "node:path";
import { clip, countOf } from "@neurospec/base/budget";
import { dialectOf } from "../languages/dialects.js";
import { importersOf } from "../project/import-reach.js";
import { mapInBatches } from "../references/meaning.js";
import type { CompilerError, Resolver } from "../references/resolver.js";
import { isText } from "../syntax/mention.js";
import { bindingsBefore, findCapture } from "./bindings.js";
import type { Plan } from "./plan.js";
import type { Refusal } from "./result.js";

/** How many files that do not hold the name are compiled as well. */
const MAX_IMPORTERS = 400;

/** Tries the plan in memory: every name must keep its meaning, and no file may gain an error. */
export async function verify(resolver: Resolver, plan: Plan, notes: string[]): Promise<Refusal | undefined> {
  // Syntax finds other files through the index, which knows nothing of a move that is only planned.
  if (!resolver.server && plan.moves.length > 0) return undefined;
  const bindings = await bindingsBefore(resolver, plan);
  const paths = resolver.server ? await filesToCompile(resolver, plan, notes) : [];
  await resolver.load(paths);
  const { capture, errors } = await resolver.supposing(plan.texts(), async (after) => {
    const capture = await findCapture(resolver, after, plan, bindings);
    return { capture, errors: capture ? [] : await mapInBatches(paths, (path) => after.errors(plan.pathAfter(path))) };
  });
  if (capture) return capture;

  const added = await mapInBatches([...paths.entries()], async ([index, path]) => {
    const after = errors[index] ?? [];
    const gained = after.length > 0 ? without(after, await resolver.errors(path)) : [];
    return gained.map(({ line, message }) => `${path}:${line}: ${clip(message.replace(/\s+/g, " "), 240)}`);
  });
  const all = added.flat();
  if (all.length === 0) return undefined;
  const message = `The rename would cause ${countOf(all.length, "new compiler error")}:\n${all.slice(0, 5).join("\n")}`;
  return { code: "compiler_error", message, hint: "Choose another name, or change that code first." };
}

async function filesToCompile({ snapshot, server }: Resolver, plan: Plan, notes: string[]): Promise<string[]> {
  const { target, account } = plan;
  const isOwn = (path: string) => dialectOf(path) === target.dialect;
  const mayMatter = account.occurrences.filter(
    ({ verdict, mention }) => verdict !== "text" || mention.form === "string",
  );
  const naming = mayMatter.filter(
    ({ verdict, mention }) => server?.structuralTypes || (verdict !== "other" && !isText(mention)),
  );
  const paths = new Set([...plan.files.keys(), ...naming.map(({ path }) => path).filter(isOwn)]);
  if (!server?.structuralTypes || target.isLocal) return [...paths];

  const candidates = snapshot.files.filter(({ path, skipped }) => !skipped && isOwn(path)).map(({ path }) => path);
  // A name travels only through re-exports, but the shape of a type reaches every importer.
  const importers = await importersOf(snapshot, [...plan.files.keys()], candidates, target.isMember);
  const neighbours =
    target.dialect.reach === "folder"
      ? candidates.filter((path) => posix.dirname(path) === posix.dirname(target.path))
      : [];
  const others = [...new Set([...neighbours, ...importers])].filter((path) => !paths.has(path));
  if (others.length > MAX_IMPORTERS) {
    notes.push(
      `Not compiled: ${countOf(others.length - MAX_IMPORTERS, "distant importer")}, which do not hold the name.`,
    );
  }
  return [...paths, ...others.slice(0, MAX_IMPORTERS)];
}

/** A rename moves no line, but it does change the names inside messages. */
function without(errors: CompilerError[], known: CompilerError[]): CompilerError[] {
  const remaining = known.map(({ line, code }) => `${line} ${code}`);
  return errors.filter(({ line, code }) => {
    const index = remaining.indexOf(`${line} ${code}`);
    if (index >= 0) remaining.splice(index, 1);
    return index < 0;
  });
}
