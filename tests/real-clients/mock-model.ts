// A model on loopback that makes the tool calls it was given, one a turn, and then says "done".
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Call {
  tool: string;
  args: object;
}

/** What one request showed to the model. */
export interface Turn {
  /** NeuroSpec's tools, without the client's prefix. */
  tools: string[];
  /** The results of the calls so far. */
  results: string[];
}

/** A model API, as one client speaks it. */
export interface Api<Request = never> {
  /** The path of a request to the model. */
  path: RegExp;
  /** Gives nothing for a request on the side, such as one for the conversation's title. */
  read(request: Request): Turn | undefined;
  /** The events of an answer that makes this call, or else ends the conversation. */
  answer(call: Call | undefined, id: string): object[];
}

export async function startModel(api: Api, calls: Call[]): Promise<{ url: string; turns: Turn[] }> {
  const turns: Turn[] = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || !api.path.test(request.url ?? "")) return void response.writeHead(404).end();
    const turn = api.read((await json(request)) as never);
    if (turn) turns.push(turn);
    const events = api.answer(turn && calls[turn.results.length], `call_${turns.length}`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, turns };
}
