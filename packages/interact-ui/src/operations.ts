export { openCommand } from "./host/open-command.js";
export { forCommandLine } from "./inbox/asking-command.js";
export { askOptionsOf, noteOn, waitingArguments } from "./inbox/tool-call.js";
export { askCommand, interactOperation } from "./message/operation.js";
