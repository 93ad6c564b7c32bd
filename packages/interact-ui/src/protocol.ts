// What the host and the page agree on. Both import this file, so it needs neither Node nor a browser.

export type Language = "en" | "zh";

/** `withdrawn` means that whoever asked has gone. */
export type QuestionStatus = "open" | "completed" | "cancelled" | "timeout" | "withdrawn";

/** What stays the same while a question is in the inbox. */
export interface Asked {
  id: string;
  kind: string;
  title: string;
  chineseTitle: string;
  content: unknown;
  /** The project's folder. */
  project?: string;
  caller?: string;
  /** Equal for identical questions, also those of another process. */
  fingerprint: string;
  /** An identical question whose answer never reached the agent. The page starts from what was typed there. */
  repeats?: string;
  /** What was typed for an identical question of a process that has ended. */
  savedDraft?: unknown;
}

export interface QuestionState {
  status: QuestionStatus;
  /** Relative, because over SSH the two clocks may differ. */
  remainingMs: number;
  /** Whether a call has taken the outcome to the agent. */
  delivered: boolean;
  /** The answer in the form that the page sends. */
  answer?: unknown;
  /** The work that the answer started, if any. */
  effect?: { status: "running" | "done" | "failed"; error?: string };
}

/** One line of the stream from `/api/events`. */
export type PageEvent =
  | { type: "inbox"; questions: (Asked & QuestionState)[] }
  | { type: "asked"; question: Asked & QuestionState }
  | { type: "changed"; id: string; state: QuestionState };

/** How often the host writes to a stream that has no events. It keeps tunnels open, and shows that both ends live. */
export const HEARTBEAT_MS = 4000;

/** How long a draft that no agent has received is kept. */
export const DRAFT_KEPT_MS: number = 7 * 24 * 60 * 60 * 1000;

/** Leaves room for the rest of a result under the 1 MB that some clients allow. */
export const MAX_ANSWER_BYTES = 960_000;

/** An answer's JSON travels as text inside the result's JSON, where each quote and backslash is escaped again. */
export function fitsInResult(json: string): boolean {
  return new TextEncoder().encode(JSON.stringify(json)).length <= MAX_ANSWER_BYTES;
}
