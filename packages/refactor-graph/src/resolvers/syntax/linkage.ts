// A repository may hold several programs that each define a name in the one global namespace. No build file is read, so
// a file belongs with the definition that it holds, else with those whose files include it, else with the nearest.
import { type Declaration, has } from "../../languages/model/model.js";
import type { Program } from "./program.js";

/** Those of some namesakes that are in the same program as the file at `path`. */
export function linkedWith(path: string, namesakes: Declaration[], program: Program): Declaration[] {
  const definitions = namesakes.filter((each) => has(each, "definition"));
  if (definitions.length < 2) return namesakes;
  return namesakes.filter((declaration) => {
    const rivals = definitions.filter((each) => areRivals(each, declaration));
    const homes = [...new Set(rivals.map(({ scope }) => scope.path))];
    if (homes.length < 2) return true;
    const own = homesFor(path, homes, program);
    return homesFor(declaration.scope.path, homes, program).some((home) => own.includes(home));
  });
}

function areRivals(a: Declaration, b: Declaration): boolean {
  return a.kind === b.kind && (!a.signature || !b.signature || a.signature.join() === b.signature.join());
}

function homesFor(path: string, homes: string[], program: Program): string[] {
  if (homes.includes(path)) return [path];
  const including = homes.filter((home) => program.importedBy(home).has(path));
  if (including.length > 0) return including;
  const nearest = Math.max(...homes.map((home) => commonFolders(home, path)));
  return homes.filter((home) => commonFolders(home, path) === nearest);
}

function commonFolders(a: string, b: string): number {
  const folders = b.split("/");
  return a.split("/").findIndex((part, index) => part !== folders[index]);
}
