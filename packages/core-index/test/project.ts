import { invoke } from "@neurospec/base/invoke";
import { CodeIndexes, readOperation, searchOperation } from "@neurospec/core-index/operations";
import { scratchFolder } from "@neurospec/testing/project";
import { onTestFinished } from "vitest";

/** A project with its own cache. `ask` and `read` go through the tools, and `paths` and `search` through the library. */
export async function openProject(
  files = {},
  { root = scratchFolder(files), cache = scratchFolder(), waitMs = undefined } = {},
) {
  const indexes = new CodeIndexes({ cache });
  onTestFinished(() => indexes.close());
  const index = await indexes.get(root);
  const host = { root: async () => root, signal: new AbortController().signal, progress() {} };
  const search = (query, request = {}) => index.search({ query, ...request });
  return {
    root,
    cache,
    index,
    search,
    paths: async (query, request = {}) => (await search(query, request)).hits.map(({ path }) => path),
    indexed: () => index.read((view) => view.files().flatMap(({ path, skipped }) => (skipped ? [] : path))),
    read: async (targets, args = {}) =>
      (await invoke(readOperation(indexes, waitMs), { targets, ...args }, host)).content[0].text,
    ask: async (args) => (await invoke(searchOperation(indexes, waitMs), args, host)).content[0].text,
  };
}
