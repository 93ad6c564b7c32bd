import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { isRecord } from "@neurospec/base/arguments";
import { relativeToRoot } from "@neurospec/base/paths";
import { folderOf } from "../../files/names.js";
import type { ProjectFiles, Resolve } from "../language.js";
import { listOf } from "../resolvers.js";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".vue", ".svelte", ".d.ts"];
const BUILT_FOLDER = /^(?:\.\/)?(?:dist|build|out|lib|esm|cjs)(?:\/(?:esm?|cjs|types|src))?\//;
const MAX_CONDITION_DEPTH = 10;

/** The aliases that a framework sets in a config that it generates, or in none. Each has the folders that it may mean. */
const CONVENTIONS = [
  { dependency: "@sveltejs/kit", alias: /^\$lib(?=\/|$)/, folders: ["src/lib"] },
  { dependency: "nuxt", alias: /^(?:~~|@@)(?=\/)/, folders: ["."] },
  { dependency: "nuxt", alias: /^[~@](?=\/)/, folders: ["app", "."] },
  { dependency: "@vue/cli-service", alias: /^@(?=\/)/, folders: ["src"] },
];

interface Package {
  folder: string;
  manifest: Record<string, unknown>;
}

export function javascriptResolver(files: ProjectFiles): Resolve {
  const deepestFirst = packagesOf(files);
  const packages = new Map(deepestFirst.map((found) => [found.manifest.name, found]));
  // Loaded here because it is a native module that most calls never need.
  const { ResolverFactory } = createRequire(import.meta.url)("oxc-resolver") as typeof import("oxc-resolver");
  const options = { extensions: EXTENSIONS, extensionAlias: { ".js": [".ts", ".tsx", ".js"] }, modules: [] };
  const aliases = new ResolverFactory({ ...options, tsconfig: "auto", conditionNames: ["import", "node"] });

  return (from, { specifier }) => {
    if (specifier.startsWith("."))
      return listOf(relativeFile(files, deepestFirst, posix.join(folderOf(from), specifier)));
    if (specifier.startsWith("node:")) return [];
    const { path } = aliases.resolveFileSync(join(files.root, from), specifier);
    const aliased = path && relativeToRoot(files.root, path);
    if (aliased && files.has(aliased)) return [aliased];
    const byConvention = conventionalFile(files, deepestFirst, from, specifier);
    if (byConvention) return [byConvention];
    // A workspace package is found by its name: `node_modules` may be absent, or lead to built output.
    const [, name, subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(\/.*)?$/.exec(specifier) ?? [];
    const found = packages.get(name);
    return found ? listOf(packageFile(files, found, subpath)) : [];
  };
}

/** The source of each package's main module and commands. */
export function javascriptEntryPoints(files: ProjectFiles): string[] {
  return packagesOf(files).flatMap((found) => [
    ...listOf(packageFile(files, found, "")),
    ...stringsIn(found.manifest.bin).flatMap((target) => listOf(sourceOfBuilt(files, found.folder, target))),
  ]);
}

function packagesOf(files: ProjectFiles): Package[] {
  const found = files.manifests<unknown>("package.json", JSON.parse).flatMap(({ path, manifest }) => {
    return isRecord(manifest) ? [{ folder: folderOf(path), manifest }] : [];
  });
  // Where two share a name, the shallower one comes last and wins: the other is a fixture.
  const depthOf = ({ folder }: Package) => (folder === "" ? 0 : folder.split("/").length);
  return found.sort((a, b) => depthOf(b) - depthOf(a));
}

/** A relative import may also name the folder of a package, or what that package builds from its sources. */
function relativeFile(files: ProjectFiles, packages: Package[], target: string): string | undefined {
  const path = target.replace(/(?:^\.)?\/$|^\.$/, "");
  const own = packages.find(({ folder }) => folder === "" || `${path}/`.startsWith(`${folder}/`));
  const inside = own && posix.relative(`/${own.folder}`, `/${path}`);
  const found = sourceAt(files, path) ?? sourceAt(files, posix.join(path, "index"));
  if (found || !own || inside === undefined) return found;
  const { exports, main, module } = own.manifest;
  // Node reads `exports` only for an import by the name of the package.
  if (inside === "") return typeof main === "string" ? sourceOfBuilt(files, own.folder, main) : undefined;
  if (!BUILT_FOLDER.test(inside)) return undefined;
  const isMain = [...exported(exports, "."), ...stringsIn([main, module])].some((each) => posix.join(each) === inside);
  return sourceOfBuilt(files, own.folder, inside) ?? (isMain ? packageFile(files, own, "") : undefined);
}

function conventionalFile(
  files: ProjectFiles,
  packages: Package[],
  from: string,
  specifier: string,
): string | undefined {
  const fitting = CONVENTIONS.filter(({ alias }) => alias.test(specifier));
  const own = fitting.length > 0 && packages.find(({ folder }) => folder === "" || from.startsWith(`${folder}/`));
  if (!own) return undefined;
  const lists = [own.manifest.dependencies, own.manifest.devDependencies].filter(isRecord);
  return fitting
    .filter(({ dependency }) => lists.some((list) => dependency in list))
    .flatMap(({ alias, folders }) =>
      folders.map((folder) => posix.join(own.folder, folder, specifier.replace(alias, ""))),
    )
    .map((path) => sourceAt(files, path))
    .find(Boolean);
}

function packageFile(files: ProjectFiles, { folder, manifest }: Package, subpath: string): string | undefined {
  const { exports, source, module, main, types } = manifest;
  const conventional =
    subpath === "" ? [source, module, main, types, "src/index", "index"] : [`src${subpath}`, `.${subpath}`];
  return [...exported(exports, `.${subpath}`), ...stringsIn(conventional)]
    .map((target) => sourceOfBuilt(files, folder, target))
    .find(Boolean);
}

function exported(exports: unknown, subpath: string): string[] {
  const isMap = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith("."));
  if (!isMap) return subpath === "." ? stringsIn(exports) : [];
  if (subpath in exports) return stringsIn(exports[subpath]);
  return Object.entries(exports).flatMap(([key, targets]) => {
    const [before = "", after] = key.split("*");
    if (after === undefined || !subpath.startsWith(before) || !subpath.endsWith(after)) return [];
    const filled = subpath.slice(before.length, subpath.length - after.length);
    return stringsIn(targets).map((target) => target.replace("*", () => filled));
  });
}

function sourceOfBuilt(files: ProjectFiles, folder: string, target: string): string | undefined {
  const fromSource = sourceAt(files, posix.join(folder, target.replace(BUILT_FOLDER, "src/")));
  return fromSource ?? sourceAt(files, posix.join(folder, target));
}

/** As in TypeScript, `./card.js` means `card.ts` where that exists. */
function sourceAt(files: ProjectFiles, path: string): string | undefined {
  const bare = path.replace(/\.(?:d\.[cm]?ts|[cm]?jsx?)$/, "");
  const typed = bare === path ? [] : [".ts", ".tsx", ".mts", ".cts"].map((extension) => bare + extension);
  const guesses = [bare, `${path}/index`].flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
  return files.firstOf([...typed, path, ...guesses]);
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > MAX_CONDITION_DEPTH) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}
