// From revision 2026-07-28 a server sends no requests. It ends a call with `input_required`, and the client repeats
// the call with its answer. Our work must not run twice, so it stays suspended from one such round to the next.
import { randomUUID } from "node:crypto";
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type ElicitResult,
  type Implementation,
  type InputRequest,
  type InputRequiredResult,
  inputRequired,
  isSpecType,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Call, progressOf } from "./call.js";

/** A client may never come back, and says nothing then. */
const ABANDONED_MS = 60 * 60_000;

type Question = { request: InputRequest; resolve(answer: unknown): void; reject(error: Error): void };
type Envelope = { [CLIENT_INFO_META_KEY]?: Implementation; [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities };

/** What a request of this revision says about its client. */
function clientOf({ mcpReq }: ServerContext): Pick<Call, "clientName" | "capabilities"> {
  const envelope = (mcpReq.envelope ?? {}) as Envelope;
  return {
    clientName: envelope[CLIENT_INFO_META_KEY]?.name ?? "",
    capabilities: envelope[CLIENT_CAPABILITIES_META_KEY] ?? {},
  };
}

/** The name of the client behind a request of either era. */
export function clientNameOf(server: Server, request: ServerContext): string {
  return server.getClientVersion()?.name ?? clientOf(request).clientName;
}

/** Runs a request's work in the way of its era. */
export type RunCall = <Result>(
  request: ServerContext,
  work: (call: Call) => Promise<Result>,
) => Promise<Result | InputRequiredResult>;

/** The calls that wait for their client's answer. */
export class Rounds {
  readonly #suspended = new Map<string, { call: ResumableCall; expiry: NodeJS.Timeout }>();

  /** Starts `work`, or resumes the work that the request names, until it ends or has a question. */
  async run<Result>(
    request: ServerContext,
    work: (call: Call) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const state = request.mcpReq.requestState();
    const call = state === undefined ? new ResumableCall(request, work) : this.#take(String(state));
    if (call?.method !== request.mcpReq.method) {
      call?.cancel();
      const message = "The requestState is unknown or has expired. Make the call again without it.";
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    const question = await call.advance(request);
    if (!question) return call.result as Promise<Result>;
    const requestState = randomUUID();
    const expiry = setTimeout(() => this.#take(requestState)?.cancel(), ABANDONED_MS).unref();
    this.#suspended.set(requestState, { call, expiry });
    return inputRequired({ inputRequests: { answer: question }, requestState });
  }

  close(): void {
    for (const state of [...this.#suspended.keys()]) this.#take(state)?.cancel();
  }

  #take(state: string): ResumableCall | undefined {
    const { call, expiry } = this.#suspended.get(state) ?? {};
    this.#suspended.delete(state);
    clearTimeout(expiry);
    return call;
  }
}

class ResumableCall {
  readonly method: string;
  readonly result: Promise<unknown>;
  readonly #cancellation = new AbortController();
  readonly #unsent: Question[] = [];
  #sent: Question | undefined;
  #progress: Call["progress"];
  #ended = false;
  #wake = () => {};

  constructor(request: ServerContext, work: (call: Call) => Promise<unknown>) {
    const client = clientOf(request);
    let roots: Promise<string[]> | undefined;
    this.method = request.mcpReq.method;
    this.#progress = progressOf(request);
    this.result = work({
      ...client,
      signal: this.#cancellation.signal,
      progress: this.#progress && ((update) => this.#progress?.(update)),
      roots: () => (roots ??= client.capabilities.roots ? this.#askForRoots() : Promise.resolve([])),
      elicit: async (params) => {
        const answer = await this.#ask({ method: "elicitation/create", params } as InputRequest);
        if (!isSpecType.ElicitResult(answer)) throw new Error("The client came back without a valid answer.");
        return answer as ElicitResult;
      },
    });
    const end = () => this.#end();
    this.result.then(end, end);
  }

  /** Takes the client's answer, if one is due. Resolves to the next question, or to nothing when the work has ended. */
  async advance(request: ServerContext): Promise<InputRequest | undefined> {
    const { signal, inputResponses } = request.mcpReq;
    const cancel = () => this.cancel();
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    this.#progress = progressOf(request);
    this.#sent?.resolve(inputResponses?.answer);
    if (!this.#ended && this.#unsent.length === 0) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    signal.removeEventListener("abort", cancel);
    this.#progress = undefined;
    this.#sent = this.#unsent.shift();
    return this.#sent?.request;
  }

  cancel(): void {
    this.#cancellation.abort();
    this.#sent?.reject(new Error("The call was cancelled."));
    this.#end();
  }

  async #askForRoots(): Promise<string[]> {
    const answer = await this.#ask(inputRequired.listRoots());
    return isSpecType.ListRootsResult(answer) ? answer.roots.map(({ uri }) => uri) : [];
  }

  #ask(request: InputRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#unsent.push({ request, resolve, reject });
      if (this.#ended) this.#end();
      this.#wake();
    });
  }

  // A question that is already with the client stays open: its answer is kept for the next call, as one from the page is.
  #end(): void {
    this.#ended = true;
    for (const { reject } of this.#unsent.splice(0)) reject(new Error("The call has ended."));
    this.#wake();
  }
}
