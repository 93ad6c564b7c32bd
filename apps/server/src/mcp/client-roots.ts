import type { Server } from "@modelcontextprotocol/server";

const ANSWER_TIMEOUT_MS = 3000;

/** Returns a function for the client's open folders. It asks on first use, and again after the client changes them. */
export function watchClientRoots(server: Server, changed: () => void): () => Promise<string[]> {
  let roots: Promise<string[]> | undefined;
  let failures = 0;
  server.setNotificationHandler("notifications/roots/list_changed", () => {
    roots = undefined;
    changed();
  });
  const ask = async () => {
    const answer = await askForRoots(server);
    // The first question comes right after the handshake, when a client may not be ready for it.
    if (!answer && ++failures === 1) roots = undefined;
    else if (answer && failures > 0) changed();
    return answer ?? [];
  };
  return () => {
    roots ??= ask();
    return roots;
  };
}

async function askForRoots(server: Server): Promise<string[] | undefined> {
  if (!server.getClientCapabilities()?.roots) return [];
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ANSWER_TIMEOUT_MS });
    return roots.map(({ uri }) => uri);
  } catch {
    // Some clients announce roots and then fail to list them. The working folder is the next best source.
    return undefined;
  }
}
