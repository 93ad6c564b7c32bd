// What a host needs to offer this library as tools and as commands. Importing it loads no parser and starts nothing.
export { deleteCommand, deleteOperation } from "./delete.js";
export { impactCommand, impactOperation } from "./impact.js";
export { moveCommand, moveOperation } from "./move.js";
export { Refactorers } from "./refactorers.js";
export { renameCommand, renameOperation } from "./rename.js";
export { routeFinder } from "./routes.js";
