export type { Dependant, Impact, ImpactRequest } from "./impact/result.js";
export { Refactorer, type RefactorerOptions } from "./refactorer.js";
export type { Location, Tally } from "./references/locations.js";
export type { Suspect } from "./references/suspects.js";
export type { SymbolInfo } from "./references/target.js";
export type { FileChange, Move, Refusal, Rename, RenameRequest, Undo } from "./rename/result.js";
export { type LanguageServerStatus, languageServers } from "./servers/server-kinds.js";
export type { Basis } from "./servers/server-pool.js";
export type { UseKind } from "./syntax/mention.js";
