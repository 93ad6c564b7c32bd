import { invalidArgument } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { PageHost, PageOptions } from "../host/page-host.js";
import { askInForm } from "./form-fallback.js";
import { fingerprintOf, Question } from "./question.js";
import type { QuestionKind, Reply } from "./question-kind.js";
import { type WaitOptions, waitOn } from "./wait.js";

export const DEFAULT_TIMEOUT_SECONDS = 600;
export const MAX_TIMEOUT_SECONDS: number = 7 * 24 * 60 * 60;
const FINISHED_QUESTIONS_KEPT = 100;

/** An inbox has no settings but those of its page. */
export interface InboxOptions extends PageOptions {}

export interface AskOptions<Answer = unknown> extends WaitOptions {
  /** Default: 600. */
  timeoutSeconds?: number;
  /** The project's folder, which the page names. */
  project?: string;
  /** The id from a `pending` reply. The content may then be left out. */
  requestId?: string;
  /** Runs once when a new question is answered, even between two calls. It must not throw. */
  onAnswer?(answer: Answer): void;
  /** Like `onAnswer`, for work that can fail. The page shows it as in progress, and then the error if it rejects. */
  carryOut?(answer: Answer): Promise<unknown> | undefined;
  /**
   * Runs once for a new question, to offer the human a further way to answer, such as a terminal. `answer` takes what
   * the page would send, and `ended` aborts when the question is no longer open.
   */
  whileOpen?(answer: (sent: unknown) => void, ended: AbortSignal): void;
}

/**
 * The questions of one process, and the page that shows them. Nothing starts before the first question.
 *
 * @example
 * const inbox = new Inbox();
 * const reply = await inbox.ask(approval, { title: "Delete the branch?" });
 * await inbox.close();
 */
export class Inbox {
  /** The port that the page will try. It can be changed until the first question. */
  port: number | undefined;
  readonly #options: InboxOptions;
  readonly #log: (line: string) => void;
  readonly #questions = new Map<string, Question>();
  #host: Promise<PageHost> | undefined;
  #closed = false;

  constructor(options: InboxOptions = {}) {
    this.#options = options;
    this.port = options.port;
    this.#log = options.log ?? ((line) => void process.stderr.write(`${line}\n`));
  }

  /** Asks, or goes on waiting for `requestId`. Waits until the deadline, unless the caller's hold ends first. */
  async ask<Content, Answer>(
    kind: QuestionKind<Content, Answer>,
    content: Content | undefined,
    options: AskOptions<NoInfer<Answer>> = {},
  ): Promise<Reply<Answer>> {
    const { requestId, caller, signal } = options;
    const known = requestId === undefined ? undefined : this.#recall(requestId, kind, content);
    const host = await this.#startHost();
    signal?.throwIfAborted();
    if (this.#closed) throw closedError();

    const question = known ?? this.#joinOrAdd(host, kind, content, options);
    if (caller?.showForm && question.status === "open") {
      void host.tabs.expected().then((comes) => (comes ? undefined : askInForm(question, caller, this.#log)));
    }
    const isShown = () => host.tabs.connected || question.inForm;
    question.waiters++;
    await waitOn(question, isShown, options);
    question.waiters--;

    if (signal?.aborted && !caller) question.end("withdrawn");
    signal?.throwIfAborted();
    const reply = question.reply(isShown());
    if (reply.status !== "pending") {
      question.delivered = true;
      host.update(question);
    }
    // The kind was compared when the question was recalled or joined.
    return reply as Reply<Answer>;
  }

  /** Withdraws the open questions and stops the page. */
  async close(): Promise<void> {
    this.#closed = true;
    const host = await this.#host?.catch(() => undefined);
    for (const question of this.#questions.values()) question.end("withdrawn");
    await host?.close();
  }

  #recall(id: string, kind: { name: string }, content: unknown): Question | undefined {
    const question = this.#questions.get(id);
    if (question?.kind.name !== kind.name) {
      // Models sometimes make up an id for a new question.
      if (content !== undefined) return undefined;
      throw new NeuroSpecError("unknown_request", `No question of this tool has the request_id ${clip(id, 80)}.`, {
        hint: "The server may have restarted. Ask the question again, without request_id.",
      });
    }
    // An answer to one question must never pass for the answer to another.
    if (content !== undefined && fingerprintOf(content) !== fingerprintOf(question.content)) {
      const hint = "Send request_id alone to wait for that question, or leave it out to ask a new one.";
      throw invalidArgument("request_id belongs to a different question.", hint);
    }
    return question;
  }

  #joinOrAdd<Content, Answer>(
    host: PageHost,
    kind: QuestionKind<Content, Answer>,
    content: Content | undefined,
    { project, caller, onAnswer, carryOut, whileOpen, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: AskOptions<Answer>,
  ): Question {
    if (content === undefined) throw invalidArgument("There is neither a question nor a request_id.");
    if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
      throw invalidArgument(`The timeout must be above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`);
    }
    const fingerprint = fingerprintOf(kind.name, content, project, caller?.name);
    const identical = [...this.#questions.values()].filter(({ origin }) => origin.fingerprint === fingerprint);
    const unattended = identical.find(({ status, waiters }) => status === "open" && waiters === 0);
    if (unattended) return unattended;

    const last = identical.at(-1);
    const repeats =
      last && (last.status === "timeout" || last.status === "withdrawn" || awaitsDelivery(last)) ? last.id : undefined;
    const origin = { fingerprint, timeoutSeconds, project, caller: caller?.name, repeats };
    const question = new Question(kind, content, origin);
    question.ended.addEventListener("abort", () => {
      const work = question.given && carryOut?.(question.given.answer);
      if (work) void showEffect(host, question, work);
      else host.update(question);
      if (question.given) onAnswer?.(question.given.answer);
    });
    this.#forgetOldQuestions();
    this.#questions.set(question.id, question);
    whileOpen?.((sent) => question.answer(sent, "popup"), question.ended);
    host.show(question);
    return question;
  }

  #forgetOldQuestions(): void {
    const finished = [...this.#questions.values()].filter((each) => each.status !== "open" && !awaitsDelivery(each));
    for (const { id } of finished.slice(0, -FINISHED_QUESTIONS_KEPT)) this.#questions.delete(id);
  }

  #startHost(): Promise<PageHost> {
    if (this.#closed) throw closedError();
    this.#host ??= import("../host/page-host.js")
      .then(({ startPageHost }) =>
        startPageHost(this.#questions, { ...this.#options, port: this.port, log: this.#log }),
      )
      .catch((error: unknown) => {
        this.#host = undefined;
        throw error;
      });
    return this.#host;
  }
}

async function showEffect(host: PageHost, question: Question, work: Promise<unknown>): Promise<void> {
  question.effect = { status: "running" };
  host.update(question);
  try {
    await work;
    question.effect = { status: "done" };
  } catch (error) {
    question.effect = { status: "failed", error: messageOf(error) };
  }
  host.update(question);
}

function awaitsDelivery({ status, delivered }: Question): boolean {
  return status === "completed" && !delivered;
}

function closedError(): NeuroSpecError {
  return new NeuroSpecError("cancelled", "The inbox is closed.");
}
