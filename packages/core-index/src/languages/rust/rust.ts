// Rust. lexer.ts opens up the macros that wrap items, and resolver.ts follows paths through modules and crates.
import type { Node } from "web-tree-sitter";
import type { Language, OutlineBuilder } from "../language.js";
import { blank, C_COMMENTS, enter, named, namedFunction } from "../readers.js";
import { condenseRust, unwrapItemMacros } from "./lexer.js";
import { rustResolver } from "./resolver.js";

const MAX_USE_DEPTH = 20;

function readImpl(node: Node, outline: OutlineBuilder): void {
  let type = node.childForFieldName("type");
  // `&mut a::Cart<T>` is an impl of `Cart`.
  for (let inner = type; inner; inner = inner.childForFieldName("type") ?? inner.childForFieldName("name"))
    type = inner;
  const supertypes = node.childrenForFieldName("trait");
  outline.define({ node, kind: "impl", name: type, body: node.childForFieldName("body"), supertypes });
}

function readModule(node: Node, outline: OutlineBuilder): void {
  const name = node.childForFieldName("name");
  if (name && !node.childForFieldName("body")) {
    outline.addImport({ specifier: `self::${name.text}`, names: [], reexport: false });
  }
  named("module")(node, outline);
}

function readUse(node: Node, outline: OutlineBuilder): void {
  const reexport = node.firstChild?.type === "visibility_modifier";
  for (const path of flattenUse(node.childForFieldName("argument")?.text ?? "")) {
    // In an inline module, such as `mod tests`, `super` is the file itself.
    const specifier = outline.parent?.kind === "module" ? path.replace(/^super\b/, "self") : path;
    outline.addImport({ specifier, names: specifier.split("::").slice(-1), reexport });
  }
}

/** `a::{self, b::{C, D as E}}` gives `a`, `a::b::C` and `a::b::D`. */
function flattenUse(tree: string): string[] {
  const paths: string[] = [];
  const prefixes = [""];
  for (const [, path = "", end] of tree
    .replace(/\/\/.*|\/\*[\s\S]*?\*\/|\s+as\s+\w+|\s+/g, "")
    .matchAll(/([^{},]*)([{},]|$)/g)) {
    const full = `${prefixes.at(-1)}${path}`;
    if (end === "{") prefixes.push(full);
    else if (path) paths.push(full.replace(/::self$/, ""));
    if (end === "}") prefixes.pop();
    if (prefixes.length > MAX_USE_DEPTH) break;
  }
  return paths;
}

export const rust: Language = {
  title: "Rust",
  extensions: ["rs"],
  grammar: { name: "rust", package: "tree-sitter-rust", licence: "MIT" },
  prepare: unwrapItemMacros,
  condense: condenseRust,
  // The standard library's const traits: `const impl`, `impl const Add` and `T: [const] Add`.
  repair: (text) =>
    text.replace(
      /\[const\]|~const\b|\bconst(?= (?:unsafe )?(?:impl|trait)\b)|(?<=\bimpl |> )const(?= [\w:]+(?:<| for ))/g,
      blank,
    ),
  readers: {
    function_item: namedFunction,
    function_signature_item: namedFunction,
    struct_item: named("struct"),
    union_item: named("struct"),
    enum_item: named("enum"),
    enum_variant: named("variant"),
    field_declaration: named("field"),
    trait_item: named("trait"),
    impl_item: readImpl,
    type_item: named("type"),
    associated_type: named("type"),
    const_item: named("constant"),
    static_item: named("variable"),
    macro_definition: named("macro"),
    mod_item: readModule,
    foreign_mod_item: enter,
    declaration_list: enter,
    use_declaration: readUse,
    token_tree() {},
  },
  nestedHint: /\b(?:fn|struct|enum|trait|use|macro_rules!)\s+\w|\bimpl\b/g,
  heritage: ["trait_bounds"],
  comments: { ...C_COMMENTS, attribute: /^#\[/ },
  imports: { resolver: rustResolver, declaresModules: true },
  layout: {
    roles: { test: /(?:^|\/)(?:test_[^/]*|tests?)\.rs$/ },
    folderModules: ["mod", "lib"],
    entryFiles: /(?:^|\/)(?:src\/lib|main)\.rs$/,
    mainFiles: /\/bin\/[^/]+\.rs$/,
  },
  names: {
    keywords: ["fn", "struct", "enum", "trait", "type", "const"],
    respell: (symbol) => [symbol.replace(/\bcrate::|!$/g, "")],
    openTypes: true,
  },
};
