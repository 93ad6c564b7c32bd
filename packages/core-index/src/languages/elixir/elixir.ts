// Elixir. To its grammar every declaration is a call. `Shop.Cart` is the module `Cart` in the container `Shop`, and
// clauses of a function that follow each other are one definition.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Resolve } from "../language.js";
import { child, children, dotted, each, HASH_COMMENTS, importName, partOf } from "../readers.js";
import { nearest } from "../resolvers.js";

const FUNCTION = /^def(?:p|n|np|delegate|(macro|guard)p?)?$/;
const TYPE_ATTRIBUTES: Record<string, DefinitionKind> = {
  type: "type",
  typep: "type",
  opaque: "type",
  callback: "function",
  macrocallback: "macro",
};
/** Attributes that describe the function below them. */
const LEADING = /^@(?:doc|typedoc|spec|impl|deprecated|tag)\b/;
const BUILT_IN =
  /^(?:moduledoc|behaviour|derive|enforce_keys|compile|dialyzer|(?:before|after)_compile|on_\w+|external_resource|optional_callbacks|\w+tag)$/;

const calleeOf = (node: Node | undefined) => (node?.type === "call" ? (node.firstChild?.text ?? "") : "");
const argumentOf = (node: Node | null | undefined) => child(node, "arguments")?.firstNamedChild;

/** The name in `total`, `total(a)`, `total(a) when a`, `total :: t` or `a + b`. */
function nameIn(head: Node | null | undefined): Node | null | undefined {
  const operator = head?.childForFieldName("operator");
  if (operator?.type === "when" || operator?.type === "::") return nameIn(head?.childForFieldName("left"));
  const name = head?.type === "call" ? head.firstChild : (operator ?? head);
  return name && (name.type === "identifier" || !name.isNamed) && name.text !== "unquote" ? name : undefined;
}

function docIn(attributes: Node[], keyword: RegExp): string | undefined {
  return attributes.find(({ text }) => keyword.test(text))?.descendantsOfType("quoted_content")[0]?.text;
}

function readBlock(block: Node, outline: OutlineBuilder): void {
  const statements = block.namedChildren.filter(({ type }) => type !== "comment");
  const keyOf = (node?: Node) => (FUNCTION.test(calleeOf(node)) ? nameIn(argumentOf(node))?.text : undefined);
  let leading: Node[] = [];
  for (let at = 0, node = statements[0]; node; node = statements[++at]) {
    if (node.type === "unary_operator" && LEADING.test(node.text)) {
      leading.push(node);
      continue;
    }
    const key = keyOf(node);
    while (key && keyOf(statements[at + 1]) === key) at++;
    const shared = { node, first: leading[0], last: statements[at], doc: docIn(leading, /^@(?:type)?doc\b/) };
    if (key) {
      const head = argumentOf(node);
      const kind = FUNCTION.exec(calleeOf(node))?.[1] ? "macro" : "function";
      outline.define({
        ...shared,
        kind,
        name: nameIn(head),
        signatureEnd: head?.endIndex,
        body: child(node, "do_block"),
        sparse: true,
      });
    } else if (node.type === "unary_operator" && node.firstChild?.type === "@") {
      const attribute = node.childForFieldName("operand");
      const kind = TYPE_ATTRIBUTES[calleeOf(attribute ?? undefined)];
      if (kind) outline.define({ ...shared, kind, name: nameIn(argumentOf(attribute)) });
      else if (attribute?.type === "call" && !BUILT_IN.test(calleeOf(attribute))) {
        outline.defineOnce({ node, kind: "constant", name: attribute.firstChild });
      }
    } else if (node.type === "call") readCall(node, outline);
    else outline.search(node);
    leading = [];
  }
}

function readCall(node: Node, outline: OutlineBuilder): void {
  const [callee, argument, body] = [calleeOf(node), argumentOf(node), child(node, "do_block")];
  if (/^def(?:module|protocol|impl)$/.test(callee) && argument?.type === "alias") {
    const kind = callee === "defimpl" ? "impl" : callee === "defprotocol" ? "interface" : "module";
    const doc = docIn(children(body, "unary_operator").slice(0, 3), /^@moduledoc\b/);
    outline.define({ node, kind, ...dotted(argument), doc, body, read: () => body && outline.read(body) });
  } else if (/^def(?:struct|exception)$/.test(callee)) {
    const items = (argument?.type === "list" ? argument : child(node, "arguments"))?.namedChildren ?? [];
    for (const item of items.flatMap((one) => (one.type === "keywords" ? one.namedChildren : one))) {
      if (item.type === "atom" || item.type === "pair")
        outline.define({ node: item, kind: "field", name: partOf(item, /\w+[?!]?/) });
    }
  } else if (/^(?:Record\.)?defrecordp?$/.test(callee) && argument?.type === "atom") {
    outline.define({ node, kind: "struct", name: partOf(argument, /\w+/) });
  } else if (/^(?:alias|import|use|require)$/.test(callee)) {
    const [, path, group] = /^([A-Z][\w.]*)(?:\{([^{}]*)\})?$/.exec(argument?.text ?? "") ?? [];
    for (const rest of path ? (group?.match(/[\w.]+/g) ?? [""]) : []) importName(outline, `${path}${rest}`);
  } else outline.search(node);
}

function elixirResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const [, container, name = ""] = /^(?:(.*)\.)?(\w+)$/.exec(specifier) ?? [];
    const found = files.definitionsOf(name).filter((each) => each.container === container && /\.exs?$/.test(each.path));
    return nearest(
      from,
      found.map(({ path }) => path),
    ).slice(0, 1);
  };
}

export const elixir: Language = {
  title: "Elixir",
  extensions: ["ex", "exs"],
  grammar: { name: "elixir", package: "tree-sitter-elixir", licence: "Apache-2.0" },
  readers: { ...each("source do_block else_block body", readBlock), call: readCall },
  nestedHint: /\b(?:def\w*|alias|import|use|require)\b/g,
  comments: HASH_COMMENTS,
  imports: { resolver: elixirResolver },
  layout: {
    roles: { generated: /(?:^|\/)(?:deps|_build)\// },
    manifests: ["mix.exs", ".formatter.exs"],
    entryFiles: /(?:^|\/)lib\/[^/]+\/application\.ex$/,
    ignored: { caches: [".elixir_ls"] },
  },
  names: {
    keywords: ["def", "defp", "defmodule", "defmacro"],
    // A function is cited with its arity, as `Cart.total/2`.
    respell: (symbol) => [symbol.replace(/^[&@]|\/\d+$/g, "")],
  },
};
