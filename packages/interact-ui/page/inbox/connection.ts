import { HEARTBEAT_MS, type PageEvent } from "../../src/protocol.js";

const RETRY_MS = { first: 250, longest: 5000 };
const SILENCE_MS = 3 * HEARTBEAT_MS;

const headers = { authorization: `Bearer ${new URLSearchParams(location.search).get("token")}` };

/** `silent` is a server that holds the connection but sends nothing, as a suspended one does. */
export type Connection = "connecting" | "connected" | "silent" | "lost";

export type SendFailure = "unreachable" | "closed" | "tooLarge" | "refused";

/** Follows the host's events for as long as the page lives, and reconnects whenever they stop. */
export async function follow(
  onEvent: (event: PageEvent) => void,
  onConnection: (connection: Connection) => void,
): Promise<never> {
  for (let delay = RETRY_MS.first; ; delay = Math.min(delay * 2, RETRY_MS.longest)) {
    await readEvents((event) => {
      delay = RETRY_MS.first;
      onEvent(event);
    }, onConnection).catch(() => undefined);
    onConnection("lost");
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

// EventSource could not send the token in a header.
async function readEvents(
  onEvent: (event: PageEvent) => void,
  onConnection: (connection: Connection) => void,
): Promise<void> {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const leaving = new AbortController();
  // A page in the back-forward cache would otherwise still count as a connected tab.
  addEventListener("pagehide", () => leaving.abort(), { signal: leaving.signal });
  try {
    // Through its cache, Firefox would hold a second tab's request until the first tab's stream ended.
    const { ok, body } = await fetch("/api/events", { headers, cache: "no-store", signal: leaving.signal });
    if (!ok || !body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let partial = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (partial + chunk.value).split("\n");
      partial = lines.pop() ?? "";
      for (const line of lines.filter(Boolean)) onEvent(JSON.parse(line));
      // A long first event comes in several chunks, and until its end the page knows nothing.
      if (lines.length > 0) onConnection("connected");
      clearTimeout(silence);
      silence = setTimeout(() => onConnection("silent"), SILENCE_MS);
    }
  } finally {
    clearTimeout(silence);
    leaving.abort();
  }
}

/** Answers or dismisses a question or saves its draft, and says why if the host did not take it. */
export async function post(
  id: string,
  action: "answer" | "dismiss" | "draft",
  body: string,
  options: Pick<RequestInit, "keepalive"> = {},
): Promise<SendFailure | undefined> {
  const request = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body, ...options };
  const response = await fetch(`/api/questions/${id}/${action}`, request).catch(() => undefined);
  if (response?.ok) return undefined;
  // A 401 comes from a new server on the old one's port.
  if (!response || response.status === 401) return "unreachable";
  return response.status === 404 || response.status === 409 ? "closed" : "refused";
}
