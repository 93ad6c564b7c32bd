import { NeuroSpecError } from "@neurospec/base/errors";
import { type Endpoint, targetOf } from "../connection/target.js";
import type { Settings } from "../options.js";
import type { LoginOptions } from "../sign-in/login.js";
import type { SignInStore } from "../sign-in/store.js";
import type { Fleet } from "./fleet.js";
import type { Link } from "./link.js";
import { whyUnavailable } from "./routing.js";
import { waitFor } from "./waiting.js";

export async function signIn(fleet: Fleet, settings: Settings, name: string, options: LoginOptions): Promise<void> {
  const { link, endpoint, store } = signInOf(fleet, settings, name);
  // The server's refusal says where to sign in, and for which scope.
  await waitFor(link.connect(), undefined, options.signal);
  const { login } = await import("../sign-in/login.js");
  await login(endpoint, store, options);
  await waitFor(link.connect(), undefined, options.signal);
}

export async function signOut(fleet: Fleet, settings: Settings, name: string): Promise<boolean> {
  return signInOf(fleet, settings, name).store.remove();
}

function signInOf(
  fleet: Fleet,
  settings: Settings,
  name: string,
): { link: Link; endpoint: Endpoint; store: SignInStore } {
  fleet.reload();
  const server = fleet.find(name);
  const { link } = server;
  if (!link) throw whyUnavailable(server);
  const target = targetOf(link.entry, link.scope, settings);
  if ("url" in target && target.signIn) return { link, endpoint: target, store: target.signIn.store };
  throw new NeuroSpecError("no_sign_in", `The MCP server ${name} does not use OAuth.`, {
    hint: "Only a server with a url and without an Authorization header does.",
  });
}
