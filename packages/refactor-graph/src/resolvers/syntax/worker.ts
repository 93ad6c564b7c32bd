// Runs in a worker thread, so that no parse holds up the thread that answers the client.
import { withSyntaxTree } from "@neurospec/core-index/syntax";
import { FRAMEWORKS } from "../../frameworks/frameworks.js";
import { languageOf } from "../../languages/languages.js";
import { Builder } from "../../languages/model/builder.js";
import type { FileModel } from "../../languages/model/model.js";
import { Node } from "../../languages/model/syntax-tree.js";

export default async function buildModel({
  path,
  text,
}: {
  path: string;
  text: string;
}): Promise<FileModel | undefined> {
  const language = languageOf(path);
  const nodes = language && (await withSyntaxTree(path, text, (root) => Node.copy(root, text)));
  if (!language || !nodes) return undefined;
  const builder = new Builder(path, text, language.grammar);
  builder.read(nodes[0]);
  for (const framework of FRAMEWORKS) {
    if (framework.language === language && framework.appliesTo(path, text)) framework.read(nodes, builder);
  }
  return builder.finish(nodes);
}
