// Imports and exports, of ES modules and of CommonJS.
import type { Builder, Reader, Word } from "../model/builder.js";
import { type Declaration, declarationsOf, type Expression, isMember } from "../model/model.js";
import { addTraits, importName } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { keyOf, readFunctionNode } from "./declarations.js";

export const JSX_ROLE = "JSX";
const OWN_EXPORTS = /^(?:module\.)?exports$/;
const EXPORT_ONLY = { isExportOnly: true };

/** For each file being read, the top-level names that it exports. */
const exportedNames = new WeakMap<Builder, Set<string>>();

function specifierOf(source: Node | undefined): string | undefined {
  const isPlain =
    source?.type === "string" || (source?.type === "template_string" && !source.child("template_substitution"));
  return isPlain ? source.text.slice(1, -1) : undefined;
}

/** `require("x")` and `import("x")`. */
export function loadedModule(call: Node, builder: Builder): Expression | undefined {
  const callee = call.get("function");
  const isLoad = callee?.type === "import" || (callee?.type === "identifier" && callee.text === "require");
  const source = isLoad ? call.get("arguments")?.items[0] : undefined;
  const specifier = specifierOf(source);
  if (!source || specifier === undefined) return undefined;
  const module = builder.module(specifier);
  builder.bare({ start: call.start, text: callee?.text ?? "" }, { form: "label" });
  const holder = call.parent?.type === "await_expression" ? call.parent.parent : call.parent;
  if (holder?.type !== "variable_declarator") builder.model.loads.push({ offset: source.start + 1, module });
  const isPromise = callee?.type === "import" && holder === call.parent && !builder.inType;
  return isPromise ? { kind: "builtin", name: "Promise", arguments: [module] } : module;
}

function exportName(builder: Builder, word: Word): void {
  builder.bare(word, { use: "re-export" });
  exportedNames.get(builder)?.add(word.text);
}

/** A component that is exported in a wrapper, as `memo(Button)`, is still that component to its importers. */
function exportDefault(builder: Builder, start: number, value: Expression): void {
  const [wrapped] = value.kind === "call" ? value.arguments : [];
  const isComponent = wrapped?.kind === "name" && wrapped.form === "bare" && /^[A-Z][a-z]/.test(wrapped.text);
  if (value.kind === "name" && value.form === "bare") value.use = "re-export";
  const more = { ...EXPORT_ONLY, value: isComponent ? wrapped : value, scope: builder.model.root };
  builder.declare({ start, text: "default" }, "alias", more, { use: "re-export" });
}

/** `exports` and `module.exports` are the file's own module, unless a variable has that name. */
export function readOwnExports(node: Node | undefined, builder: Builder): Expression | undefined {
  if (!node || node.end - node.start > 14 || !OWN_EXPORTS.test(node.text)) return undefined;
  if (declarationsOf({ text: node.text.replace(/\..*/, ""), offset: node.start, scope: builder.scope }).length > 0)
    return undefined;
  builder.model.spans.push({ start: node.start, end: node.end, kind: "keyword" });
  return { kind: "scope", scope: builder.model.root };
}

/** Reads `module.exports = …` and `exports.name = …`, and says whether it was one of them. */
export function readCommonJsExport(node: Node, builder: Builder): boolean {
  const [left, right] = [node.get("left"), node.get("right")];
  const { root } = builder.model;
  const declare = (word: Word | undefined, source: Node | undefined) => {
    const value = builder.read(source);
    const more = { ...EXPORT_ONLY, scope: root };
    // Under its own name, the export is the declaration itself.
    if (value.kind === "name" && value.form === "bare" && value.text === word?.text)
      exportedNames.get(builder)?.add(word.text);
    if (word && value.kind === "name") builder.declare(word, "alias", { ...more, value }, { use: "re-export" });
    else if (word) builder.assign(builder.declare(word, "variable", more), value, node);
  };
  if (left?.type !== "member_expression" || left.end - left.start > 200) return false;
  if (OWN_EXPORTS.test(left.get("object")?.text ?? "")) declare(left.get("property"), right);
  else if (left.text !== "module.exports") return false;
  else if (right?.type !== "object") {
    root.exported = builder.read(right);
    exportDefault(builder, left.start, root.exported);
  } else {
    for (const entry of right.items) {
      if (entry.type === "shorthand_property_identifier") exportName(builder, entry);
      else if (entry.type === "pair") declare(keyOf(builder, entry.get("key")), entry.get("value"));
      else if (entry.type === "spread_element") builder.importAll(builder.read(entry.items[0]), "importers");
      else
        readFunctionNode(
          entry,
          builder,
          builder.define(entry, entry.get("name"), "function", { ...EXPORT_ONLY, scope: root }),
        );
    }
  }
  builder.model.spans.push({ start: left.start, end: left.get("object")?.end ?? left.end, kind: "keyword" });
  return true;
}

const readImport: Reader = (node, builder) => {
  const required = node.child("import_require_clause");
  const module = builder.module(specifierOf((required ?? node).get("source")) ?? "");
  const alias = (word: Node | undefined, value: Expression) =>
    word && builder.declare(word, "alias", { value }, { use: "import" });
  alias(required?.items[0], module);
  for (const part of node.child("import_clause")?.items ?? []) {
    if (part.type === "identifier") alias(part, { kind: "member", of: module, name: "default" });
    else if (part.type === "namespace_import") alias(part.items[0], module);
    else for (const each of part.items) importName(builder, each.get("name") ?? each, module, each.get("alias"));
  }
};

const readExport: Reader = (node, builder) => {
  const specifier = specifierOf(node.get("source"));
  const module = specifier === undefined ? undefined : builder.module(specifier);
  const [clause, whole, keyword] = [
    node.child("export_clause"),
    node.child("namespace_export"),
    node.child("default", "="),
  ];
  for (const each of clause?.items ?? []) {
    const [name = each, alias] = [each.get("name"), each.get("alias")];
    if (module) importName(builder, name, module, alias, EXPORT_ONLY, "re-export");
    else if (!alias) exportName(builder, name);
    else
      builder.declare(
        alias,
        "alias",
        { ...EXPORT_ONLY, value: builder.bare(name, { use: "re-export" }) },
        { use: "re-export" },
      );
  }
  if (module && whole) builder.define(whole, whole.items[0], "alias", { ...EXPORT_ONLY, value: module });
  else if (module && !clause) builder.importAll(module, "importers");
  if (clause || module) return;

  const { declarations, root } = builder.model;
  const first = declarations.length;
  const value = builder.readAll(node.items).at(-1);
  if (keyword && value) exportDefault(builder, keyword.start, value);
  if (keyword?.type === "=") root.exported = value;
  const own = keyword ? [] : declarations.slice(first).filter(({ scope }: Declaration) => scope === root);
  for (const { name } of own) exportedNames.get(builder)?.add(name);
};

const readProgram: Reader = (node, builder) => {
  const exported = new Set<string>();
  exportedNames.set(builder, exported);
  builder.readRest(node);
  const describesJsx = /\binterface (?:IntrinsicElements|HTMLAttributes|DOMAttributes)\b/.test(builder.text);
  for (const member of describesJsx ? builder.model.declarations.filter(isMember) : []) member.role = JSX_ROLE;
  // The top-level names of a classic script are globals.
  const isModule = node.child("import_statement", "export_statement") || /\brequire\(|\bexports\b/.test(builder.text);
  const isStub = /\.d\.[cm]?ts$/.test(builder.path);
  const main = builder.model.root.declarations?.get("default")?.[0]?.value;
  const mainName = main?.kind === "declared" ? main.declaration.name : main?.kind === "name" ? main.text : undefined;
  for (const declaration of [...(builder.model.root.declarations?.values() ?? [])].flat()) {
    if (isModule && !isStub && !declaration.isExportOnly && !exported.has(declaration.name)) declaration.reach = "file";
    addTraits(declaration, { "default export": declaration.name === mainName, ambient: isStub });
  }
};

export const moduleReaders: Record<string, Reader> = {
  program: readProgram,
  import_statement: readImport,
  export_statement: readExport,
};
