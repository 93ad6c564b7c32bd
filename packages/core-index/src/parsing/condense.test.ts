// On real files a condenser must give the outline that a plain parse gives, unless macros mislead the plain parse.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { languageFor } from "../../dist/languages/languages.js";
import { outlineAs } from "../../dist/parsing/outline.js";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
/** A plain parse leaves comments in a signature. */
const withoutSignatures = ({ definitions, imports }) => ({
  definitions: definitions.map(({ signature, ...rest }) => rest),
  imports,
});

test.each([
  ["src", /\.ts$/, 100],
  ["node_modules/tree-sitter-python/src", /(?<!parser)\.[ch]$/, 2],
  ["node_modules/zod/v4/core", /\.js$/, 10],
  ["node_modules/tree-sitter-php/bindings", /\.(?:rs|js)$/, 2],
  ["node_modules/@tree-sitter-grammars/tree-sitter-hcl", /\.(?:rs|js)$/, 2],
])("%s", async (folder, pattern, least) => {
  const paths = readdirSync(join(PACKAGE, folder), { recursive: true }).filter((path) => pattern.test(path));
  expect(paths.length).toBeGreaterThanOrEqual(least);
  for (const path of paths) {
    const [language, text] = [languageFor(path), readFileSync(join(PACKAGE, folder, path), "utf8")];
    const plain = await outlineAs({ ...language, condense: undefined }, text);
    expect(withoutSignatures(await outlineAs(language, text)), path).toEqual(withoutSignatures(plain));
  }
});
