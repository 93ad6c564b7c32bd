// JavaScript, and the base of TypeScript, Vue and Svelte. A file is condensed (condense.ts), then read for definitions
// (readers.ts, values.ts) and imports (imports.ts), which
// resolver.ts follows through aliases and workspace packages.
import type { Language } from "../language.js";
import { ANNOTATED_C_COMMENTS } from "../readers.js";
import { condenseJavaScript } from "./condense.js";
import { untypedHint } from "./hints.js";
import { readers } from "./readers.js";
import { javascriptEntryPoints, javascriptResolver } from "./resolver.js";
import { FUNCTIONS } from "./values.js";

export const javascript: Language = {
  title: "JavaScript",
  extensions: ["js", "jsx", "mjs", "cjs"],
  grammar: { name: "javascript", package: "tree-sitter-javascript", licence: "MIT" },
  condense: (text) => condenseJavaScript(text, untypedHint),
  readers,
  nestedHint: untypedHint,
  wrappers: ["export_statement", "ambient_declaration"],
  closures: FUNCTIONS,
  heritage: ["class_heritage", "extends_clause", "implements_clause", "extends_type_clause"],
  comments: ANNOTATED_C_COMMENTS,
  imports: { resolver: javascriptResolver },
  layout: {
    folderModules: ["index"],
    entryFiles: /(?:^|\/)main\.(?:tsx?|js)$/,
    entryPoints: javascriptEntryPoints,
    ignored: {
      dependencies: ["node_modules", "bower_components", ".yarn", ".pnpm-store"],
      caches: [".next", ".turbo"],
      lockFiles: ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml"],
      bundleExtensions: ["js", "mjs", "cjs"],
      minified: /[.-]min\.[cm]?js$|\.[cm]?[jt]s\.map$/,
    },
  },
  names: {
    keywords: ["class", "function", "const", "interface", "enum", "type"],
    respell: (symbol) => [symbol.replace(".prototype.", ".").replace(/!$/, "")],
  },
};
