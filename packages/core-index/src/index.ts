export { CodeIndex, type IndexedFile, type IndexView, type ReadOptions, type SearchOptions } from "./code-index.js";
export type { UpdateOptions } from "./indexing/live-index.js";
export type { Explanation, IndexStatus } from "./indexing/status.js";
export type { Overview, RouteListing } from "./overview/overview.js";
export type { Definition, DefinitionKind, Import, Outline } from "./parsing/definition.js";
export type { CodePart, ReadCodeResult } from "./reading/result.js";
export type { FoundRoutes, Hit, SearchRequest, SearchResult, SearchScope } from "./search/result.js";
