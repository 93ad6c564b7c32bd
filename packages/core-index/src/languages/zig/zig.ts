// Zig. Types and imports are values, so a constant's value decides what it defines.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder } from "../language.js";
import { child, children, each, enter, functionKind, importAll, typed, valueKind } from "../readers.js";
import { includeResolver } from "../resolvers.js";

const TYPES: Record<string, DefinitionKind> = {
  struct_declaration: "struct",
  union_declaration: "struct",
  opaque_declaration: "struct",
  enum_declaration: "enum",
  error_set_declaration: "enum",
};

function readVariable(node: Node, outline: OutlineBuilder): void {
  const [name, value] = [child(node, "identifier"), node.lastNamedChild];
  const kind = TYPES[value?.type ?? ""];
  if (value && kind) {
    const read = () => {
      const errors = value.type === "error_set_declaration" ? children(value, "identifier") : [];
      for (const error of errors) outline.define({ node: error, name: error, kind: "variant" });
      outline.enter(value);
    };
    outline.define({ node, name, kind, read, signatureEnd: child(value, "{")?.startIndex });
    return;
  }
  // `const Cart = shop.Cart` only brings a name into scope, as an import does.
  const isAlias = /^@import\(/.test(value?.text ?? "") || value?.childForFieldName("member")?.text === name?.text;
  const isLocal = outline.inFunction && !TYPES[node.parent?.type ?? ""];
  if (!isLocal && !isAlias)
    outline.define({ node, name, kind: valueKind(outline, child(node, "const") !== undefined) });
  outline.search(node);
}

export const zig: Language = {
  title: "Zig",
  extensions: ["zig"],
  grammar: { name: "zig", package: "@tree-sitter-grammars/tree-sitter-zig", licence: "MIT" },
  readers: {
    variable_declaration: readVariable,
    function_declaration(node, outline) {
      const [name, body] = [node.childForFieldName("name"), node.childForFieldName("body")];
      // Its parameters and its result may have types that are declared in place.
      outline.define({ node, kind: functionKind(outline), name, body, read: () => outline.search(node) });
    },
    test_declaration: typed("function", "string", "block"),
    ...each(Object.keys(TYPES).join(" "), enter),
    container_field(node, outline) {
      const kind = outline.parent?.kind === "enum" ? "variant" : "field";
      outline.define({ node, kind, name: node.childForFieldName("name"), read: () => outline.search(node) });
    },
    builtin_function(node, outline) {
      importAll(outline, /^@import\("([^"]+)"\)$/.exec(node.text)?.[1]);
      outline.search(node);
    },
  },
  nestedHint: /\b(?:fn|struct|enum|union)\b|@import\b/g,
  closures: ["block"],
  comments: { line: /^\/\/+(?![/!])/ },
  imports: { resolver: includeResolver },
  layout: {
    manifests: ["build.zig", "build.zig.zon"],
    entryFiles: /(?:^|\/)src\/(?:main|root)\.zig$/,
    ignored: { caches: [".zig-cache", "zig-cache"] },
  },
  names: { keywords: ["fn", "const", "var"] },
};
