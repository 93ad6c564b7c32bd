import { posix } from "node:path";
import { childPath, folderOf } from "../../files/names.js";
import type { ProjectFiles, Resolve } from "../language.js";
import { listOf } from "../resolvers.js";

export function pythonResolver(files: ProjectFiles): Resolve {
  const isPackage = (folder: string) => files.has(childPath(folder, "__init__.py"));
  const sourceRoots = new Set(["", "src", ...topLevelPackages(files).map((path) => folderOf(folderOf(path)))]);
  const moduleAt = (path: string) => files.firstOf([`${path}/__init__.py`, `${path}.py`, `${path}.pyi`]);

  return (from, { specifier, names }) => {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const parts = specifier.slice(dots).split(".");
    const folder = folderOf(from);
    // A script finds its neighbours. A root that is itself a package is imported under its folder's name.
    const bases =
      dots > 0
        ? [posix.join(folder, "../".repeat(dots - 1))]
        : [...(isPackage(folder) ? [] : [folder]), ...sourceRoots];
    const paths = bases.map((base) => posix.join(base, ...parts));
    if (dots === 0 && isPackage("") && files.root.endsWith(parts[0] ?? ""))
      paths.push(posix.join(...parts.slice(1), "."));

    for (const path of paths) {
      // `from shop import cart` may name a module as well as a definition.
      const found = names.flatMap((name) => listOf(moduleAt(`${path}/${name}`) ?? moduleAt(path)));
      if (found.length > 0) return [...new Set(found)];
    }
    return [];
  };
}

/** The `__init__.py` of each package that is inside no other. */
export function topLevelPackages(files: ProjectFiles): string[] {
  const inits = files.endingWith("__init__.py");
  return inits.filter(
    (path) => folderOf(path) === "" || !files.has(childPath(folderOf(folderOf(path)), "__init__.py")),
  );
}
