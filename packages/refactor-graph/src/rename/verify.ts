import { posix } from "node:path";
import { clip, countOf } from "@neurospec/base/budget";
import { dialectOf } from "../languages/dialects.js";
import { importersOf } from "../project/import-reach.js";
import { mapInBatches } from "../references/meaning.js";
import type { CompilerError, Resolver } from "../references/resolver.js";
import { bindingsBefore, findCapture } from "./bindings.js";
import type { Plan } from "./plan.js";
import type { Refusal } from "./result.js";
import { findStranded } from "./stranded.js";

/** How many files that do not hold the name are compiled as well. */
export const MAX_IMPORTERS = 400;
/** TypeScript gives an error another code when it adds "Did you mean". */
const WITHOUT_SUGGESTION: Record<string, string> = {
  2551: "2339",
  2552: "2304",
  2561: "2353",
  2724: "2305",
  2820: "2322",
};

/** A refusal, with the compiler errors behind it. */
export interface Failure extends Refusal {
  errors?: (CompilerError & { path: string })[];
}

/** Tries the plan in memory: every name must keep its meaning, and no file may gain an error. */
export async function verify(resolver: Resolver, plan: Plan, notes: string[]): Promise<Failure | undefined> {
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
    const isNear = ({ line }: CompilerError) =>
      resolver.server?.structuralTypes || holdsEitherName(resolver, path, line, plan);
    const after = errors[index]?.filter((error) => mayBeNew(error, plan) && isNear(error)) ?? [];
    const gained = after.length > 0 ? without(after, await resolver.errors(path)) : [];
    return gained.map((error) => ({ ...error, path }));
  });
  const all = added.flat();
  if (all.length === 0) return resolver.server ? findStranded(resolver, plan, paths) : undefined;
  const lines = all
    .slice(0, 5)
    .map(({ path, line, message }) => `${path}:${line}: ${clip(message.replace(/\s+/g, " "), 240)}`);
  const message = `The rename would cause ${countOf(all.length, "new compiler error")}:\n${lines.join("\n")}`;
  const hint =
    "If the new name is the cause, choose another. Otherwise make the planned edits by hand, and mend these.";
  return { code: "compiler_error", message, hint, errors: all };
}

async function filesToCompile({ snapshot, server }: Resolver, plan: Plan, notes: string[]): Promise<string[]> {
  const { target, renamed } = plan;
  const paths = new Set(plan.files.keys());
  const isPrivate = target.name.startsWith("#") || /^private\s/.test(target.symbol.signature);
  if (!server?.structuralTypes || target.isLocal || isPrivate) return [...paths];

  const candidates = snapshot.files
    .filter(({ path, skipped }) => !skipped && dialectOf(path) === target.dialect)
    .map(({ path }) => path);
  const offering = renamed
    .filter(({ mention }) => mention.declares || mention.use === "re-export")
    .map(({ path }) => path);
  // The shape of a type reaches every importer. A name matters only where a whole module is taken or passed on.
  const importers = await importersOf(
    snapshot,
    [target.path, ...offering],
    candidates,
    ({ names }) => target.isMember || names.includes("*"),
  );
  const isNeighbour = (path: string) =>
    target.dialect.reach === "folder" && posix.dirname(path) === posix.dirname(target.path);
  const others = [...new Set([...candidates.filter(isNeighbour), ...importers])].filter((path) => !paths.has(path));
  if (others.length > MAX_IMPORTERS) {
    notes.push(
      `Not compiled: ${countOf(others.length - MAX_IMPORTERS, "distant importer")}, which do not hold the name.`,
    );
  }
  return [...paths, ...others.slice(0, MAX_IMPORTERS)];
}

/** A project whose dependencies are not installed has these in most files, which then need not be compiled twice. */
function mayBeNew({ message }: CompilerError, { target, newName }: Plan): boolean {
  const isMissing = /^Cannot find (?:name|module|namespace) |implicitly has an 'any' type/.test(message);
  return !isMissing || message.includes(`'${target.name}'`) || message.includes(`'${newName}'`);
}

/** Where types are told apart by name, a rename can break only code that has one of the two names nearby. */
function holdsEitherName({ snapshot }: Resolver, path: string, line: number, { target, newName }: Plan): boolean {
  const file = snapshot.file(path);
  const nearby = file?.text.slice(file.startOf(line), file.startOf(line + 3)) ?? "";
  return nearby.includes(target.name) || nearby.includes(newName);
}

/** A rename moves no line, but it does change the names inside messages, and what is suggested for a misspelling. */
function without(errors: CompilerError[], known: CompilerError[]): CompilerError[] {
  const identity = ({ line, code }: CompilerError) => `${line} ${WITHOUT_SUGGESTION[code] ?? code}`;
  const remaining = known.map(identity);
  return errors.filter((error) => {
    const index = remaining.indexOf(identity(error));
    if (index >= 0) remaining.splice(index, 1);
    return index < 0;
  });
}
