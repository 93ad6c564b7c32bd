import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { packageOf, readSource, sourcesOf } from "../../../../tests/workspace.js";
import { LANGUAGES } from "./languages.js";

const at = (path) => new URL(path, import.meta.url);
const FOLDER = "packages/core-index";
const OWN_FOLDER = /\/languages\/(?:[^/]+\/|registry\.ts)/;
const generic = sourcesOf({ folder: FOLDER }).filter(({ path }) => !OWN_FOLDER.test(path));

test("each folder is in the registry", () => {
  const folders = readdirSync(at("."), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const ids = LANGUAGES.map(({ id }) => id);
  expect(folders.map(({ name }) => name).filter((name) => !ids.includes(name))).toEqual([]);
});

test("no extension or file name belongs to two languages", () => {
  const claimed = LANGUAGES.flatMap(({ extensions, fileNames = [] }) => [...extensions, ...fileNames]);
  expect(claimed.filter((name, index) => claimed.indexOf(name) !== index)).toEqual([]);
});

test("no generic file imports from a language's folder", () => {
  const reaching = generic.filter(({ path, imports }) =>
    imports.some((name) => !packageOf(name) && /\/languages\/[^/]+\//.test(new URL(name, `file:///${path}`).pathname)),
  );
  expect(reaching.map(({ path }) => path)).toEqual([]);
});

test("no generic file names a language, an extension, a manifest or a type of node", () => {
  const literal = (text) => text.replace(/[.+#]/g, "\\\\?\\$&");
  const words = LANGUAGES.flatMap(({ id, title, fileNames = [], layout, readers = {} }) => [
    ...[id, title].map((name) => `"${literal(name)}"`),
    ...[...fileNames, ...(layout?.manifests ?? [])].map((name) => `\\b${literal(name)}\\b`),
    ...Object.keys(readers).flatMap((type) => (type.includes("_") ? `"${type}"` : [])),
  ]);
  const extension = `(?:${LANGUAGES.flatMap(({ extensions }) => extensions).join("|")})`;
  // As a string, or in a pattern after a dot, alone or among alternatives.
  const tests = [`"\\.?${extension}"`, `\\\\\\.(?:\\(\\?:(?:[\\w?[\\]]+\\|)*)?${extension}(?![\\w[])`];
  const pattern = new RegExp([...words, ...tests].join("|"), "g");
  expect(String.raw`a.endsWith(".rs") || /\.(?:x|go)$/ || id === "python"`.match(pattern)).toHaveLength(3);
  const found = generic.flatMap(({ path, code }) => code.match(pattern)?.map((text) => `${path}: ${text}`) ?? []);
  expect(found).toEqual([]);
});

test("each grammar ships with its licence, and no other is a dependency", () => {
  const shipped = new Set(LANGUAGES.flatMap(({ grammar }) => grammar?.name ?? []));
  const expected = [...shipped].flatMap((name) => [`${name}.LICENSE`, `${name}.wasm.br`]);
  expect(readdirSync(at("../../dist/grammars")).sort()).toEqual(expected.sort());
  const { devDependencies } = JSON.parse(readFileSync(at("../../package.json"), "utf8"));
  const used = new Set(LANGUAGES.flatMap(({ grammar }) => grammar?.package ?? []));
  expect(Object.keys(devDependencies).filter((name) => name.includes("tree-sitter"))).toEqual([...used].sort());
});

test("a host that only offers the operations loads no language", () => {
  const loaded = new Set([`${FOLDER}/dist/operations/index.js`]);
  for (const path of loaded) {
    for (const [, name] of readSource(path).code.matchAll(/ from "(\.[^"]+)"/g))
      loaded.add(posix.join(path, "..", name));
  }
  expect(loaded).toContain(`${FOLDER}/dist/render/hits.js`);
  expect([...loaded].filter((path) => path.includes("/languages/"))).toEqual([]);
});
