import {
  isJSONRPCRequest,
  isSpecType,
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";

const MAX_HELD_MESSAGES = 100;

/** The SDK's transport, mended so that an HTTP client is served as well as one on stdio. */
export class HttpTransport extends WebStandardStreamableHTTPServerTransport {
  /** The client has its GET stream open, which carries the messages that belong to no call. */
  #listening = false;
  #held: JSONRPCMessage[] = [];

  constructor(id: string) {
    super({ sessionIdGenerator: () => id });
  }

  /** Answers one request. `ended` resolves when its response is over, to whether the client stayed until the end. */
  async answer(request: Request, body: unknown, ended: Promise<boolean>): Promise<Response> {
    const response = await this.handleRequest(request, { parsedBody: body });
    if (!response.ok) return response;
    if (request.method === "GET") this.#listen(ended);
    for (const message of [body].flat()) {
      // A cancelled call gets no response, so nothing else would end its stream.
      const cancelled = isSpecType.CancelledNotification(message) ? message.params.requestId : undefined;
      if (cancelled !== undefined) this.closeSSEStream(cancelled);
      // Streams cannot be resumed, so a call that went on would wait, and take the human's answer, for nobody.
      if (isJSONRPCRequest(message)) void ended.then((stayed) => stayed || this.#cancel(message.id));
    }
    return response;
  }

  // The SDK drops what is sent before the client listens, and our question about its roots always is.
  override async send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (this.#listening || options?.relatedRequestId !== undefined || !("method" in message)) {
      await super.send(message, options);
    } else {
      this.#held = [...this.#held, message].slice(-MAX_HELD_MESSAGES);
    }
  }

  #listen(ended: Promise<unknown>): void {
    this.#listening = true;
    void ended.then(() => {
      this.#listening = false;
    });
    for (const message of this.#held.splice(0)) void this.send(message);
  }

  #cancel(requestId: RequestId): void {
    this.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
  }
}
