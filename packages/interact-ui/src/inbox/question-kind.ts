import type { Form, FormValues } from "@neurospec/base/caller";
import type { Language } from "../protocol.js";

/**
 * One way of asking. `Content` is the JSON that its view shows, and `Answer` is what the asker gets.
 * A kind from another package brings its own view.
 */
export interface QuestionKind<Content, Answer> {
  name: string;
  /** A folder of built assets whose `view.js` exports the view. The page has the views of this package built in. */
  view?: URL;
  /** One line for the list of questions. */
  titleOf(content: Content, language: Language): string;
  /** Checks what the page sent against the question, and throws an `invalid_argument` error if it does not fit. */
  parseAnswer(content: Content, sent: unknown): Answer;
  /** The question as a client's form, for when there is no browser. */
  toForm(content: Content): Form;
  /** Turns a filled form into what the page would have sent. */
  fromForm(content: Content, values: FormValues): unknown;
}

/** How a wait ended. `pending` leaves the question open, and only a caller with a hold sees it. */
export type Reply<Answer> = { requestId: string; timestamp: string } & (
  | { status: "completed"; answer: Answer; source: AnswerSource }
  | {
      status: "pending" | "timeout" | "cancelled";
      /** Whether a tab or a form was showing the question when the wait ended. */
      shown: boolean;
    }
);

export type AnswerSource = "popup" | "elicitation";
