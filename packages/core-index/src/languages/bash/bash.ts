// Bash, whose grammar reads POSIX shell too. A variable is defined by its first assignment outside a function.
import type { Node } from "web-tree-sitter";
import type { Language, OutlineBuilder } from "../language.js";
import { enter, HASH_COMMENTS, importAll, named, partOf } from "../readers.js";
import { includeResolver } from "../resolvers.js";

function readCommand(node: Node, outline: OutlineBuilder): void {
  const command = node.childForFieldName("name")?.text;
  const given = node.childrenForFieldName("argument");
  if (command === "alias") {
    for (const alias of given)
      outline.define({ node, kind: "macro", name: partOf(alias, /(?<=^["']?)[^\s"'$=]+(?==)/) });
  } else if (command === "source" || command === ".") {
    // A script's own folder is spelt in many ways, so the path is what follows the last expansion.
    importAll(outline, /^(?:.*[$)}]\w*\/)?([\w./-]+)$/.exec(given[0]?.text.replace(/["']/g, "") ?? "")?.[1]);
  }
}

export const bash: Language = {
  title: "Shell",
  extensions: ["sh", "bash"],
  fileNames: [".bashrc", ".bash_profile"],
  claims: { extension: "", text: /^#!.*\b(?:ba|da)?sh\b/ },
  grammar: { name: "bash", package: "tree-sitter-bash", licence: "MIT" },
  // The grammar ends a command at the semicolon in a default value.
  repair: (text) => text.replace(/(?<=\$\{\w{1,80}:?[-+=]);/g, " "),
  readers: {
    function_definition: named("function"),
    command: readCommand,
    declaration_command: enter,
    variable_assignment(node, outline) {
      const name = node.childForFieldName("name");
      if (!outline.inFunction && name?.type === "variable_name") outline.defineOnce({ node, name, kind: "variable" });
    },
  },
  nestedHint: /\(\s*\)|\b(?:function|alias|source)\s|(?<!\S)\.\s|\w=/g,
  wrappers: ["declaration_command"],
  comments: HASH_COMMENTS,
  imports: { resolver: includeResolver },
  layout: { roles: { test: /(?:^|\/)test[-_][^/]*$/, generated: /(?:^|\/)ltmain\.sh$/ } },
  names: { keywords: ["function", "alias"], respell: (symbol) => [symbol.replace(/^\$\{?(\w+)\}?$/, "$1")] },
};
