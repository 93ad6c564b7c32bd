import { createHash, randomUUID } from "node:crypto";
import { invalidArgument } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { type Asked, fitsInResult, type Language, type QuestionState, type QuestionStatus } from "../protocol.js";
import type { AnswerSource, QuestionKind, Reply } from "./question-kind.js";

const MAX_TITLE_LENGTH = 120;

export interface Origin extends Pick<Asked, "project" | "caller" | "repeats" | "fingerprint"> {
  timeoutSeconds: number;
}

/** Equal for two questions that the human could not tell apart. */
export function fingerprintOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** One question, from being asked to its outcome. It outlives the calls that wait on it. */
export class Question<Content = unknown, Answer = unknown> {
  readonly id: string = randomUUID();
  readonly kind: QuestionKind<Content, Answer>;
  readonly content: Content;
  readonly origin: Origin;
  status: QuestionStatus = "open";
  waiters = 0;
  delivered = false;
  effect: QuestionState["effect"];
  savedDraft: unknown;
  /** Whether a client's form shows it, or did until it ended. */
  inForm = false;
  readonly #ending = new AbortController();
  readonly #deadline: number;
  readonly #timer: NodeJS.Timeout;
  #endedAt: Date | undefined;
  #given: { sent: unknown; answer: Answer; source: AnswerSource } | undefined;

  constructor(kind: QuestionKind<Content, Answer>, content: Content, origin: Origin) {
    this.kind = kind;
    this.content = content;
    this.origin = origin;
    this.#deadline = performance.now() + origin.timeoutSeconds * 1000;
    this.#timer = setTimeout(() => this.end("timeout"), origin.timeoutSeconds * 1000);
  }

  /** Aborts when the question stops being open. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  get given(): { answer: Answer } | undefined {
    return this.#given;
  }

  /** Takes the first answer that fits. One that does not is refused, and the question stays open. */
  answer(sent: unknown, source: AnswerSource): void {
    if (!fitsInResult(JSON.stringify(sent ?? null))) {
      throw invalidArgument("The answer is larger than a client accepts.", "Shorten it, or remove an image.");
    }
    if (this.status !== "open") return;
    this.#given = { sent, answer: this.kind.parseAnswer(this.content, sent), source };
    this.end("completed");
  }

  end(status: Exclude<QuestionStatus, "open">): void {
    if (this.status !== "open") return;
    this.status = status;
    this.#endedAt = new Date();
    clearTimeout(this.#timer);
    this.#ending.abort();
  }

  reply(shown: boolean): Reply<Answer> {
    const common = { requestId: this.id, timestamp: (this.#endedAt ?? new Date()).toISOString() };
    if (this.#given) return { ...common, status: "completed", answer: this.#given.answer, source: this.#given.source };
    if (this.status === "withdrawn" || this.status === "completed") {
      throw new NeuroSpecError("cancelled", "The question was withdrawn before it was answered.");
    }
    return { ...common, status: this.status === "open" ? "pending" : this.status, shown };
  }

  titleIn(language: Language): string {
    return clip(this.kind.titleOf(this.content, language).replace(/[\s\p{Cc}]+/gu, " "), MAX_TITLE_LENGTH);
  }

  state(): QuestionState {
    const remainingMs = Math.max(0, Math.round(this.#deadline - performance.now()));
    const { status, delivered, effect } = this;
    return { status, remainingMs, delivered, answer: this.#given?.sent, effect };
  }

  forPage(): Asked & QuestionState {
    const { project, caller, repeats, fingerprint } = this.origin;
    const { id, content, savedDraft } = this;
    const titles = { title: this.titleIn("en"), chineseTitle: this.titleIn("zh") };
    const origin = { project, caller, repeats, fingerprint };
    return { id, kind: this.kind.name, ...titles, content, ...origin, savedDraft, ...this.state() };
  }
}
