// Ruby. Much that it declares is a method call, such as `attr_reader` and `include`. Frameworks load classes without
// an import, so files are also linked by the types that they mention.
import { posix } from "node:path";
import type { Node } from "web-tree-sitter";
import { folderOf } from "../../files/names.js";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Reader, Resolve, Span } from "../language.js";
import { children, each, enter, HASH_COMMENTS, importAll, partOf, unquote } from "../readers.js";
import { listOf, nearest } from "../resolvers.js";

const ACCESSOR = /^(?:attr|(?:class_|[cm])?attr_(?:reader|writer|accessor)|class_attribute)$/;
/** Each declares a method of a Rails model. */
const RECORD_MACRO = /^(?:scope|belongs_to|has_(?:one|many|and_belongs_to_many))$/;
const CLASS_FACTORY = /^(?:Struct\.new|Data\.define|Class\.new)\b/;

function readType(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const written = node.childForFieldName("name");
    const name = written?.childForFieldName("name") ?? written;
    const container = written?.childForFieldName("scope")?.text;
    const supertypes = node.childForFieldName("superclass")?.namedChildren;
    outline.define({ node, kind, name, container, supertypes, body: node.childForFieldName("body") });
  };
}

function readMethod(node: Node, outline: OutlineBuilder): void {
  const owner = node.childForFieldName("object");
  const container = owner?.type === "constant" ? owner.text : undefined;
  const [name, parameters, body] = ["name", "parameters", "body"].map((field) => node.childForFieldName(field));
  const kind = container || outline.parent ? "method" : "function";
  outline.define({ node, kind, name, container, body, signatureEnd: (parameters ?? name)?.endIndex });
}

/** The name in `:total` or `"total"`. */
function literalName(node: Node | null | undefined): Span | undefined {
  const isLiteral = node?.type === "simple_symbol" || (node?.type === "string" && node.namedChildCount === 1);
  return isLiteral && !node.text.includes("#{") ? partOf(node, /[^:"']+/) : undefined;
}

function readCall(node: Node, outline: OutlineBuilder): void {
  const method = node.childForFieldName("receiver") ? "" : (node.childForFieldName("method")?.text ?? "");
  const given = method ? (node.childForFieldName("arguments")?.namedChildren ?? []) : [];
  const [first] = given;
  if (ACCESSOR.test(method)) {
    for (const name of given) outline.define({ node, kind: "field", name: literalName(name) });
  } else if (/^(?:alias_method|define_(?:singleton_)?method)$/.test(method) && literalName(first)) {
    outline.define({ node, kind: "method", name: literalName(first), body: node.childForFieldName("block") });
  } else if (RECORD_MACRO.test(method) && first?.type === "simple_symbol" && outline.parent && !outline.inFunction) {
    outline.define({ node, kind: "method", name: literalName(first) });
  } else if (/^(?:include|extend|prepend)$/.test(method) && !outline.inFunction) {
    for (const mixin of given) if (mixin.type !== "self") outline.inherit(mixin);
  } else if (/^require(?:_relative|_dependency)?$/.test(method) && first && literalName(first)) {
    const path = unquote(first);
    importAll(outline, method === "require_relative" && !path.startsWith(".") ? `./${path}` : path);
  } else outline.search(node);
}

function readAssignment(node: Node, outline: OutlineBuilder): void {
  const [left, value] = [node.childForFieldName("left"), node.childForFieldName("right")];
  for (const name of left?.type === "left_assignment_list" ? left.namedChildren : [left]) {
    if (name?.type === "instance_variable" || name?.type === "class_variable") outline.defineAttribute({ node, name });
    if (name?.type !== "constant") continue;
    if (value?.type !== "call" || !CLASS_FACTORY.test(value.text)) outline.define({ node, name, kind: "constant" });
    else {
      defineMadeClass(node, name, value, outline);
      return;
    }
  }
  outline.search(node);
}

/** `Point = Struct.new(:x, :y) do ... end`, or `Failure = Class.new(StandardError)`. */
function defineMadeClass(node: Node, name: Node, call: Node, outline: OutlineBuilder): void {
  const given = call.childForFieldName("arguments");
  const body = call.childForFieldName("block");
  const read = () => {
    for (const field of children(given, "simple_symbol")) {
      outline.define({ node: field, kind: "field", name: literalName(field) });
    }
    if (body) outline.search(body);
  };
  outline.define({
    node,
    name,
    kind: "class",
    body,
    read,
    supertypes: children(given, "constant", "scope_resolution"),
  });
}

/** The text of a heredoc stands after the statement that opens it, or after the body which that statement ends. */
function lastHeredoc(node: Node): Node | undefined {
  let last: Node | undefined;
  let next = node.nextNamedSibling ?? node.parent?.nextNamedSibling;
  for (; next?.type === "heredoc_body" || next?.type === "comment"; next = next.nextNamedSibling) {
    if (next.startPosition.row > (last ?? node).endPosition.row) break;
    if (next.type === "heredoc_body") last = next;
  }
  return last;
}

/** A required path starts at a folder of the load path, which is the root, a `lib`, or a folder of tests. */
function rubyResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const file = specifier.replace(/(?:\.rb)?$/, ".rb");
    if (specifier.startsWith(".")) return listOf(files.firstOf([posix.join(folderOf(from), file)]));
    const onLoadPath = (path: string) => /^$|(?:^|\/)(?:lib|test|spec|app\/\w+)\/$/.test(path.slice(0, -file.length));
    return nearest(from, files.endingWith(file).filter(onLoadPath)).slice(0, 1);
  };
}

export const ruby: Language = {
  title: "Ruby",
  extensions: ["rb", "rake", "gemspec", "ru"],
  fileNames: ["Rakefile", "Gemfile"],
  claims: { extension: "", text: /^#!.*\bruby\b/ },
  grammar: { name: "ruby", package: "tree-sitter-ruby", licence: "MIT" },
  readers: {
    class: readType("class"),
    module: readType("module"),
    ...each("method singleton_method", readMethod),
    ...each("assignment operator_assignment", readAssignment),
    singleton_class: enter,
    call: readCall,
    alias(node, outline) {
      const name = node.childForFieldName("name");
      outline.define({ node, kind: "method", name: literalName(name) ?? name });
    },
  },
  nestedHint:
    /\b(?:def|class|module|alias\w*|\w*attr\w*|define_\w+|require\w*|include|extend|prepend|scope|belongs_to|has_\w+)\b|(?:@|\b[A-Z])\w*(?:,[ @\w,]{1,200}|\s*(?:\|\|)?)=(?![=~>])/g,
  continuation: lastHeredoc,
  comments: { ...HASH_COMMENTS, block: ["=begin", "=end"], attribute: /^sig\b(?:\(.*\))? *(?:\{|do\b)/ },
  imports: { resolver: rubyResolver, sharesTypes: true },
  layout: {
    roles: {
      test: /(?:^|\/)(?:test_[^/]*\.rb$|features\/(?:step_definitions|support)\/)/,
      generated: /(?:^|\/)db\/schema\.rb$/,
    },
    manifests: ["Gemfile", "Rakefile"],
    entryFiles: /(?:^|\/)config\.ru$|^lib\/[^/]+\.rb$/,
  },
  names: {
    keywords: ["class", "module", "def"],
    // An attribute is typed with or without its `@`, and a class's own method as it is declared.
    respell: (symbol) => [symbol.replace(/^self\./, ""), symbol.replace(/(?<![@\w])(?=\w+$)/, "@")],
    openTypes: true,
  },
};
