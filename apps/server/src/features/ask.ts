import type { StateFolders } from "@neurospec/base/state-folders";
import type { Inbox } from "@neurospec/interact-ui";
import { askCommand, interactOperation, openCommand } from "@neurospec/interact-ui/operations";
import { probeCommand, probeOperation } from "@neurospec/probe-forms/operations";
import type { Feature } from "./feature.js";

/** Asking the human. This feature owns the inbox, which other features may ask through. */
export function askFeature(inbox: Inbox, folders: StateFolders, browser: string | undefined): Feature {
  return {
    tools: [interactOperation(inbox), probeOperation(inbox)],
    commands: [askCommand(inbox), probeCommand(inbox), openCommand(folders, browser)],
    instructions:
      "When a decision is the human's, ask instead of guessing: interact for one question, deep_probe for several. " +
      "While the status is pending, call again with request_id and do nothing that depends on the answer.",
    configure({ port }) {
      inbox.port = port;
    },
    close: () => inbox.close(),
  };
}
