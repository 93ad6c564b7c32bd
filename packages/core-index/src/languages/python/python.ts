// Python. resolver.ts finds modules under the source roots that the packages imply.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder } from "../language.js";
import { enterOutsideFunctions, HASH_COMMENTS, valueKind } from "../readers.js";
import { pythonResolver, topLevelPackages } from "./resolver.js";

function define(node: Node, kind: DefinitionKind, outline: OutlineBuilder): void {
  const body = node.childForFieldName("body");
  const first = body?.firstNamedChild;
  const docstring = first?.type === "expression_statement" ? first.firstNamedChild : first;
  const doc = docstring?.type === "string" ? docstring.text.replace(/^\w*["']{1,3}|["']{1,3}$/g, "") : undefined;
  outline.define({ node, kind, name: node.childForFieldName("name"), body, doc });
}

function readAssignment(node: Node, outline: OutlineBuilder): void {
  const left = node.childForFieldName("left");
  for (const target of left && /pattern/.test(left.type) ? left.namedChildren : [left]) {
    if (target?.type === "attribute" && outline.inFunction && /^(?:self|cls)\.[^.]+$/.test(target.text)) {
      outline.defineAttribute({ node, name: target.childForFieldName("attribute") });
    } else if (target?.type === "identifier" && !outline.inFunction) {
      const kind = valueKind(outline, target.text === target.text.toUpperCase());
      outline.define({ node, name: target, kind });
    }
  }
  // The next target of `a = b = 0`.
  const value = node.childForFieldName("right");
  if (value?.type === "assignment") outline.read(value);
}

function importedNames(node: Node): string[] {
  return node.childrenForFieldName("name").map((name) => (name.childForFieldName("name") ?? name).text);
}

export const python: Language = {
  title: "Python",
  extensions: ["py", "pyi", "pyw"],
  grammar: { name: "python", package: "tree-sitter-python", licence: "MIT" },
  readers: {
    function_definition: (node, outline) =>
      define(node, outline.parent?.kind === "class" ? "method" : "function", outline),
    class_definition: (node, outline) => define(node, "class", outline),
    type_alias_statement: (node, outline) =>
      outline.define({ node, kind: "type", name: node.descendantsOfType("identifier")[0] }),
    assignment: readAssignment,
    // Module-level code often defines things under `if` and `try`.
    expression_statement: enterOutsideFunctions,
    block: enterOutsideFunctions,
    if_statement: enterOutsideFunctions,
    else_clause: enterOutsideFunctions,
    try_statement: enterOutsideFunctions,
    import_statement(node, outline) {
      for (const specifier of importedNames(node)) outline.addImport({ specifier, names: ["*"], reexport: false });
    },
    import_from_statement(node, outline) {
      const names = importedNames(node);
      const specifier = node.childForFieldName("module_name")?.text ?? "";
      outline.addImport({ specifier, names: names.length > 0 ? names : ["*"], reexport: false });
    },
  },
  wrappers: ["decorated_definition"],
  nestedHint: /\b(?:def|class|import)\s|\b(?:self|cls)\.[\p{L}\d_]+(?:[,:)][^=\n]{0,200})? *=(?!=)/gu,
  closures: ["lambda"],
  heritage: ["argument_list"],
  comments: { ...HASH_COMMENTS, attribute: /^@\w/ },
  imports: { resolver: pythonResolver, barrels: /__init__\.py$/ },
  layout: {
    roles: { test: /(?:^|\/)(?:test_[^/]*|tests?|conftest)\.py$/, generated: /_pb2\.py$/i },
    folderModules: ["__init__"],
    entryFiles: /(?:^|\/)(?:main|__main__)\.py$/,
    entryPoints: topLevelPackages,
    ignored: {
      dependencies: ["site-packages", ".venv"],
      caches: ["__pycache__", ".tox"],
      environmentMarker: "pyvenv.cfg",
    },
  },
  names: { keywords: ["class", "def"] },
};
