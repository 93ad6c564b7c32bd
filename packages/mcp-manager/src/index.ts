export type { ServerEntry } from "./config/entry.js";
export type { ConfigLocation, Scope } from "./config/layers.js";
export { configVariables } from "./config/reader.js";
export type { ApprovalRequest, Approve } from "./consent/request.js";
export { McpManager } from "./manager.js";
export type { ManagerOptions } from "./options.js";
export type {
  CallOptions,
  RegisteredTool,
  ServerAnswer,
  ServerQuestion,
  ToolDefinition,
  ToolResult,
} from "./registry/tool.js";
export type { ChangeOptions } from "./servers/changes.js";
export type { ServerStatus } from "./servers/status.js";
