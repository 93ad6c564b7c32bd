// The three changes that need the human's consent.
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { checkEntry, digestOf, type ServerEntry } from "../config/entry.js";
import type { Scope } from "../config/layers.js";
import { ConfigReader } from "../config/reader.js";
import { layerFor, layersWith, removeEntry, saveEntry } from "../config/writes.js";
import { type ApprovalRequest, type Approve, approvalRequest, notApproved } from "../consent/request.js";
import type { Settings } from "../options.js";
import type { Fleet } from "./fleet.js";
import { runsHost } from "./self-reference.js";
import { waitFor } from "./waiting.js";

export interface ChangeOptions {
  /** Default: `project`. */
  scope?: Scope;
  /** Asks the human about this change, in place of the manager's own `approve`. */
  approve?: Approve;
  signal?: AbortSignal;
}

/** Resolves to the file that the entry was saved in. */
export async function install(
  fleet: Fleet,
  settings: Settings,
  given: ServerEntry,
  options: ChangeOptions,
): Promise<string> {
  const { scope = "project", signal } = options;
  const entry = checkEntry(given);
  if (runsHost(entry, settings)) throw invalidArgument(`This entry runs ${settings.host.name} itself.`);
  const layer = layerFor(settings, scope, entry);
  fleet.reload();
  const same = fleet.links().find((link) => link.scope === scope && digestOf(link.entry) === digestOf(entry));
  if (same?.state === "ready") return layer.file;
  if (!same) {
    // A global entry replaces no project's.
    const replaced = configured(scope === "global" ? { ...settings, root: undefined } : settings, entry.name);
    const setting = { folder: folderOf(entry, scope, settings), replaced };
    await consent(settings, approvalRequest("install", { ...layer, name: entry.name, entry }, setting), options);
  }

  // A server of the same name keeps running until its replacement has proved itself.
  const link = same ?? fleet.createLink(entry, scope);
  try {
    await waitFor(link.connect(), undefined, signal);
    // Signing in takes a saved entry.
    if (link.state !== "ready" && link.error?.code !== "needs_sign_in") {
      const { code = "cancelled", message = "It was stopped." } = link.error ?? {};
      throw new NeuroSpecError(code, `The MCP server ${entry.name} did not connect. ${message}`, {
        hint: "Nothing was saved. Fix the cause and install it again.",
      });
    }
    if (same) return layer.file;
    if (scope === "project" && !settings.trust) await fleet.approvals.grant(entry);
    await saveEntry(settings, layer, entry);
  } catch (error) {
    if (!same) await fleet.retire(link);
    throw error;
  }
  fleet.reload(link);
  await fleet.retirements();
  return layer.file;
}

/** Resolves to the files that the entry was removed from. */
export async function uninstall(
  fleet: Fleet,
  settings: Settings,
  name: string,
  options: ChangeOptions,
): Promise<string[]> {
  const { scope = "project" } = options;
  const layers = layersWith(settings, scope, name);
  const [first] = layers;
  if (!first) {
    fleet.reload();
    const other = fleet.find(name).scope;
    throw new NeuroSpecError("unknown_server", `${name} is a ${other} server, not a ${scope} one.`, {
      hint: `Remove it with the scope ${other}.`,
    });
  }
  if (scope === "global") {
    const entry = configured({ ...settings, root: undefined }, name);
    await consent(settings, approvalRequest("uninstall", { ...first, name, entry }), options);
  }
  for (const layer of layers) await removeEntry(settings, layer, name);
  if (scope === "project") await fleet.approvals.revoke(name);
  fleet.reload();
  await fleet.retirements();
  return layers.map(({ file }) => file);
}

export async function approve(fleet: Fleet, settings: Settings, name: string, options: ChangeOptions): Promise<void> {
  fleet.reload();
  const server = fleet.find(name);
  if (server.barrier?.state !== "needs approval" || !server.entry) return;
  const replaced = configured({ ...settings, root: undefined }, name);
  const setting = { folder: folderOf(server.entry, server.scope, settings), replaced };
  await consent(settings, approvalRequest("start", server, setting), options);
  // What is approved is the entry that was shown, whatever the file holds by now.
  await fleet.approvals.grant(server.entry);
  fleet.reload();
}

function configured(settings: Settings, name: string): ServerEntry | undefined {
  return new ConfigReader(settings).read().servers.find((server) => server.name === name)?.entry;
}

/** Where a program will run. A folder that starts with a placeholder or `~` is shown as it is written. */
function folderOf(
  { command, cwd = "" }: ServerEntry,
  scope: Scope,
  { root, home = homedir() }: Settings,
): string | undefined {
  if (!command) return undefined;
  return isAbsolute(cwd) || /^[~${]/.test(cwd) ? cwd : join((scope === "project" && root) || home, cwd);
}

async function consent(settings: Settings, request: ApprovalRequest, options: ChangeOptions): Promise<void> {
  const { approve: ask = settings.approve, signal } = options;
  signal?.throwIfAborted();
  if (!settings.trust && (await ask?.(request, signal)) !== true) {
    throw notApproved(request, ask ? undefined : "No approve callback was given to ask the human about");
  }
  signal?.throwIfAborted();
}
