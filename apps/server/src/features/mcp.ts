import type { StateFolders } from "@neurospec/base/state-folders";
import { approval, type Inbox } from "@neurospec/interact-ui";
import { askOptionsOf, noteOn } from "@neurospec/interact-ui/operations";
import type { ApprovalRequest } from "@neurospec/mcp-manager";
import {
  type AskHuman,
  installSourceOperation,
  ManagerPool,
  mcpCommands,
  mcpToolsOperation,
} from "@neurospec/mcp-manager/operations";
import type { Feature } from "./feature.js";
import type { Relay } from "./relay.js";
import { askOnPage } from "./server-questions.js";

/** A client puts its own prefix before our names, and allows about 64 characters in all. */
const MAX_NAME_LENGTH = 46;

/** Other MCP servers. Sessions of one project share its connections. */
export function mcpFeature(inbox: Inbox, folders: StateFolders, env: NodeJS.ProcessEnv, version: string): Feature {
  const options = {
    folders,
    env,
    program: "neurospec mcp",
    host: { name: "neurospec", version },
    maxNameLength: MAX_NAME_LENGTH,
  };
  const pool = new ManagerPool({
    ...options,
    onQuestion: (question, signal) => askOnPage(inbox, question, { signal }),
    log: (message) => process.stderr.write(`${message}\n`),
  });
  let limit: number | undefined;
  return {
    tools: [
      mcpToolsOperation(
        pool,
        ({ caller }) =>
          (question, signal) =>
            askOnPage(inbox, question, { signal, caller }),
      ),
      installSourceOperation(pool, askThrough(inbox)),
    ],
    relay: relayFrom(pool, () => limit),
    commands: [mcpCommands(options.program, options)],
    instructions:
      "mcp__* tools come from the user's other MCP servers; mcp_tools finds and calls those not in your list.",
    configure({ trust_mcp = false, max_mcp_tools }) {
      pool.trust = trust_mcp;
      limit = max_mcp_tools;
    },
    close: () => pool.close(),
  };
}

function askThrough(inbox: Inbox): AskHuman {
  return async ({ request, requestId, onApproved, apply, whileOpen }, context) => {
    const reply = await inbox.ask(
      approval,
      { ...textsOf(request), zh: textsOf(request.zh) },
      {
        ...(await askOptionsOf(context)),
        requestId,
        onAnswer: ({ approved }) => approved && onApproved(),
        carryOut: ({ approved }) => (approved ? apply?.() : undefined),
        whileOpen: (answer, ended) => whileOpen(() => answer({ approved: true }), ended),
      },
    );
    const status = reply.status === "completed" ? (reply.answer.approved ? "approved" : "denied") : reply.status;
    return { status, requestId: reply.requestId, note: noteOn(reply, "install_source") };
  };
}

function textsOf({ question, description, details }: ApprovalRequest["zh"]) {
  return { title: question, description, details };
}

function relayFrom(pool: ManagerPool, limit: () => number | undefined): Relay {
  return {
    prefix: "mcp__",
    open({ root, only, changed }) {
      const { manager, ready, release } = pool.lease(root, changed);
      return {
        ready,
        list: () => manager()?.offeredTools({ limit: limit(), only }) ?? [],
        call: async (name, args, options) => (await pool.managerFor(root)).call(name, args, { ...options, only }),
        content: () => manager()?.content,
        close: release,
      };
    },
  };
}
