// Runs in a worker thread, so that no parse holds up the thread that answers the client.
import { languageOf, withSyntaxTree } from "@neurospec/core-index/syntax";
import { Node } from "../languages/model/syntax-tree.js";
import { DIALECTS, MARKUP, SCRIPTS_ONLY } from "./registry.js";
import { Sketcher } from "./sketcher.js";
import type { Sketch } from "./terms.js";

export async function buildSketch({ path, text }: { path: string; text: string }): Promise<Sketch | undefined> {
  const isMarkup = MARKUP.test(path);
  const parsedAs = isMarkup ? SCRIPTS_ONLY : path;
  const dialect = DIALECTS.find((each) => each.parsedAs.includes(languageOf(parsedAs) ?? ""));
  if (!dialect || (isMarkup && !text.includes("<script"))) return undefined;
  const nodes = await withSyntaxTree(parsedAs, text, (root) => Node.copy(root, text));
  if (!nodes) return undefined;
  const sketcher = new Sketcher(path, dialect);
  sketcher.read(nodes[0]);
  return sketcher.finish();
}
