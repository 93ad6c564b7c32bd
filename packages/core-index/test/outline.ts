import { outlineOf } from "@neurospec/core-index/syntax";
import { expect } from "vitest";
import { openProject } from "./project.js";

/**
 * Checks a file's definitions, written as `kind Container.name < Supertype` with commas between, with both kinds of line
 * break. Each name must stand at its line and column.
 */
export async function expectOutline(path, text, expected) {
  for (const variant of [text, text.replaceAll("\n", "\r\n")]) {
    const { definitions } = await outlineOf(path, variant);
    const found = definitions.map(({ kind, container, name, supertypes }) =>
      [`${kind} ${container ? `${container}.` : ""}${name}`, supertypes?.join(" ")].filter(Boolean).join(" < "),
    );
    expect(found).toEqual(expected.trim().split(/,\s+/));
    const lines = variant.split("\n");
    expect(definitions.filter(({ name, line, column }) => !lines[line - 1].startsWith(name, column - 1))).toEqual([]);
  }
}

/** Checks the files that each import of the first file loads, and where symbol search finds each typed symbol. */
export async function expectLookUps(files, { imports = undefined, symbols = {} }) {
  const [from] = Object.keys(files);
  const { index, search } = await openProject(files);
  const resolved = await index.read((view) =>
    view.outline(from).imports.map((found) => view.resolveImport(from, found).join(" ")),
  );
  if (imports) expect(resolved).toEqual(imports);
  const found = {};
  for (const symbol of Object.keys(symbols)) {
    const { hits } = await search(symbol, { mode: "symbol" });
    const places = await index.read((view) => view.definitions(symbol), { refresh: false });
    expect(hits.map(({ path }) => path)).toEqual(places.map(({ path }) => path));
    found[symbol] = places.map(({ path, line }) => `${path}:${line}`).join(" ");
  }
  expect(found).toEqual(symbols);
}
