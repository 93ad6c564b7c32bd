import type { Command } from "@neurospec/base/command";
import { NeuroSpecError } from "@neurospec/base/errors";
import { z } from "zod";
import { type Approve, notApproved } from "../consent/request.js";
import { askOnTerminal } from "../consent/terminal.js";
import { WaitingRequests } from "../consent/waiting-requests.js";
import type { ManagerOptions } from "../options.js";
import { type Changed, started } from "./change-reports.js";
import { commandOperation } from "./command-operation.js";

/** `approve`: allows what an agent is waiting for under this name, or else the entry in the config. */
export function approveCommand(options: Omit<ManagerOptions, "root">): Command {
  const operation = commandOperation(options, {
    input: z.object({ name: z.string().describe("The server's name") }),
    async run(manager, { name }, { root, signal }): Promise<Changed> {
      const waiting = new WaitingRequests(options.folders, root);
      const change = waiting.list().findLast((request) => request.name === name && request.action !== "start");
      if (!change) {
        const approve: Approve = async (request) => {
          const approved = await askOnTerminal(request, signal);
          if (approved) waiting.approve(request);
          return approved;
        };
        return started(manager, name, { signal, approve });
      }
      if (!(await askOnTerminal(change, signal))) throw notApproved(change);
      if (!waiting.approve(change)) {
        throw new NeuroSpecError("unknown_request", `The agent no longer waits for this ${change.action}.`, {
          hint: "Have it ask again.",
        });
      }
      const message = `Approved. The ${change.action} of ${name} goes ahead, and the agent is told the outcome.`;
      return { status: "completed", message };
    },
    render: ({ message }) => message,
  });
  const summary = "Show what a project's or an agent's server runs, and allow it";
  return { name: "approve", summary, example: "files", positionals: ["name"], operation };
}
