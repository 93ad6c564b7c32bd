import { invalidArgument } from "@neurospec/base/arguments";
import type { Command } from "@neurospec/base/command";
import { z } from "zod";
import type { ServerEntry } from "../config/entry.js";
import type { ManagerOptions } from "../options.js";
import { type Changed, installed } from "./change-reports.js";
import { commandOperation, scopeFlag, trustFlag } from "./command-operation.js";
import type { Advice } from "./listing.js";

const list = (description: string) => z.array(z.string()).optional().describe(description);
const input = z.object({
  name: z.string().describe("A name in kebab-case"),
  command: z.string().optional().describe("The program, or a URL. Put -- before it if an argument starts with -"),
  args: list("The program's arguments"),
  url: z.string().optional().describe("The address of an HTTP server"),
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the config's own placeholder
  env: list("NAME=VALUE for the program. Write a secret as 'NAME=${NAME}'"),
  header: list("'Name: value' for an HTTP server"),
  cwd: z.string().optional().describe("The program's working folder"),
  tier: z.enum(["eager", "background"]).optional().describe("An eager server's tools are in a client's first list"),
  include: list("Offer only this tool; * stands for any text"),
  exclude: list("Do not offer this tool"),
  scope: scopeFlag,
  trust_mcp: trustFlag,
});

export function addCommand(options: Omit<ManagerOptions, "root">, advice: Advice): Command {
  const operation = commandOperation(options, {
    input,
    async run(manager, { scope, trust_mcp, ...given }, { root, signal }): Promise<Changed> {
      const entry = entryFrom(given);
      if (process.stdin.isTTY || trust_mcp || scope === "global") return installed(manager, entry, { scope, signal });
      // A script can do what a cloned repository can: bring an entry, which then waits for the human.
      const { checkEntry } = await import("../config/entry.js");
      const { layerFor, saveEntry } = await import("../config/writes.js");
      const checked = checkEntry(entry);
      const layer = layerFor({ ...options, root }, scope, checked);
      await saveEntry({ ...options, root }, layer, checked);
      const next = `It needs approval before it starts, in a terminal. ${advice.approve(entry.name)}`;
      return { status: "completed", message: `Saved ${entry.name} in ${layer.file}. ${next}` };
    },
    render: ({ message }) => message,
  });
  return {
    name: "add",
    summary: "Approve, test and save a server",
    example: "files -- npx -y @modelcontextprotocol/server-filesystem .",
    positionals: ["name", "command", "args..."],
    operation,
  };
}

function entryFrom(given: Omit<z.infer<typeof input>, "scope" | "trust_mcp">): ServerEntry {
  const { name, command, args, env, header, ...rest } = given;
  const target = /^https?:\/\//i.test(command ?? "") && !rest.url ? { url: command } : { command };
  return { name, args, env: pairs("env", env, "="), headers: pairs("header", header, ":"), ...rest, ...target };
}

function pairs(flag: string, items: string[] | undefined, separator: string): Record<string, string> | undefined {
  const split = (item: string) => {
    const at = item.indexOf(separator);
    // The item is not quoted back, since it may be a bare secret.
    if (at < 1) throw invalidArgument(`--${flag} needs the form NAME${separator}VALUE.`);
    return [item.slice(0, at).trim(), item.slice(at + 1).trimStart()];
  };
  return items && Object.fromEntries(items.map(split));
}
