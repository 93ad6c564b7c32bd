import { posix } from "node:path";
import { parse } from "smol-toml";
import { childPath, fileNameOf, folderOf, foldersUpFrom } from "../../files/names.js";
import type { ProjectFiles, Resolve } from "../language.js";
import { listOf } from "../resolvers.js";

interface CargoManifest {
  package?: { name?: unknown };
  lib?: { name?: unknown; path?: unknown };
}

/** Files that cargo builds as crates of their own. */
const TARGET = /(?:^|\/)(?:tests|examples|benches|src\/bin)\/[^/]+\.rs$/;

export function rustResolver(files: ProjectFiles): Resolve {
  const libraries = new Map<string, string>();
  const packageFolders = new Set<string>();
  for (const { path, manifest } of files.manifests("Cargo.toml", (text) => parse(text) as CargoManifest)) {
    const name = manifest.lib?.name ?? manifest.package?.name;
    const root = files.firstOf([posix.join(folderOf(path), String(manifest.lib?.path ?? "src/lib.rs"))]);
    if (typeof name === "string" && root) libraries.set(name.replaceAll("-", "_"), root);
    packageFolders.add(folderOf(path));
  }
  const libraryRoots = new Set(libraries.values());

  const isCrateRoot = (file: string): boolean =>
    libraryRoots.has(file) ||
    /^(?:lib|main)\.rs$/.test(fileNameOf(file)) ||
    (TARGET.test(file) && packageFolders.has(file.replace(TARGET, "")));

  const moduleFolder = (file: string): string =>
    fileNameOf(file) === "mod.rs" || isCrateRoot(file) ? folderOf(file) : file.slice(0, -".rs".length);

  const moduleAt = (folder: string): string | undefined =>
    files.firstOf([`${folder}.rs`, ...["mod.rs", "lib.rs", "main.rs"].map((name) => childPath(folder, name))]);

  const childOf = (file: string, name: string): string | undefined => {
    const folder = childPath(moduleFolder(file), name);
    return files.firstOf([`${folder}.rs`, `${folder}/mod.rs`]);
  };

  const crateRootOf = (file: string): string | undefined =>
    isCrateRoot(file)
      ? file
      : files.firstOf(
          foldersUpFrom(folderOf(file)).flatMap((folder) => [
            childPath(folder, "lib.rs"),
            childPath(folder, "main.rs"),
          ]),
        );

  const startOf = (from: string, name: string): string | undefined => {
    if (name === "self") return from;
    if (name === "crate") return crateRootOf(from);
    if (name === "super") return moduleAt(folderOf(moduleFolder(from)));
    return libraries.get(name) === from ? from : (childOf(from, name) ?? libraries.get(name));
  };

  // The answer is the deepest module of the path that is a file.
  return (from, { specifier }) => {
    const [first = "", ...rest] = specifier.split("::").filter(Boolean);
    let file = startOf(from, first);
    for (const name of rest) {
      const next = file && (name === "super" ? startOf(file, name) : childOf(file, name));
      if (!next) break;
      file = next;
    }
    return listOf(file);
  };
}
