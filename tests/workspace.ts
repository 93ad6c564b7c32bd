// Finds the packages and their sources, so that a new package is checked without being listed anywhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { workspaceRoot } from "@neurospec/testing/process";
import { parseSync } from "vite";

export interface Manifest {
  name: string;
  version: string;
  engines?: Record<string, string>;
  bin?: Record<string, string>;
  files?: string[];
  exports?: Record<string, string | { types: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  /** Relative to the workspace. */
  folder: string;
}

export interface Source {
  /** Relative to the workspace. */
  path: string;
  /** Without comments. */
  code: string;
  imports: string[];
}

export const root: Package = packageIn(".");
export const server: Package = packageIn("apps/server");
export const benchmarks: Package = packageIn("benchmarks");
export const testing: Package = packageIn("testing");
export const libraries: Package[] = readdirSync(join(workspaceRoot, "packages"))
  .filter((name) => existsSync(join(workspaceRoot, "packages", name, "package.json")))
  .map((name) => packageIn(`packages/${name}`));
export const published: Package[] = [server, ...libraries];

export function isOurs(name: string): boolean {
  return name.startsWith("@neurospec/");
}

/** The libraries that must be installed with this one, directly or not. */
export function siblingsOf({ dependencies = {} }: Package): Package[] {
  const direct = libraries.filter(({ name }) => name in dependencies);
  return [...new Set([...direct, ...direct.flatMap(siblingsOf)])];
}

/** The TypeScript in one folder of a package, without its tests. */
export function sourcesOf({ folder }: Package, subfolder = "src"): Source[] {
  const top = join(workspaceRoot, folder, subfolder);
  return (existsSync(top) ? readdirSync(top, { recursive: true, encoding: "utf8" }) : [])
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readSource(`${folder}/${subfolder}/${path.replaceAll("\\", "/")}`));
}

export function readSource(path: string): Source {
  const text = readFileSync(join(workspaceRoot, path), "utf8");
  const { module, comments } = parseSync(path, text);
  const code = comments.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  const declared = [...module.staticImports, ...module.staticExports.flatMap(({ entries }) => entries)];
  const onDemand = code.matchAll(/(?:\bimport|createRequire\(import\.meta\.url\))\("([^"]+)"\)/g);
  const imports = [...declared.map(({ moduleRequest }) => moduleRequest?.value), ...[...onDemand].map(([, to]) => to)];
  return { path, code, imports: imports.filter((specifier) => specifier !== undefined) };
}

/** The package that an import names, unless it is relative or Node's own. */
export function packageOf(specifier: string): string | undefined {
  return /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
}

function packageIn(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(workspaceRoot, folder, "package.json"), "utf8")), folder };
}
