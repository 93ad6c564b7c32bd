import { folderOf, foldersUpFrom } from "../files/names.js";
import type { FileRole } from "../files/roles.js";
import type { Links } from "../imports/import-graph.js";
import { languageFor } from "../languages/languages.js";
import { addTo, bestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import { forEachYielding } from "../yielding.js";
import { dependence } from "./importance.js";

const ROLE_ROOM: Record<FileRole, number> = {
  source: 1,
  docs: 0.1,
  config: 0.1,
  example: 0.05,
  changelog: 0.05,
  generated: 0.03,
  test: 0.02,
};

export interface TreeNode {
  path: string;
  /** The path of the node that it is listed under, or `""`. */
  parent: string;
  isFolder: boolean;
  files: number;
  /** The number of nodes directly under it, listed or not. */
  children: number;
}

/**
 * The most important folders and files, each after its parent, so any start of the list is a tree. A folder that only
 * holds one other, as in `src/main/java`, is one level with it.
 */
export async function folderTree(
  links: Links | undefined,
  files: FileRecord[],
  maxDepth: number,
  maxNodes: number,
): Promise<{ nodes: TreeNode[]; topLevel: number }> {
  const weights = new Map<string, number>();
  const counts = new Map<string, number>();
  const children = new Map<string, Set<string>>();
  await forEachYielding(files, (file) => {
    const room = ROLE_ROOM[file.role] * (languageFor(file.path) || file.role !== "source" ? 1 : 0.2);
    const weight =
      room * (1 + Math.log2(1 + file.lines / 100) + Math.sqrt(dependence(links?.dependantsOf(file).keys() ?? [])));
    for (const path of foldersUpFrom(file.path).slice(0, -1)) {
      addTo(weights, path, weight);
      addTo(counts, path);
      children.set(folderOf(path), (children.get(folderOf(path)) ?? new Set()).add(path));
    }
  });

  const collapsed = (path: string): string => {
    const [only, ...others] = children.get(path) ?? [];
    return only && others.length === 0 && children.has(only) ? collapsed(only) : path;
  };
  const under = (parent: string, depth: number) =>
    [...(depth < maxDepth ? (children.get(parent) ?? []) : [])].map((path) => ({
      path: collapsed(path),
      parent,
      depth: depth + 1,
    }));
  // The top-level folders are the map, however little depends on them.
  const priority = ({ path, depth }: { path: string; depth: number }) =>
    (weights.get(path) ?? 0) + (depth === 1 && children.has(path) ? 20 : 0);

  const nodes: TreeNode[] = [];
  let frontier = under("", 0);
  while (nodes.length < maxNodes) {
    const [next, ...rest] = bestFirst(frontier, priority, ({ path }) => path).slice(0, maxNodes);
    if (!next) break;
    const { path, parent, depth } = next;
    nodes.push({
      path,
      parent,
      isFolder: children.has(path),
      files: counts.get(path) ?? 0,
      children: children.get(path)?.size ?? 0,
    });
    frontier = [...rest, ...under(path, depth)];
  }
  return { nodes, topLevel: children.get("")?.size ?? 0 };
}
