import { posix, relative } from "node:path";
import { workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { describe, expect, test } from "vitest";
import {
  benchmarks,
  isOurs,
  libraries,
  type Package,
  packageOf,
  published,
  readSource,
  type Source,
  sourcesOf,
  testing,
} from "./workspace.js";

/** The only imports between libraries, besides those of `base`. */
const ARROWS: Record<string, string> = {
  "@neurospec/refactor-graph": "@neurospec/core-index",
  "@neurospec/probe-forms": "@neurospec/interact-ui",
};
const SDK_FOLDERS = ["apps/server/src/mcp", "packages/mcp-manager/src/connection"];
const ENTRY_POINT = /\/src\/cli\.ts$|\/vue-bridge\.ts$|^packages\/base\/src\/cli\/run-cli\.ts$/;
const MAX_LINES = 250;

const everySource = (of: Package) => [...sourcesOf(of), ...sourcesOf(of, "page")];
const sources = published.flatMap(everySource);
const pathsOf = (some: Source[]) => some.map(({ path }) => path);
const usesSdk = ({ imports }: Source) => imports.some((name) => name.startsWith("@modelcontextprotocol/"));

function packagesImportedBy(some: Source[]): string[] {
  return [...new Set(some.flatMap(({ imports }) => imports.flatMap((specifier) => packageOf(specifier) ?? [])))];
}

function relativeImportsOf({ path, imports }: Source): string[] {
  return imports.filter((name) => name.startsWith(".")).map((name) => posix.join(posix.dirname(path), name));
}

/** The declaration files that a user's compiler reaches from a package's exports. */
function publicTypesOf({ folder, exports = {} }: Package): Source[] {
  const found = new Map<string, Source>();
  const visit = (target: string) => {
    const path = target.replace(/\.js$/, ".d.ts");
    if (found.has(path) || !path.endsWith(".d.ts")) return;
    const source = readSource(path);
    found.set(path, source);
    relativeImportsOf(source).forEach(visit);
  };
  for (const target of Object.values(exports))
    visit(posix.join(folder, typeof target === "string" ? target : target.types));
  return [...found.values()];
}

/** A cycle for each import that leads back to a file which is still being followed. */
function cyclesAmong(some: Source[]): string[] {
  const moduleOf = (path: string) => posix.normalize(path).replace(/\.[jt]sx?$/, "");
  const unvisited = new Map(some.map((source) => [moduleOf(source.path), source]));
  const follow = (module: string, trail: string[]): string[] => {
    if (trail.includes(module)) return [[...trail.slice(trail.indexOf(module)), module].join(" -> ")];
    const source = unvisited.get(module);
    unvisited.delete(module);
    const imported = new Set(source ? relativeImportsOf(source).map(moduleOf) : []);
    return [...imported].flatMap((next) => follow(next, [...trail, module]));
  };
  return some.flatMap(({ path }) => follow(moduleOf(path), []));
}

describe.each(libraries)("$name", (library) => {
  test("uses only the libraries that the design allows it", () => {
    const declared = Object.keys({ ...library.dependencies, ...library.devDependencies });
    const used = [...declared, ...packagesImportedBy(everySource(library))].filter(isOurs);
    expect(used.filter((name) => name !== "@neurospec/base" && name !== ARROWS[library.name])).toEqual([]);
  });

  test("declares each package that it imports", () => {
    const imported = packagesImportedBy(sourcesOf(library));
    expect(imported.filter((name) => !library.dependencies?.[name])).toEqual([]);
  });

  test("has no type of the MCP SDK in its public API", () => {
    const types = publicTypesOf(library);
    expect(types).not.toEqual([]);
    expect(pathsOf(types.filter(usesSdk))).toEqual([]);
  });
});

test.each(published)("$name reaches no other package by a relative path", (own) => {
  const targets = everySource(own).flatMap(relativeImportsOf);
  expect(targets.filter((path) => !path.startsWith(`${own.folder}/`))).toEqual([]);
});

test.each([...published, benchmarks, testing])("$name has no import cycle, even of types", (own) => {
  expect(everySource(own)).not.toEqual([]);
  expect(cyclesAmong(everySource(own))).toEqual([]);
});

test("a cycle is found through every kind of import", () => {
  const folder = scratchFolder({
    "a.ts": 'import type { B } from "./b.js";',
    "b.ts": 'export type { C } from "./c.js";',
    "c.ts": 'export type C = import("./d.js").D;',
    "d.tsx": 'export * from "./e.js";',
    "e.ts": 'await import("./a.js");',
  });
  const cycles = cyclesAmong(sourcesOf({ ...testing, folder: relative(workspaceRoot, folder) }, "."));
  expect(cycles.map((cycle) => cycle.replace(/[^>]*\//g, ""))).toEqual(["a ->b ->c ->d ->e ->a"]);
});

test("the MCP SDK is imported in two folders", () => {
  const folders = pathsOf(sources.filter(usesSdk)).map(
    (path) => SDK_FOLDERS.find((folder) => path.startsWith(`${folder}/`)) ?? path,
  );
  expect([...new Set(folders)].sort()).toEqual(SDK_FOLDERS);
});

test.each([
  ["read the environment", /\bprocess\.env\b|\benv\b[^=;\n]*\} = process\b|from "node:process"/],
  ["write to stdout", /\bprocess\.stdout\b|\bconsole\.(log|info|debug|table)\(/],
])("only entry points %s", (_what, pattern) => {
  const found = pathsOf(sources.filter(({ code }) => pattern.test(code)));
  expect(found).not.toEqual([]);
  expect(found.filter((path) => !ENTRY_POINT.test(path))).toEqual([]);
});

test("folders and files are named for what the product does", () => {
  expect(pathsOf(sources).filter((path) => /\/(utils?|helpers?|common|misc)[/.]/i.test(path))).toEqual([]);
});

test(`no source file has more than ${MAX_LINES} lines of code`, () => {
  expect(
    pathsOf(sources.filter(({ code }) => code.split("\n").filter((line) => line.trim()).length > MAX_LINES)),
  ).toEqual([]);
});
