// Lua. A function that is stored in a table is a method of that table, however it was put there.
import type { Node } from "web-tree-sitter";
import type { Language, OutlineBuilder, ProjectFiles, Resolve } from "../language.js";
import { child, each, enter, enterOutsideFunctions, importAll } from "../readers.js";
import { nearest } from "../resolvers.js";

const REQUIRE = /^require\s*\(?\s*["']([^"']+)["']\s*\)?/;

/** The last name in `a.b`, `a:b` or `a["b"]`, with the table before it. */
function targetOf(node: Node | null): { name: Node | null; container?: string } {
  const table = node?.childForFieldName("table");
  if (!node || !table) return { name: node };
  const name = node.childForFieldName("field") ?? node.childForFieldName("method");
  const isComputed = node.type === "bracket_index_expression" && name?.type !== "string";
  return { name: isComputed ? null : name, container: table.text };
}

function defineFunction(node: Node, target: Node | null, value: Node, outline: OutlineBuilder): void {
  const { name, container } = targetOf(target);
  const kind = container !== undefined || node.type === "field" ? "method" : "function";
  const [body, signatureEnd] = [value.childForFieldName("body"), value.childForFieldName("parameters")?.endIndex];
  if (name)
    outline.define({
      node,
      name,
      kind,
      container: container === "self" ? outline.parent?.container : container,
      body,
      signatureEnd,
    });
  else outline.search(value);
}

function readAssignment(node: Node, outline: OutlineBuilder): void {
  const values = child(node, "expression_list")?.childrenForFieldName("value") ?? [];
  for (const [index, target] of (child(node, "variable_list")?.childrenForFieldName("name") ?? []).entries()) {
    const value = values[index];
    const { name, container } = targetOf(target);
    if (value?.type === "function_definition") defineFunction(node, target, value, outline);
    else if (name && !outline.inFunction && !REQUIRE.test(value?.text ?? "")) {
      const kind = container ? "field" : "variable";
      if (value?.type === "table_constructor")
        outline.define({ node, name, kind, container, body: value, sparse: true });
      else outline.defineOnce({ node, name, kind, container });
      if (value && value.type !== "table_constructor") readValue(value, outline);
    } else {
      const owner = container === "self" ? outline.parent?.container : undefined;
      if (owner) outline.defineOnce({ node, name, kind: "field", container: owner });
      if (value) readValue(value, outline);
    }
  }
}

function readField(node: Node, outline: OutlineBuilder): void {
  const [name, value] = [node.childForFieldName("name"), node.childForFieldName("value")];
  const isNamed = name && (name.type === "string" || node.firstChild?.type !== "[");
  if (isNamed && value?.type === "function_definition") defineFunction(node, name, value, outline);
  else outline.search(node);
}

function readValue(node: Node, outline: OutlineBuilder): void {
  const isImport = node.type === "function_call" && node.firstChild?.text === "require";
  if (isImport) importAll(outline, REQUIRE.exec(node.text)?.[1]);
  else outline.search(node);
}

/** The search path is set at run time. A name of one part is sought only where modules are usually kept. */
function luaResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const path = specifier.replaceAll(".", "/");
    const found = [`${path}.lua`, `${path}/init.lua`].flatMap((suffix) => {
      const isPlausible = (file: string) => /^$|(?:^|\/)(?:lua|src|lib)\/$/.test(file.slice(0, -suffix.length));
      const isAround = (file: string) => from.startsWith(file.slice(0, -suffix.length));
      return files
        .endingWith(suffix)
        .filter((file) => file !== from && (path.includes("/") || isPlausible(file) || isAround(file)));
    });
    return nearest(from, found).slice(0, 1);
  };
}

export const lua: Language = {
  title: "Lua",
  extensions: ["lua"],
  grammar: { name: "lua", package: "@tree-sitter-grammars/tree-sitter-lua", licence: "MIT" },
  readers: {
    function_declaration: (node, outline) => defineFunction(node, node.childForFieldName("name"), node, outline),
    assignment_statement: readAssignment,
    variable_declaration: enter,
    field: readField,
    function_call: readValue,
    ...each("do_statement block", enterOutsideFunctions),
  },
  nestedHint: /\bfunction\b|\brequire\b|\bself\.\w+\s*=(?!=)/g,
  wrappers: ["variable_declaration"],
  closures: ["function_definition"],
  comments: { line: /^--+/, block: ["--[[", "]]"] },
  imports: { resolver: luaResolver },
  layout: {
    folderModules: ["init"],
    entryFiles: /^(?:(?:main|init)|lua\/[^/]+\/init)\.lua$/,
    ignored: { dependencies: ["lua_modules", ".luarocks"] },
  },
  names: {
    keywords: ["function", "local function", "local"],
    // A module's table is usually called `M` inside its file, and by the file's name outside.
    respell: (symbol) => [symbol.replace(/(?<!:):(?=\w+$)/, "."), symbol.replace(/(?<!:)[.:](?=\w+$)/, ".M.")],
  },
};
