import { openBrowser } from "@neurospec/base/browser";
import type { Command } from "@neurospec/base/command";
import { z } from "zod";
import type { ManagerOptions } from "../options.js";
import { type Changed, started } from "./change-reports.js";
import { commandOperation, trustFlag } from "./command-operation.js";

type Options = Omit<ManagerOptions, "root">;

const name = z.string().describe("The server's name");

export function loginCommand(options: Options): Command {
  const operation = commandOperation(options, {
    input: z.object({
      name,
      client_id: z.string().optional().describe("A client registered by hand. Put its secret in MCP_CLIENT_SECRET"),
      port: z.int().min(1).max(65_535).optional().describe("For the redirect to http://127.0.0.1:PORT/callback"),
      trust_mcp: trustFlag,
    }),
    async run(manager, input, { signal }): Promise<Changed> {
      const { BROWSER, MCP_CLIENT_SECRET: clientSecret } = options.env;
      const open = (address: string) => show(address, BROWSER);
      await manager.login(input.name, { open, clientId: input.client_id, clientSecret, port: input.port, signal });
      const connected = await started(manager, input.name, { signal });
      return { ...connected, message: `Signed in. ${connected.message}` };
    },
    render: ({ message }) => message,
  });
  return {
    name: "login",
    summary: "Sign in to a server with OAuth",
    example: "wiki",
    positionals: ["name"],
    operation,
  };
}

export function logoutCommand(options: Options): Command {
  const operation = commandOperation(options, {
    input: z.object({ name, trust_mcp: trustFlag }),
    async run(manager, input): Promise<Changed> {
      const message = (await manager.logout(input.name)) ? "Signed out of" : "You were not signed in to";
      return { status: "completed", message: `${message} ${input.name}.` };
    },
    render: ({ message }) => message,
  });
  return { name: "logout", summary: "Delete a server's tokens", example: "wiki", positionals: ["name"], operation };
}

async function show(address: string, browser: string | undefined): Promise<void> {
  process.stderr.write(`Sign in at ${address}\n`);
  await openBrowser(address, browser).catch(() => {
    process.stderr.write("No browser could be started, so open that address yourself.\n");
  });
}
