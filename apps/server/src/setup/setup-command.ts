import { invalidArgument } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { defineOperation } from "@neurospec/base/operation";
import { optionalRoot, resolveGivenRoot } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import { CLIENTS, type Client } from "./clients.js";
import type { Registration } from "./register.js";

const NAMES = Object.keys(CLIENTS).join(", ");

const input = z.object({
  client: z.string().optional().describe(`One of ${NAMES}`),
  project: z.boolean().default(false).describe("Write the project's config instead of the user's"),
  root: z.string().optional().describe("The project. Without --project, the server is fixed to it"),
  print: z.boolean().default(false).describe("Print the entry, and write nothing"),
  auto_approve: z.boolean().default(false).describe("Let Codex or Gemini CLI call all our tools without asking"),
});

export function setupCommand(folders: StateFolders, env: NodeJS.ProcessEnv): Command {
  const operation = defineOperation({
    name: "setup",
    title: "Set up a client",
    description: "Register this installation with an MCP client",
    input,
    annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    uncut: true,
    async run({ client: name = "", project, root: given, print, auto_approve: autoApprove }, context) {
      const client = findClient(name);
      if (autoApprove && !client.approval) {
        throw invalidArgument(`--auto-approve is not for ${client.title}.`, "Allow the tools in the client itself.");
      }
      const find = given ? () => resolveGivenRoot(given, async () => process.cwd()) : context.root;
      const root = await (project ? find() : optionalRoot(find));
      const fixRoot = project ? client.hidesProject === true : given !== undefined;
      const { register } = await import("./register.js");
      return register({ client, root, fixRoot, project, print, autoApprove }, folders, env);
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
