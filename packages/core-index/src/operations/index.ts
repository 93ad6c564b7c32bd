// What a host needs to offer this library as tools and as commands. Importing it loads no parser and no database.
export { CodeIndexes } from "./code-indexes.js";
export { indexCommand } from "./index-command.js";
export { readCommand, readOperation } from "./read.js";
export type { RouteFinder } from "./routes.js";
export { searchCommand, searchOperation } from "./search.js";
