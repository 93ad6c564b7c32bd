import { invalidArgument } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { defineOperation } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import { CLIENTS, type Client } from "./clients.js";
import type { Registration } from "./register.js";

const NAMES = Object.keys(CLIENTS).join(", ");

const input = z.object({
  client: z.string().optional().describe(`One of ${NAMES}`),
  project: z.boolean().default(false).describe("Write the project's config instead of the user's"),
  print: z.boolean().default(false).describe("Print the entry, and write nothing"),
});

export function setupCommand(folders: StateFolders, env: NodeJS.ProcessEnv): Command {
  const operation = defineOperation({
    name: "setup",
    title: "Set up a client",
    description: "Register this installation with an MCP client",
    input,
    annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    rootArgument: "project_root",
    uncut: true,
    async run({ client: name = "", project, print }, context) {
      const client = findClient(name);
      const root = await (project ? context.root() : optionalRoot(context.root));
      const { register } = await import("./register.js");
      return register({ client, root, project, print }, folders, env);
    },
    render,
  });
  const example = "claude-code --project";
  return { name: "setup", summary: operation.description, example, positionals: ["client..."], operation };
}

// "VS Code", "vs-code" and "vscode" are one name.
function findClient(name: string): Client {
  const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");
  const found = Object.entries(CLIENTS).find(([id, { title }]) => [id, title].map(bare).includes(bare(name)));
  if (found) return found[1];
  const cause = name ? `There is no client named ${clip(name, 80)}.` : "Name the client to set up.";
  throw invalidArgument(cause, `The clients are: ${NAMES}.`);
}

function render({ client, file, status, config, notes }: Registration): string {
  if (status === "printed") return config.trimEnd();
  const outcome = {
    added: `Added NeuroSpec to ${file}. Restart ${client} to use it.`,
    updated: `Updated NeuroSpec in ${file}. Restart ${client} to use it.`,
    unchanged: `NeuroSpec is already set up in ${file}.`,
  };
  return [outcome[status], ...notes].join("\n");
}
