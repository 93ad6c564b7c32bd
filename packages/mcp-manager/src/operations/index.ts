export { mcpCommands } from "./commands.js";
export type { AskHuman } from "./consented-changes.js";
export { installSourceOperation } from "./install-source.js";
export { mcpToolsOperation } from "./mcp-tools.js";
export { ManagerPool } from "./pool.js";
