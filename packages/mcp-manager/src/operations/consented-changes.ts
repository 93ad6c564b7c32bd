// A change can outlive the call that asked for it: it is made the moment the human approves, whoever is waiting.
import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { OperationContext } from "@neurospec/base/operation";
import { type ApprovalRequest, type Approve, notApproved } from "../consent/request.js";
import type { WaitingRequests } from "../consent/waiting-requests.js";
import { waitFor } from "../servers/waiting.js";

const REMEMBERED_REQUESTS = 100;
const MIN_CONNECT_WAIT_MS = 10_000;

/**
 * Asks the human on behalf of a tool call, or goes on waiting for `requestId`. It resolves with `pending` when the
 * call can wait no longer, and calls `onApproved` at a yes even if no call is waiting. For a new question it calls
 * `whileOpen`, with the function that answers yes for a human who said so on a terminal.
 */
export type AskHuman = (
  question: {
    request: ApprovalRequest;
    requestId?: string;
    onApproved(): void;
    /** Like `onApproved`, and settles as the change does. */
    apply?(): Promise<unknown>;
    whileOpen(approve: () => void, ended: AbortSignal): void;
  },
  context: OperationContext,
) => Promise<{
  status: "approved" | "denied" | "pending" | "timeout" | "cancelled";
  requestId: string;
  /** What to tell the agent when there is no answer. */
  note?: string;
}>;

export type Change<Done> = (approve: Approve, signal?: AbortSignal) => Promise<Done>;
export type Unfinished = { status: "pending" | "timeout" | "cancelled"; request_id: string; note?: string };

interface Asked<Done> {
  subject: string;
  request: ApprovalRequest;
  waiting: WaitingRequests;
  apply(): Promise<Done>;
  /** Equal calls have a question each and share the change, so one may be denied after another was approved. */
  wasApproved(): boolean;
}

export class ConsentedChanges<Done> {
  readonly #ask: AskHuman;
  readonly #unanswered = new Map<string, Asked<Done>>();
  readonly #byRequestId = new Map<string, Asked<Done>>();

  constructor(ask: AskHuman) {
    this.#ask = ask;
  }

  /** `subject` is equal for two calls that ask for the same change. */
  async run(
    subject: string,
    change: Change<Done>,
    waiting: WaitingRequests,
    context: OperationContext,
  ): Promise<Done | Unfinished> {
    // A first run that is told no either needs no consent, or gives the question and changes nothing.
    let request: ApprovalRequest | undefined;
    try {
      return await change((needed) => {
        request = needed;
        return false;
      }, context.signal);
    } catch (error) {
      if (!request) throw error;
    }
    return this.#wait(this.#askedFor({ subject, request, waiting }, change), undefined, context);
  }

  concerns(requestId: string, subject: string): boolean {
    return this.#byRequestId.get(requestId)?.subject === subject;
  }

  resume(requestId: string, context: OperationContext): Promise<Done | Unfinished> {
    const asked = this.#byRequestId.get(requestId);
    if (asked) return this.#wait(asked, requestId, context);
    throw new NeuroSpecError("unknown_request", `No change has the request_id ${clip(requestId, 80)}.`, {
      hint: "The server may have restarted. Make the call again, without request_id.",
    });
  }

  #askedFor(asked: Omit<Asked<Done>, "apply" | "wasApproved">, change: Change<Done>): Asked<Done> {
    const key = JSON.stringify(asked.request);
    let outcome: Promise<Done> | undefined;
    const apply = () => {
      if (!outcome) this.#unanswered.delete(key);
      // The config may have changed since the question was shown, and the yes covers only what was shown.
      outcome ??= change((needed) => JSON.stringify(needed) === key);
      return outcome;
    };
    return remember(
      this.#unanswered,
      key,
      this.#unanswered.get(key) ?? { ...asked, apply, wasApproved: () => outcome !== undefined },
    );
  }

  async #wait(asked: Asked<Done>, resumed: string | undefined, context: OperationContext): Promise<Done | Unfinished> {
    const holdEnds = performance.now() + (context.caller?.holdSeconds ?? Number.POSITIVE_INFINITY) * 1000;
    // A failure is kept in the promise, for the call that comes back for it.
    const onApproved = () => void asked.apply().catch(() => {});
    const { request, waiting } = asked;
    const whileOpen = (approve: () => void, ended: AbortSignal) => waiting.offer(request, approve, ended);
    const question = { request, requestId: resumed, onApproved, apply: asked.apply, whileOpen };
    const { status, requestId, note } = await this.#ask(question, context);
    remember(this.#byRequestId, requestId, asked);
    if (status === "denied" && asked.wasApproved()) {
      const message = `The human denied this ${request.action} of ${request.name}, but approved an identical request.`;
      throw new NeuroSpecError("not_approved", message, {
        hint: "That one was not undone: mcp_tools lists what runs now. Ask the human which they meant.",
      });
    }
    if (status === "denied") throw notApproved(request, "The human denied");
    if (status !== "approved") return { status, request_id: requestId, note };

    const starting = "The human approved, and the server is still starting. Call again with this request_id alone.";
    let result: Done | Unfinished = { status: "pending", request_id: requestId, note: starting };
    const applied = asked.apply().then((done) => {
      result = done;
    });
    await waitFor(applied, Math.max(MIN_CONNECT_WAIT_MS, holdEnds - performance.now()), context.signal);
    return result;
  }
}

function remember<Value>(map: Map<string, Value>, key: string, value: Value): Value {
  map.set(key, value);
  for (const old of [...map.keys()].slice(0, -REMEMBERED_REQUESTS)) map.delete(old);
  return value;
}
