// Dart. Its grammar gives a function's signature and its body as two siblings.
import { posix } from "node:path";
import type { Node } from "web-tree-sitter";
import { folderOf } from "../../files/names.js";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Reader, Resolve } from "../language.js";
import {
  ANNOTATED_C_COMMENTS,
  child,
  children,
  each,
  functionKind,
  named,
  typed,
  unquote,
  valueKind,
} from "../readers.js";
import { listOf, nearest } from "../resolvers.js";

const VARIABLE_LISTS = ["initialized_identifier_list", "static_final_declaration_list", "identifier_list"];

/** `node` is a signature, or the member of a class that holds one. */
function readFunction(node: Node, outline: OutlineBuilder): void {
  const inner = node.namedChildren.find(({ type }) => type.endsWith("_signature"));
  const signature = inner ?? node;
  const parameters = child(signature, "formal_parameter_list");
  const before = signature.children.filter(({ startIndex }) => startIndex < (parameters?.startIndex ?? Infinity));
  // A named constructor is known by the part after the dot, and an operator has no identifier.
  const name = before.findLast(({ type }) => type === "identifier") ?? before.at(-1);
  const next = node.nextNamedSibling;
  const body = next?.type === "function_body" ? next : undefined;
  outline.define({ node, name, kind: functionKind(outline), body, last: body, signatureEnd: signature.endIndex });
}

function readVariables(node: Node, outline: OutlineBuilder): void {
  const list = child(node, ...VARIABLE_LISTS) ?? node;
  // At the top level the keyword and the type are siblings of the names.
  let first = node;
  for (let before = node.previousSibling; list === node && before && !/;|\}$|comment/.test(before.type); ) {
    if (before.endPosition.row < first.startPosition.row) break;
    [first, before] = [before, before.previousSibling];
  }
  const kind = valueKind(outline, list.type === "static_final_declaration_list");
  for (const variable of list.namedChildren) {
    outline.define({
      node,
      first,
      kind,
      name: variable.type === "identifier" ? variable : child(variable, "identifier"),
    });
  }
}

function readExtension(node: Node, outline: OutlineBuilder): void {
  const [name, extended, body] = ["name", "class", "body"].map((field) => node.childForFieldName(field));
  outline.define({ node, kind: name ? "class" : "impl", name: name ?? extended, body });
}

function readType(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const holder = child(node, "mixin_application_class") ?? node;
    const [header, body] = [child(node, "representation_declaration"), child(node, "class_body", "enum_body")];
    const read = () => {
      if (header) named("field")(header, outline);
      if (body) outline.enter(body);
    };
    outline.define({ node, kind, name: child(holder, "identifier"), body, read });
  };
}

/** The name is what precedes the `=`, or in the older form the parameters. */
function readAlias(node: Node, outline: OutlineBuilder): void {
  const names = children(node, "type_identifier");
  outline.define({ node, kind: "type", name: child(node, "=") ? names[0] : names.at(-1) });
}

function readImport(node: Node, outline: OutlineBuilder): void {
  const [uri] = node.descendantsOfType("uri");
  const shown = /\bshow\s+([\w\s,$]+)/.exec(node.text)?.[1]?.match(/[\w$]+/g);
  const reexport = !node.text.startsWith("import");
  if (uri) outline.addImport({ specifier: unquote(uri), names: shown ?? ["*"], reexport });
}

function dartResolver(files: ProjectFiles): Resolve {
  const packages = files.manifests("pubspec.yaml", (text) => /^name:\s*["']?(\w+)/m.exec(text)?.[1]);
  return (from, { specifier }) => {
    const [, name, path = ""] = /^package:(\w+)\/(.*)/.exec(specifier) ?? [];
    if (!name) return listOf(files.firstOf([posix.join(folderOf(from), specifier)]));
    const homes = packages.filter(({ manifest }) => manifest === name).map((found) => folderOf(found.path));
    return nearest(
      from,
      homes.flatMap((home) => listOf(files.firstOf([posix.join(home, "lib", path)]))),
    ).slice(0, 1);
  };
}

export const dart: Language = {
  title: "Dart",
  extensions: ["dart"],
  grammar: { name: "dart", package: "tree-sitter-wasm", licence: "MIT", upstream: "UserNobody14/tree-sitter-dart" },
  readers: {
    ...each("class_definition extension_type_declaration", readType("class")),
    mixin_declaration: readType("trait"),
    enum_declaration: readType("enum"),
    enum_constant: typed("variant", "identifier"),
    extension_declaration: readExtension,
    type_alias: readAlias,
    ...each("function_signature getter_signature setter_signature method_signature", readFunction),
    ...each(VARIABLE_LISTS.join(" "), readVariables),
    declaration: (node, outline) => (child(node, ...VARIABLE_LISTS) ? readVariables : readFunction)(node, outline),
    // It is read with its signature.
    function_body() {},
    ...each("import_or_export part_directive", readImport),
  },
  heritage: ["superclass", "interfaces", "mixins"],
  comments: ANNOTATED_C_COMMENTS,
  imports: { resolver: dartResolver },
  layout: {
    roles: { generated: /\.(?:g|freezed|gr|mocks|pb\w*)\.dart$/ },
    entryFiles: /(?:^|\/)(?:lib\/main|bin\/[^/]+)\.dart$/,
    ignored: { caches: [".dart_tool"], dependencies: [".pub-cache"] },
  },
  names: { keywords: ["class", "mixin", "enum", "extension", "typedef"] },
};
