// Files, namespaces and `using`.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import type { Builder, Reader } from "../model/builder.js";
import { closestScope } from "../model/model.js";
import { wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const GLOBAL_USING = /^\s*global\s+using\b/m;
const DIRECTIVE_LINE = /^[ \t]*#[ \t]*(?:if|elif|else|endif|pragma|nullable)\b.*/gm;

export const readFile: Reader = (node, builder) => {
  builder.scope.namespace = "";
  const statements = node.items.filter(({ type }) => type === "global_statement");
  readInOrder(
    builder,
    node.items.filter(({ type }) => type !== "global_statement"),
  );
  // The variables of top-level statements are locals of the entry point.
  builder.within("block", node, () => builder.readAll(statements));
  for (const { start, text } of wordsIn({ start: 0, text: builder.text }, DIRECTIVE_LINE))
    builder.model.spans.push({ start, end: start + text.length, kind: "keyword" });
};

/** What follows `namespace Shop;` is inside it. */
export function readInOrder(builder: Builder, nodes: Node[]): void {
  const namespace = nodes.find(({ type }) => type === "file_scoped_namespace_declaration");
  const position = namespace ? nodes.indexOf(namespace) : nodes.length;
  builder.readAll(nodes.slice(0, position));
  if (namespace) readNamespace(builder, namespace, nodes.slice(position + 1));
}

/** Reads `members` inside each namespace of `A.B`, since code there sees the names of both. */
export function readNamespace(builder: Builder, node: Node, members: Node[]): void {
  const name = node.get("name") ?? node;
  const extent = node.type === "namespace_declaration" ? node : (node.parent ?? node);
  const enter = ([first, ...rest]: string[]): void => {
    if (first === undefined) return void builder.readAll(members);
    const namespace = [closestScope(builder.scope, "module").namespace, first].filter(Boolean).join(".");
    builder.within("module", extent, () => {
      builder.scope.namespace = namespace;
      enter(rest);
    });
  };
  builder.model.spans.push({ start: name.start, end: name.end, kind: "keyword" });
  enter(name.text.split("."));
}

export const readUsing: Reader = (node, builder) => {
  const [alias, path] = [node.get("name"), node.items.at(-1)];
  // A plain `using` names a namespace, even where a type is called like one of its parts.
  if (path && !alias && !node.child("static")) {
    builder.model.spans.push({ start: path.start, end: path.end, kind: "keyword" });
    const name = path.text.replace("global::", "");
    return builder.importAll({ kind: "namespace", name }, node.child("global") ? "importers" : "scope");
  }
  const first = builder.model.names.length;
  const value = builder.reading("types", () => builder.read(path));
  for (const name of builder.model.names.slice(first)) name.use = "import";
  if (alias) builder.declare(alias, "alias", { value }, { use: "import" });
  else builder.importAll(value, node.child("global") ? "importers" : "scope");
};

const projectFolders = new WeakMap<Snapshot["files"], Set<string>>();

/** The files whose `global using` serves a file: those of the same project. */
export async function globalUsings(path: string, snapshot: Snapshot): Promise<string[]> {
  const { files } = snapshot;
  const folders =
    projectFolders.get(files) ??
    new Set(files.flatMap((each) => (each.path.endsWith(".csproj") ? posix.dirname(each.path) : [])));
  projectFolders.set(files, folders);
  const projectOf = (file: string): string => {
    const folder = posix.dirname(file);
    return folder === "." || folders.has(folder) ? folder : projectOf(folder);
  };
  return (await snapshot.filesWith("global")).filter(
    (each) => each.endsWith(".cs") && projectOf(each) === projectOf(path) && GLOBAL_USING.test(snapshot.text(each)),
  );
}
