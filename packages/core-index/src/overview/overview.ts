// The answer to a search with no query: the shares of the languages and the entry points, and from the import graph
// the folder tree (folder-tree.ts), what depends on what (modules.ts) and the key symbols (importance.ts).
import { extensionOf, folderOf, foldersUpFrom } from "../files/names.js";
import { ImportGraph } from "../imports/import-graph.js";
import { symbolKey } from "../indexing/keys.js";
import { fromAllLanguages, languageFor } from "../languages/languages.js";
import { MARKDOWN_EXTENSIONS } from "../parsing/markdown.js";
import type { Searched } from "../ranking/searched.js";
import { addTo, bestFirst, largestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import { folderTree, type TreeNode } from "./folder-tree.js";
import { type KeySymbol, keySymbols } from "./importance.js";
import { type ModuleDependencies, moduleDependencies } from "./modules.js";

const MAX_ENTRY_POINTS = 8;

/** An HTTP route, at the line that declares it. */
export interface RouteListing {
  /** `ANY` for a route that takes every method. */
  method: string;
  /** The full path, as `/orders/:id` or `/files/*rest`. `…` is a part that is not known. */
  url: string;
  framework: string;
  path: string;
  line: number;
}

export interface Overview {
  /** By their share of the lines, from 0 to 1. */
  languages: { name: string; share: number }[];
  /** `topLevel` counts the entries of the root, listed or not. */
  tree: { nodes: TreeNode[]; topLevel: number };
  dependencies: ModuleDependencies[];
  entryPoints: string[];
  symbols: KeySymbol[];
  /** Added by a host that can find them. */
  routes?: RouteListing[];
}

export interface OverviewLimits {
  maxDepth: number;
  maxNodes: number;
  /** In a larger project imports are not followed, so there are no key symbols or dependencies. */
  maxLinkedFiles?: number;
}

/** It yields to other requests as it goes, so a file that changes meanwhile may be described as it was or as it is. */
export async function overviewOf(
  searched: Searched,
  { maxDepth, maxNodes, maxLinkedFiles = Number.POSITIVE_INFINITY }: OverviewLimits,
): Promise<Overview> {
  const { root, store, catalogue, scope } = searched;
  const files = catalogue.searchable().filter(scope.includes);
  const graph = ImportGraph.of(root, store, catalogue);
  const links = catalogue.totals.files <= maxLinkedFiles ? await graph.link() : undefined;
  return {
    languages: languageShares(files),
    tree: await folderTree(links, files, maxDepth, maxNodes),
    dependencies: links ? await moduleDependencies(links, files) : [],
    entryPoints: entryPoints(searched, graph, files),
    symbols: links ? await keySymbols(store, links, files) : [],
  };
}

function languageShares(files: FileRecord[]): Overview["languages"] {
  const totals = new Map<string, number>();
  for (const { path, lines } of files) {
    const extension = extensionOf(path);
    const other = MARKDOWN_EXTENSIONS.has(extension) ? "Markdown" : extension ? `.${extension}` : "other";
    if (lines > 0) addTo(totals, languageFor(path)?.title ?? other, lines);
  }
  const all = files.reduce((sum, { lines }) => sum + lines, 0);
  return largestFirst(totals).map(([name, lines]) => ({ name, share: lines / all }));
}

/** Those of the largest packages come first. */
function entryPoints({ store }: Searched, graph: ImportGraph, files: FileRecord[]): string[] {
  const declared = new Set(fromAllLanguages(({ layout }) => layout?.entryPoints).flatMap((find) => find(graph.files)));
  const withMain = new Set(store.idsWith([symbolKey("main")]));
  const source = files.filter(({ role }) => role === "source");
  const sizes = new Map<string, number>();
  for (const { path } of source) for (const folder of foldersUpFrom(folderOf(path))) addTo(sizes, folder);

  const entries = source.filter(({ id, path }) => {
    const { entryFiles, mainFiles } = languageFor(path)?.layout ?? {};
    return declared.has(path) || entryFiles?.test(path) || (withMain.has(id) && mainFiles?.test(path));
  });
  return bestFirst(
    entries,
    ({ path }) => sizes.get(folderOf(path)) ?? 0,
    ({ path }) => path,
  )
    .slice(0, MAX_ENTRY_POINTS)
    .map(({ path }) => path);
}
