import type { StateFolders } from "@neurospec/base/state-folders";
import type { MemoryStore } from "../store.js";

const MAX_STORES = 8;

/** The store for a folder's project or, without a folder, for global entries alone. */
export type StoreFor = (folder: string | undefined) => Promise<MemoryStore>;

/** Keeps the stores of the latest projects, so that their files stay parsed and indexed between calls. */
export function storeCache(folders: StateFolders): StoreFor {
  const stores = new Map<string | undefined, MemoryStore>();
  return async (folder) => {
    const [{ MemoryStore }, { projectOf }] = await Promise.all([
      import("../store.js"),
      import("../storage/location.js"),
    ]);
    const root = folder === undefined ? undefined : projectOf(folder);
    const store = stores.get(root) ?? new MemoryStore({ root, folders });
    stores.delete(root);
    stores.set(root, store);
    if (stores.size > MAX_STORES) stores.delete(stores.keys().next().value);
    return store;
  };
}
