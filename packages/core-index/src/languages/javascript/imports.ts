import type { Node } from "web-tree-sitter";
import type { OutlineBuilder } from "../language.js";
import { unquote } from "../readers.js";

export function readImport(node: Node, outline: OutlineBuilder): void {
  // The second form is `import fs = require("fs")`.
  const source = node.childForFieldName("source") ?? node.firstNamedChild?.childForFieldName("source");
  if (source) outline.addImport({ specifier: unquote(source), names: namesBefore(source, node), reexport: false });
}

export function readExport(node: Node, outline: OutlineBuilder): void {
  const source = node.childForFieldName("source");
  if (source) outline.addImport({ specifier: unquote(source), names: namesBefore(source, node), reexport: true });
  else outline.enter(node);
}

/** `require("x")` and `import("x")`. */
export function readCall(node: Node, outline: OutlineBuilder): void {
  const callee = node.firstChild;
  const isImport = callee?.type === "import" || (callee?.type === "identifier" && callee.text === "require");
  const source = isImport ? node.childForFieldName("arguments")?.firstNamedChild : undefined;
  if (source?.type === "string") outline.addImport({ specifier: unquote(source), names: ["*"], reexport: false });
  else outline.search(node);
}

// Reading the clause as text is several times faster than visiting its nodes.
function namesBefore(source: Node, statement: Node): string[] {
  const clause = statement.text
    .slice(0, source.startIndex - statement.startIndex)
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
    .replace(/^(?:import|export)\s*(?:type\s+)?|\bfrom\s*$/g, "");
  const [outside = "", inside = ""] = clause.split(/[{}]/);
  const listed = inside.split(",").flatMap((item) => /^\s*(?:type\s+)?([^\s]+)/.exec(item)?.[1] ?? []);
  const hasDefault = /^\s*[^\s*,]/.test(outside);
  return [...(hasDefault ? ["default"] : []), ...(outside.includes("*") ? ["*"] : []), ...listed];
}
