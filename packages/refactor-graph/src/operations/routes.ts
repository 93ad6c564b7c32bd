import type { RouteFinder } from "@neurospec/core-index/operations";
import type { Refactorers } from "./refactorers.js";

/** What `search` asks for HTTP routes. A project that the index shows to have none loads no resolver. */
export function routeFinder(refactorers: Refactorers): RouteFinder {
  return async (index, { query, withRequests }, options) => {
    const { mayHaveRoutes } = await import("../routes/table.js");
    if (!(await index.read(mayHaveRoutes, { ...options, refresh: false }))) return undefined;
    return (await refactorers.get(index.root)).routes({ query, withRequests }, options);
  };
}
