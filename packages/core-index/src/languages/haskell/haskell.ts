// Haskell. A function's type signature and the equations that follow it are one definition.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Reader, Resolve, Span } from "../language.js";
import { blank, child, each, enter, functionKind, partOf } from "../readers.js";
import { nearest } from "../resolvers.js";

const BINDINGS = ["signature", "function", "bind"];
const DIRECTIVE = /^#\s*(?:if|ifn?def|elif|else|endif|include|define|undef)\b.*/gm;

/** What a declaration names. An operator is named without its brackets. */
function namesOf(node: Node): Span[] {
  const listed = (node.childForFieldName("names") ?? node)
    .childrenForFieldName("name")
    .filter(({ isNamed }) => isNamed);
  const operator = (child(node, "infix") ?? node).childForFieldName("operator") ?? node.childForFieldName("synonym");
  return (listed.length > 0 ? listed : [operator]).flatMap((name) => partOf(name, /[^()`\s]+/) ?? []);
}

function readDeclarations(list: Node, outline: OutlineBuilder): void {
  const declarations = list.namedChildren.filter(({ type }) => !/^(?:comment|haddock|pragma|cpp)$/.test(type));
  for (let at = 0, node = declarations[0]; node; node = declarations[++at]) {
    if (!BINDINGS.includes(node.type)) {
      outline.read(node);
      continue;
    }
    const names = namesOf(node);
    const continues = (next?: Node) =>
      next && BINDINGS.includes(next.type) && names.length === 1 && namesOf(next)[0]?.text === names[0]?.text;
    while (continues(declarations[at + 1])) at++;
    const signatureEnd = child(node, "match")?.startIndex;
    for (const name of names)
      outline.defineOnce({ node, name, kind: functionKind(outline), last: declarations[at], signatureEnd });
  }
}

/** For a declaration whose children are its members, from the first child of one of these types. */
function withMembers(kind: DefinitionKind, ...opening: string[]): Reader {
  return (node, outline) => {
    const signatureEnd = child(node, ...opening)?.startIndex;
    for (const name of namesOf(node))
      outline.define({ node, name, kind, signatureEnd, read: () => outline.enter(node) });
  };
}

/** The fields of a record belong to its type, not to its constructor. */
function readConstructor(node: Node, outline: OutlineBuilder): void {
  const shape = node.childForFieldName("constructor") ?? node;
  for (const name of namesOf(shape)) outline.define({ node, name, kind: "variant" });
  for (const field of node.descendantsOfType("field")) {
    for (const name of namesOf(field)) outline.defineOnce({ node: field, name, kind: "field" });
  }
}

function readInstance(node: Node, outline: OutlineBuilder): void {
  const name = node.childForFieldName("patterns")?.descendantsOfType("name")[0] ?? node.childForFieldName("name");
  const body = node.childForFieldName("declarations");
  const supertypes = node.childrenForFieldName("name");
  outline.define({ node, name, kind: "impl", body, supertypes, read: () => body && readDeclarations(body, outline) });
}

function haskellResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const declaring = files
      .definitionsOf(specifier)
      .filter(({ kind, path }) => kind === "module" && path.endsWith(".hs"));
    return nearest(
      from,
      declaring.map(({ path }) => path),
    ).slice(0, 1);
  };
}

export const haskell: Language = {
  title: "Haskell",
  extensions: ["hs"],
  grammar: { name: "haskell", package: "tree-sitter-haskell", licence: "MIT" },
  repair: (text) => text.replace(DIRECTIVE, blank),
  readers: {
    header(node, outline) {
      const name = node.childForFieldName("module");
      outline.define({ node, name, kind: "module", signatureEnd: name?.endIndex });
    },
    ...each("declarations class_declarations", readDeclarations),
    ...each("imports data_constructors gadt_constructors foreign_import", enter),
    pattern_synonym(node, outline) {
      const [name] = node.firstNamedChild?.childForFieldName("synonym")?.descendantsOfType("constructor") ?? [];
      outline.defineOnce({ node, name, kind: "variant" });
    },
    ...each("data_type newtype", withMembers("struct", "=", "where")),
    ...each("type_synomym type_family data_family", withMembers("type")),
    class: withMembers("trait", "where"),
    instance: readInstance,
    ...each("data_constructor newtype_constructor gadt_constructor", readConstructor),
    signature(node, outline) {
      for (const name of namesOf(node)) outline.defineOnce({ node, name, kind: "function" });
    },
    import(node, outline) {
      const list = child(node, "hiding") ? undefined : node.childForFieldName("names");
      const names = list?.childrenForFieldName("name").flatMap(({ firstNamedChild }) => firstNamedChild?.text ?? []);
      outline.addImport({
        specifier: node.childForFieldName("module")?.text ?? "",
        names: names ?? ["*"],
        reexport: false,
      });
    },
  },
  comments: { line: /^--+(?: ?\|)?/, block: ["{-", "-}"] },
  imports: { resolver: haskellResolver },
  layout: {
    roles: { test: /[a-z](?:Spec|Tests?)\.hs$/, generated: /(?:^|\/)Paths_\w+\.hs$/ },
    manifests: ["Setup.hs", "cabal.project"],
    entryFiles: /(?:^|\/)Main\.hs$/,
    ignored: { caches: [".stack-work", "dist-newstyle"] },
  },
  names: { keywords: ["data", "newtype", "type", "class", "module"], fileNamespace: true },
};
