import { posix } from "node:path";
import { clip, countOf, inlineCode } from "@neurospec/base/budget";
import { folderOf } from "../files/names.js";
import type { TreeNode } from "../overview/folder-tree.js";
import type { Overview } from "../overview/overview.js";
import { routeSection } from "./routes.js";

/** The most of the budget that the lists may take. The tree has the rest. */
const SHARES = { symbols: 0.3, dependencies: 0.25, routes: 0.2 };
const MIN_LANGUAGE_SHARE = 0.01;

export function renderOverview(
  { languages, tree, dependencies, entryPoints, symbols, routes }: Overview,
  maxChars: number,
): string {
  if (tree.nodes.length === 0) return "The project has no files to index.";
  const shares = languages
    .filter(({ share }) => share >= MIN_LANGUAGE_SHARE)
    .map(({ name, share }) => `${name} ${Math.round(share * 100)}%`);
  const symbolLines = symbols.map(({ name, kind, path, line, doc, dependants }) => {
    const sentence = doc ? `: ${clip(doc.split(/(?<=[.。])\s/)[0] ?? "", 70)}` : "";
    return `- ${kind} ${inlineCode(name)} ${path}:${line} (${dependants})${sentence}`;
  });
  const moduleLines = dependencies.map(
    ({ module, uses }) => `- ${module} → ${uses.map((used) => besides(module, used)).join(", ")}`,
  );

  const before = [
    `Languages: ${shares.join(", ")}`,
    ...(entryPoints.length > 0 ? [`Entry points: ${entryPoints.join(", ")}`] : []),
  ];
  const lists = [
    ...section("Key symbols (files that use each)", symbolLines, maxChars * SHARES.symbols),
    ...section("Module dependencies", moduleLines, maxChars * SHARES.dependencies),
    ...routeSection(routes, maxChars * SHARES.routes),
  ];
  const withNodes = (count: number) => {
    const cut = count < tree.nodes.length ? ["The tree is cut to fit; raise max_chars for more."] : [];
    const folders = treeLines(tree.nodes.slice(0, count), "", tree.topLevel, "");
    return [...before, ...lists, "", "## Folders (most important first)", ...folders, ...cut].join("\n");
  };
  let count = tree.nodes.length;
  while (count > 0 && withNodes(count).length > maxChars) count = Math.floor(count * 0.95);
  return withNodes(count);
}

function section(title: string, lines: string[], maxChars: number): string[] {
  let used = 0;
  const fitting = lines.filter((line) => {
    used += line.length + 1;
    return used <= maxChars;
  });
  return fitting.length > 0 ? ["", `## ${title}`, ...fitting] : [];
}

function treeLines(nodes: TreeNode[], parent: string, childCount: number, indent: string): string[] {
  const children = nodes.filter((node) => node.parent === parent);
  const nameOf = ({ path }: TreeNode) => path.slice(parent === "" ? 0 : parent.length + 1);
  const folders = children
    .filter(({ isFolder }) => isFolder)
    .flatMap((node) => [
      `${indent}${nameOf(node)}/ (${countOf(node.files, "file")})`,
      ...treeLines(nodes, node.path, node.children, `${indent}  `),
    ]);
  const more = children.length > 0 && childCount > children.length ? [`… ${childCount - children.length} more`] : [];
  const files = [...children.filter(({ isFolder }) => !isFolder).map(nameOf), ...more];
  return files.length > 0 ? [...folders, indent + files.join(", ")] : folders;
}

/** A module near its user is named from the folder that holds the user. */
function besides(user: string, used: string): string {
  const relative = posix.relative(`/${folderOf(user)}`, `/${used}`);
  if (!relative.startsWith("../")) return relative === used ? used : `./${relative}`;
  // Steps upwards are harder to read, so they must save much.
  return 2 * relative.length < used.length ? relative : used;
}
