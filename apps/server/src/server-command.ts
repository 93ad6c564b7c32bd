import { invalidArgument } from "@neurospec/base/arguments";
import type { Command } from "@neurospec/base/command";
import { defineOperation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Feature } from "./features/feature.js";
import { shrinkHeapWhenIdle } from "./idle-memory.js";

const port = z.int().min(0).max(65535);
const settings = z.object({
  root: z.string().optional().describe("The default project. Default: the client's, the git root, or this folder"),
  tools: z.string().optional().describe("Offer only these tools, separated by commas; mcp__NAME__* is one server's"),
  hold: z
    .number()
    .min(0)
    .optional()
    .describe("Seconds that one call waits for the human; 0 waits until the deadline. Default: 45, or by the client"),
  port: port.optional().describe("A fixed port for the page of questions. Default: a free one"),
  trust_mcp: z.boolean().optional().describe("Start project and agent-installed MCP servers without asking. For CI"),
  max_mcp_tools: z.int().min(0).default(40).describe("How many tools of other MCP servers are offered directly"),
  await_eager: z.boolean().optional().describe("Make Codex's first tool list wait for eager servers, as all others do"),
  http: port.optional().describe("Serve Streamable HTTP on this port of 127.0.0.1, to several clients. 0: a free one"),
  auth: z.boolean().default(true).describe("Ask HTTP clients for a bearer token: NEUROSPEC_TOKEN, or a random one"),
});

export function serverCommand(features: Feature[], env: NodeJS.ProcessEnv, version: string): Command {
  const operation = defineOperation({
    name: "server",
    title: "MCP server",
    description: "Serve the tools to an MCP client on stdio, or over HTTP",
    input: settings,
    annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    uncut: true,
    async run({ root, tools, hold, await_eager, http, auth, ...featureSettings }, { signal, maxChars }) {
      if (!auth && http === undefined) throw invalidArgument("--no-auth is for --http; stdio needs no token.");
      const offered = tools === undefined ? features : onlyTools(features, tools);
      for (const feature of features) feature.configure?.(featureSettings);
      const session = {
        features: offered,
        env,
        version,
        root,
        hold,
        awaitEager: await_eager,
        maxChars: Number.isFinite(maxChars) ? maxChars : undefined,
      };
      const stopShrinking = shrinkHeapWhenIdle();
      if (http === undefined) {
        const { serveStdio } = await import("./mcp/stdio.js");
        await serveStdio(session, signal).finally(stopShrinking);
      } else {
        const { serveHttp } = await import("./mcp/http/serve.js");
        await serveHttp(session, { port: http, auth }, signal).finally(stopShrinking);
      }
    },
    render: () => "",
  });
  return { name: "server", summary: operation.description, example: "--root ~/code/shop --tools search", operation };
}

function onlyTools(features: Feature[], list: string): Feature[] {
  const wanted = list.split(/[\s,]+/).filter(Boolean);
  const known = features.flatMap(({ tools }) => tools.map(({ name }) => name));
  const relayedBy = ({ relay }: Feature) => wanted.filter((name) => relay && name.startsWith(relay.prefix));
  const unknown = wanted.find((name) => ![...known, ...features.flatMap(relayedBy)].includes(name));
  if (unknown) throw invalidArgument(`There is no tool named ${unknown}.`, `The tools are: ${known.join(", ")}.`);
  return features
    .map((feature) => ({
      ...feature,
      tools: feature.tools.filter(({ name }) => wanted.includes(name)),
      relay: feature.relay && { ...feature.relay, only: relayedBy(feature) },
    }))
    .filter((feature) => feature.tools.length > 0 || relayedBy(feature).length > 0);
}
