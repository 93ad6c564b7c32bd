// Runs in a worker thread, so that no parse holds up the thread that answers the client.
import { withSyntaxTree } from "@neurospec/core-index/syntax";
import type { Framework } from "../../frameworks/framework.js";
import { FRAMEWORKS } from "../../frameworks/frameworks.js";
import { languageOf } from "../../languages/languages.js";
import { Builder, type Grammar } from "../../languages/model/builder.js";
import { isSound, layOut } from "../../languages/model/excerpts.js";
import type { FileModel } from "../../languages/model/model.js";
import { Node } from "../../languages/model/syntax-tree.js";

export { buildSketch } from "../../routes/sketch.js";

/** How deep excerpts nest, as a macro does in a macro in an example. */
const EXCERPT_DEPTH = 3;

export interface Task {
  path: string;
  text: string;
  /** The names of the frameworks with `signs` that are to read it. */
  frameworks: string[];
}

export default async function buildModel({ path, text, frameworks }: Task): Promise<FileModel | undefined> {
  const language = languageOf(path);
  const recognised = FRAMEWORKS.filter(({ name }) => frameworks.includes(name));
  if (!language) return recognised[0] && buildTemplate(path, text, recognised[0]);
  if (language.scan) {
    const builder = new Builder(path, text, language.grammar);
    language.scan(builder);
    return builder.finish([]);
  }
  const template = language?.embedded?.find(({ files }) => files.test(path));
  const code = template?.code(text) ?? text;
  const nodes = await withSyntaxTree(template?.parsedAs ?? path, code, (root) => Node.copy(root, code));
  if (!nodes) return undefined;
  const builder = new Builder(path, text, language.grammar);
  const inExcerpts = await parseExcerpts(builder, language.grammar, nodes);
  builder.read(nodes[0]);
  // What was blanked is the template's own text.
  for (const { index, 0: blank } of template ? code.matchAll(/\s+/g) : []) {
    const end = index + blank.length;
    if (!text.startsWith(blank, index)) builder.model.spans.push({ start: index, end, kind: "comment" });
  }
  for (const framework of FRAMEWORKS) {
    if (!framework.signs && framework.language === language && framework.appliesTo(path, text))
      await framework.read(nodes, builder);
  }
  for (const framework of recognised) await addLinks(framework, nodes, builder);
  return builder.finish(nodes.concat(inExcerpts));
}

async function buildTemplate(path: string, text: string, framework: Framework): Promise<FileModel> {
  const builder = new Builder(path, text, framework.language.grammar);
  builder.scope.language = framework.language.id;
  await addLinks(framework, [], builder);
  return builder.finish([]);
}

/** Marks each name that a framework adds. */
async function addLinks(framework: Framework, nodes: readonly Node[], builder: Builder): Promise<void> {
  const { names } = builder.model;
  const first = names.length;
  const isElsewhere = languageOf(builder.path) !== framework.language;
  await (isElsewhere ? framework.elsewhere : framework)?.read(nodes, builder);
  for (const name of names.slice(first)) {
    name.framework = framework.name;
    if (name.declaration) name.declaration.madeBy = framework.name;
    if (isElsewhere && name.onlyFor) name.language = framework.language.id;
  }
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
