import { posix } from "node:path";
import { expect, test } from "vitest";
import { libraries, sourcesOf } from "../../../tests/workspace.js";

/** Each may import only those after it. */
const LAYERS = [
  "cli.ts",
  "index.ts",
  "operations",
  "refactorer.ts",
  "impact",
  "refactorings",
  "changes",
  "references",
  "resolvers",
  "routes",
  "frameworks",
  "languages",
  "project",
];

const sources = libraries
  .filter(({ name }) => name === "@neurospec/refactor-graph")
  .flatMap((library) => sourcesOf(library))
  .map(({ path: full, code, imports }) => {
    const path = full.replace(/^.*?\/src\//, "");
    const own = imports.filter((name) => name.startsWith("."));
    return { path, code, imports: own.map((name) => posix.join(posix.dirname(path), name).replace(/js$/, "ts")) };
  });
const isParticular = (path: string) => /^(?:languages\/(?!model\/)|frameworks\/|routes\/)[^/]+\//.test(path);
const generic = sources.filter(({ path }) => !isParticular(path));

test("imports go down only", () => {
  const depthOf = (path: string) => LAYERS.indexOf(path.split("/")[0] ?? "");
  expect(sources.filter(({ path }) => depthOf(path) < 0).map(({ path }) => path)).toEqual([]);
  const upward = sources.flatMap(({ path, imports }) =>
    imports.filter((target) => depthOf(target) < depthOf(path)).map((target) => `${path} -> ${target}`),
  );
  expect(upward).toEqual([]);
});

test("only the registries import a language or a framework", () => {
  const importers = generic.filter(({ imports }) => imports.some(isParticular)).map(({ path }) => path);
  expect(importers.sort()).toEqual(["frameworks/frameworks.ts", "languages/languages.ts", "routes/registry.ts"]);
});

test("no generic file tests the extension of a source file, or knows a keyword", () => {
  const extension =
    /"\.(?:[cm]?[jt]sx?|pyi?|rs|go|java|cs|c|h|cpp|rb|php|vue)"|\\\.\(?(?:\?:)?(?:\[cm\]|ts|js|py|rs|go|java|cs)\b/;
  const keyword = /["|^](?:__init__|def|func|fn|pub|extends|implements|instanceof)["|$]/;
  expect(generic.length).toBeGreaterThan(40);
  expect(generic.filter(({ code }) => extension.test(code) || keyword.test(code)).map(({ path }) => path)).toEqual([]);
});
