import { posix } from "node:path";
import { folderOf, isInside } from "../../files/names.js";
import type { ProjectFiles, Resolve } from "../language.js";

export function goResolver(files: ProjectFiles): Resolve {
  const modules = files
    .manifests("go.mod", (text) => /^module\s+"?([^\s"]+)/m.exec(text)?.[1])
    .flatMap(({ path, manifest: name }) => (name ? [{ name, folder: folderOf(path) }] : []))
    .sort((a, b) => b.name.length - a.name.length);

  return (_from, { specifier }) => {
    const module = modules.find(({ name }) => specifier === name || isInside(name, specifier));
    const inPackage = module ? files.inFolder(posix.join(module.folder, specifier.slice(module.name.length + 1))) : [];
    return inPackage.filter((path) => path.endsWith(".go") && !path.endsWith("_test.go"));
  };
}
