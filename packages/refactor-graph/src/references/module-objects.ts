import { dialectOf } from "../languages/dialects.js";
import { javascript } from "../languages/javascript.js";
import { importersOf } from "../project/import-reach.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Target } from "./target.js";

const answers = new WeakMap<Target, Promise<boolean>>();

/** Whether `x.name` in a file could reach a top-level name. For an ES module, something must take that module whole. */
export async function mayBeOnModuleObject(snapshot: Snapshot, target: Target, path: string): Promise<boolean> {
  const textOf = (file: string) => snapshot.file(file)?.text ?? "";
  const isModule = target.dialect === javascript && /^(?:import|export)\s/m.test(textOf(target.path));
  const loadsAtRunTime = /\b(?:import|require)\s*\(|import\.meta\.glob|import(?:Actual|Original)/.test(textOf(path));
  if (!isModule || loadsAtRunTime || target.mention.declares?.scope !== -1) return true;
  const answer = answers.get(target) ?? isTakenWhole(snapshot, target.path);
  answers.set(target, answer);
  return answer;
}

async function isTakenWhole(snapshot: Snapshot, home: string): Promise<boolean> {
  const candidates = snapshot.files.map(({ path }) => path).filter((path) => dialectOf(path) === javascript);
  const passers = new Set(await importersOf(snapshot, [home], candidates, ({ reexport }) => reexport));
  if (
    [...passers].some((path) => /\*\s+as\s+[\w$]+\s+from/.test(path === home ? "" : (snapshot.file(path)?.text ?? "")))
  )
    return true;
  return snapshot.withImports((importsOf) =>
    candidates
      .flatMap(importsOf)
      .some(
        ({ names, reexport, files }) => !reexport && names.includes("*") && files.some((file) => passers.has(file)),
      ),
  );
}
