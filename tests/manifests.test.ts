// The libraries travel inside the server, and a git install sees only the root. So three lists must agree.
import { expect, test } from "vitest";
import { isOurs, libraries, packageOf, published, root, server, sourcesOf } from "./workspace.js";

const thirdParty = libraries.flatMap(({ name: library, dependencies = {} }) =>
  Object.entries(dependencies).flatMap(([name, range]) => (isOurs(name) ? [] : { library, name, range })),
);

test("what the server leaves out of its bundle, it installs in the range that its libraries ask for", () => {
  const installed = server.dependencies ?? {};
  expect(Object.keys(installed).filter((name) => !thirdParty.some((used) => used.name === name))).toEqual([]);
  expect(thirdParty.filter(({ name, range }) => (installed[name] ?? range) !== range)).toEqual([]);
});

test("the server declares each package that it imports", () => {
  const imported = sourcesOf(server).flatMap(({ imports }) => imports.flatMap((name) => packageOf(name) ?? []));
  expect(imported.filter((name) => !server.dependencies?.[name] && !server.devDependencies?.[name])).toEqual([]);
});

test("the server bundles every library", () => {
  const bundled = Object.keys(server.devDependencies ?? {}).filter(isOurs);
  expect(bundled).toEqual(libraries.map(({ name }) => name));
});

test("the root manifest stands in for the server's", () => {
  expect(root.dependencies).toEqual(server.dependencies);
  expect(root.bin).toEqual({ neurospec: `${server.folder}/${server.bin?.neurospec}` });
  expect(root.files).toEqual(["package.json", ...(server.files ?? [])].map((path) => `${server.folder}/${path}`));
});

test("the root manifest has no range that only pnpm understands", () => {
  const ranges = Object.values({ ...root.dependencies, ...root.devDependencies });
  expect(ranges.filter((range) => /^(workspace|link|catalog):/.test(range))).toEqual([]);
});

test.each(published)("$name has the server's version, and runs on the same Node", ({ version, engines }) => {
  expect({ version, engines }).toEqual({ version: server.version, engines: root.engines });
});
