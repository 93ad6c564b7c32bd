import { clip } from "@neurospec/base/budget";
import type { Scope } from "../config/layers.js";
import type { DeclaredServer } from "../config/reader.js";
import { visible } from "../consent/request.js";
import type { Link, LinkState } from "./link.js";

/** Why a server is not to be started. */
export type Barrier = { state: "needs approval" | "invalid" | "disabled" | "skipped"; error?: string };

/** A configured server, with its link or with what keeps it from having one. */
export type Server = DeclaredServer & { link?: Link; barrier?: Barrier };

export interface ServerStatus {
  name: string;
  state: LinkState | Barrier["state"] | "needs sign-in";
  scope: Scope;
  /** The config file that it comes from. */
  file: string;
  tier: "eager" | "background";
  toolCount: number;
  /** The last failure, until it connects again. It holds no secret. */
  error?: string;
  /** What is wrong with single tools, or with the server's list of them. */
  warnings: string[];
  /** What the server tells a model about using it. */
  instructions?: string;
}

const SLOW_SECONDS = 5;

export function statusOf({ name, scope, file, entry, link, barrier }: Server): ServerStatus {
  const broken = (link?.routes ?? []).filter(({ tool }) => tool.withheld?.startsWith("its input schema"));
  return {
    // The name of an invalid entry can be any text that a repository chose.
    name: visible(clip(name, 64)),
    ...(barrier ?? conditionOf(link)),
    scope,
    file,
    tier: entry?.tier ?? "background",
    toolCount: link?.routes.length ?? 0,
    warnings: [
      ...(link?.warnings ?? []),
      ...broken.map(({ tool }) => `${tool.name} is not offered: ${tool.withheld}.`),
    ],
    ...(link?.instructions && { instructions: link.instructions }),
  };
}

function conditionOf(link: Link | undefined): Pick<ServerStatus, "state" | "error"> {
  if (!link) return { state: "stopped" };
  const seconds = Math.floor((performance.now() - link.attemptedAt) / 1000);
  if (link.state === "connecting" && seconds >= SLOW_SECONDS) {
    return { state: "connecting", error: `It has not answered for ${seconds} seconds.` };
  }
  if (link.error?.code === "needs_sign_in") return { state: "needs sign-in", error: link.error.message };
  return { state: link.error?.code === "self_reference" ? "skipped" : link.state, error: link.error?.message };
}
