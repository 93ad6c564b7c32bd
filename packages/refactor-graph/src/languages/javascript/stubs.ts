// A compiler reads `cart.d.ts` instead of the code that runs, and never compares the two.
import { posix } from "node:path";
import { foldersAbove } from "../../project/paths.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Evidence } from "../language.js";
import { type Declaration, isMember } from "../model/model.js";

const STUB = /\.d\.[cm]?ts$/;
const SCRIPT = /\.[cm]?jsx?$/;

export async function isStubOf(stub: Declaration, code: Declaration, snapshot: Snapshot): Promise<Evidence> {
  const [stubPath, path] = [stub.scope.path, code.scope.path];
  if (!STUB.test(stubPath) || !SCRIPT.test(path)) return undefined;
  if (stubPath.replace(STUB, "") === path.replace(SCRIPT, "")) return "surely";
  // One stub may describe a whole package. Then the name must leave no choice of what it describes.
  const outermost = isMember(code) ? code.scope.owner : code;
  if (!outermost?.name || outermost.reach === "file" || !isInOnePackage(stubPath, path, snapshot)) return undefined;
  const rivals = (await snapshot.definitions(outermost.name)).filter(
    (each) => each.path !== path && SCRIPT.test(each.path) && !each.local && /^(?:class|function)$/.test(each.kind),
  );
  return rivals.length === 0 && outermost.kind !== "variable" ? "surely" : "perhaps";
}

function isInOnePackage(a: string, b: string, snapshot: Snapshot): boolean {
  const [first, second] = [a, b].map(
    (path) => foldersAbove(path).find((folder) => snapshot.file(posix.join(folder, "package.json"))) ?? "",
  );
  return first === second;
}
