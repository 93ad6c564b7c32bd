export { approval } from "./approval/approval.js";
export type { ApprovalAnswer, ApprovalRequest } from "./approval/shapes.js";
export { type AskOptions, Inbox, type InboxOptions } from "./inbox/inbox.js";
export type { QuestionKind, Reply } from "./inbox/question-kind.js";
export { type InteractRequest, type InteractResult, interact } from "./message/interact.js";
