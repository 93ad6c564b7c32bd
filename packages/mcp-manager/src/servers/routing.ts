import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import { mayBelongTo } from "../registry/names.js";
import type { Registry, Route } from "../registry/registry.js";
import type { Fleet } from "./fleet.js";
import type { Server } from "./status.js";
import { waitFor } from "./waiting.js";

/** The route to a tool. A server that has not started, or has been given up, gets a try first. */
export async function findRoute(
  fleet: Fleet,
  registry: Registry,
  name: string,
  maxNameLength: number,
  signal?: AbortSignal,
): Promise<Route> {
  const known = registry.find(name);
  if (known) return known;
  fleet.reload();
  const owners = fleet.servers.filter((server) => mayBelongTo(server.name, name, maxNameLength));
  await waitFor(Promise.all(owners.map(({ link }) => link?.connect())), undefined, signal);

  // A name that had to be changed is also known by its full form.
  const tools = registry.tools();
  const spelledOut = tools.find(({ server, originalName }) => `mcp__${server}__${originalName}` === name);
  const route = registry.find(spelledOut?.name ?? name);
  if (route) return route;

  const [absent] = owners.filter(({ link }) => link?.state !== "ready");
  if (absent) throw whyUnavailable(absent);
  const names = tools.map((tool) => tool.name);
  const near = [...names.filter((other) => other.endsWith(`__${name}`)), ...nearNames(name, names)];
  throw new NeuroSpecError("unknown_tool", `There is no tool named ${clip(name, 200)}.`, {
    hint: near.length > 0 ? `Did you mean ${near.slice(0, 5).join(" or ")}?` : "List the tools to see their names.",
  });
}

export function whyUnavailable({ name, link, barrier }: Server): NeuroSpecError {
  if (link) return link.unavailable();
  if (barrier?.state === "needs approval") {
    const hint = "The human must approve it first; the list of servers says how.";
    return new NeuroSpecError("needs_approval", `The MCP server ${name} needs approval.`, { hint });
  }
  const cause = `The MCP server ${name} is ${barrier?.state ?? "stopped"}. ${barrier?.error ?? ""}`.trim();
  return new NeuroSpecError("server_unavailable", cause, { hint: "Check its entry in the config." });
}
