// Runs in a worker thread, so that no parse holds up the thread that answers the client.
import { withSyntaxTree } from "@neurospec/core-index/syntax";
import { FRAMEWORKS } from "../../frameworks/frameworks.js";
import { languageOf } from "../../languages/languages.js";
import { Builder, type Grammar } from "../../languages/model/builder.js";
import { isSound, layOut } from "../../languages/model/excerpts.js";
import type { FileModel } from "../../languages/model/model.js";
import { Node } from "../../languages/model/syntax-tree.js";

/** How deep excerpts nest, as a macro does in a macro in an example. */
const EXCERPT_DEPTH = 3;

export default async function buildModel({
  path,
  text,
}: {
  path: string;
  text: string;
}): Promise<FileModel | undefined> {
  const language = languageOf(path);
  const template = language?.embedded?.find(({ files }) => files.test(path));
  const code = template?.code(text) ?? text;
  const nodes = language && (await withSyntaxTree(template?.parsedAs ?? path, code, (root) => Node.copy(root, code)));
  if (!language || !nodes) return undefined;
  const builder = new Builder(path, text, language.grammar);
  const inExcerpts = await parseExcerpts(builder, language.grammar, nodes);
  builder.read(nodes[0]);
  // What was blanked is the template's own text.
  for (const { index, 0: blank } of template ? code.matchAll(/\s+/g) : []) {
    const end = index + blank.length;
    if (!text.startsWith(blank, index)) builder.model.spans.push({ start: index, end, kind: "comment" });
  }
  for (const framework of FRAMEWORKS) {
    if (framework.language === language && framework.appliesTo(path, text)) await framework.read(nodes, builder);
  }
  return builder.finish(nodes.concat(inExcerpts));
}

/** Hands the builder each excerpt that parses, and gives all of their nodes. */
async function parseExcerpts(builder: Builder, grammar: Grammar, outermost: Node[]): Promise<Node[]> {
  const levels = [outermost];
  let text = builder.text;
  while (levels.length <= EXCERPT_DEPTH) {
    text = layOut(grammar.excerpts?.(levels.at(-1) ?? [], text) ?? []);
    const nodes = text && (await withSyntaxTree(builder.path, text, (root) => Node.copy(root, builder.text)));
    if (!nodes) break;
    for (const statement of nodes[0].children.filter(isSound)) builder.excerpts.set(statement.start, statement);
    levels.push(nodes);
  }
  return levels.slice(1).flat();
}
