// Signing in to a server with OAuth: the browser's way back to us, and one sign-in at a time.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { finished } from "node:stream/promises";
import { clip } from "@neurospec/base/budget";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { sameToken } from "@neurospec/base/loopback";
import { authorize } from "../connection/oauth.js";
import type { Endpoint } from "../connection/target.js";
import type { SignInStore } from "./store.js";

const HUMAN_MS = 10 * 60_000;
const PAGES = {
  done: "You are signed in, and can close this tab.\n已登录，可以关闭此标签页。",
  failed: "You are not signed in. The terminal says why.\n未能登录，原因见终端。",
  foreign: "This is not the sign-in that was started.\n这不是刚才发起的登录。",
};

export interface LoginOptions {
  /** Sends the human to this address. */
  open(address: string): unknown;
  /** A registration made by hand, for a server that offers no other. It is kept with the tokens. */
  clientId?: string;
  clientSecret?: string;
  /** The port of `http://127.0.0.1:PORT/callback`. Default: that of the last sign-in, or a free one. */
  port?: number;
  signal?: AbortSignal;
}

export async function login({ url }: Endpoint, store: SignInStore, options: LoginOptions): Promise<void> {
  const signal = AbortSignal.any([AbortSignal.timeout(HUMAN_MS), ...(options.signal ? [options.signal] : [])]);
  const before = store.read().tokens?.access_token;
  const unlessDone = async () => {
    const now = store.read().tokens?.access_token;
    // Otherwise another process has signed in while we waited, and a second tab would be for nothing.
    if (now === undefined || now === before) await throughBrowser(url, store, { ...options, signal });
  };
  try {
    await store.alone(unlessDone, { signal, timeoutMs: HUMAN_MS });
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof NeuroSpecError) throw error;
    const cause = signal.aborted ? "Nobody signed in within 10 minutes." : clip(messageOf(error), 500);
    throw new NeuroSpecError("sign_in_failed", `Sign-in failed. ${cause}`, {
      hint: "Try again. A server that registers no clients needs --client-id, and one without OAuth a header.",
    });
  }
}

async function throughBrowser(url: URL, store: SignInStore, options: LoginOptions): Promise<void> {
  const { clientId, clientSecret, port, signal } = options;
  const known = store.read();
  const state = randomBytes(24).toString("hex");
  const tabs: ServerResponse[] = [];
  let outcome = PAGES.failed;
  const server = createServer((request, response) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    // Any web page can send the browser here, but none knows the state.
    const isOurs = sameToken(query.get("state") ?? "", state);
    response.writeHead(isOurs ? 200 : 400, { "content-type": "text/plain; charset=utf-8" });
    if (!isOurs) return void response.end(PAGES.foreign);
    // The tab waits, so that it can tell how the sign-in ended.
    tabs.push(response);
    server.emit("back", query);
  });
  try {
    const lastPort = known.redirectUrl ? Number(new URL(known.redirectUrl).port) : 0;
    await listen(server, port ?? lastPort).catch((error) => (port ? Promise.reject(error) : listen(server, 0)));
    const redirectUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
    const kept = redirectUrl === known.redirectUrl ? known.client : undefined;
    const client = clientId ? { client_id: clientId, client_secret: clientSecret } : kept;
    await authorize(url, store, client, {
      redirectUrl,
      state,
      async consent(address) {
        // The address is the server's choice, and the system would open a file or a program as readily.
        if (!/^https?:$/.test(address.protocol)) throw new Error("The page to sign in on is no web address.");
        const back = once(server, "back", { signal });
        // `open` may last until the tab has its answer, so only its failure counts.
        const [query] = await Promise.race([back, (async () => options.open(address.href))().then(() => back)]);
        return query;
      },
    });
    outcome = PAGES.done;
  } finally {
    await Promise.allSettled(tabs.map((tab) => finished(tab.end(outcome))));
    server.close().closeAllConnections();
  }
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}
