// HCL, as Terraform and its kin use it. A block is named by its last label, and `resource "a" "b"` is `a.b`.
import { posix } from "node:path";
import type { Node } from "web-tree-sitter";
import { folderOf } from "../../files/names.js";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Resolve } from "../language.js";
import { C_COMMENTS, child, children, enter, importAll, typed, unquote } from "../readers.js";

const KINDS: Record<string, DefinitionKind> = {
  variable: "variable",
  output: "constant",
  provider: "constant",
  module: "module",
};
/** Blocks inside these only set arguments. */
const LEAVES = /^(?:resource|data|ephemeral|variable|output|provider|module|terraform|dynamic)$/;

function readBlock(node: Node, outline: OutlineBuilder): void {
  const [type, ...labels] = children(node, "identifier", "string_lit");
  const [keyword, body] = [type?.text ?? "", child(node, "body")];
  const attributes = children(body, "attribute");
  const textOf = (key: string) =>
    /^[^=]*=\s*"(.*)"$/s.exec(attributes.find(({ firstChild }) => firstChild?.text === key)?.text ?? "")?.[1];
  if (keyword === "locals") for (const local of attributes) typed("constant", "identifier")(local, outline);
  if (keyword === "module") importAll(outline, textOf("source"));
  const owner = labels.at(-2);
  outline.define({
    node,
    name: labels.at(-1),
    kind: KINDS[keyword] ?? "struct",
    container: owner?.type === "string_lit" ? unquote(owner) : owner?.text,
    doc: textOf("description"),
    signatureEnd: labels.at(-1)?.endIndex,
    read() {
      for (const block of LEAVES.test(keyword) ? [] : children(body, "block")) outline.read(block);
    },
  });
}

/** A module is a folder. */
function hclResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const inModule = specifier.startsWith(".")
      ? files.inFolder(posix.join(folderOf(from), specifier).replace(/\/$/, ""))
      : [];
    return inModule.filter((path) => path.endsWith(".tf"));
  };
}

export const hcl: Language = {
  title: "HCL",
  extensions: ["tf", "tfvars", "hcl", "tofu"],
  grammar: { name: "hcl", package: "@tree-sitter-grammars/tree-sitter-hcl", licence: "Apache-2.0" },
  readers: { body: enter, block: readBlock, attribute: typed("variable", "identifier") },
  comments: { ...C_COMMENTS, line: /^(?:#+|\/\/+)/ },
  imports: { resolver: hclResolver, sharesFolder: true },
  layout: {
    roles: { test: /\.tftest\.hcl$/ },
    entryFiles: /^main\.tf$/,
    ignored: { caches: [".terraform", ".terragrunt-cache"], lockFiles: [".terraform.lock.hcl"] },
  },
  names: { respell: (symbol) => [symbol.replace(/^(?:var|local|module|data|output)\./, "")] },
};
