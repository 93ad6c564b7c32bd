import type { JSX } from "preact";

/** How the page shows one kind of question. The draft is JSON: it is stored as it changes, and sent as the answer. */
export interface View<Content, Draft> {
  emptyDraft(content: Content): Draft;
  /** What the human has entered, for the clipboard. Empty when that is nothing. */
  toText(content: Content, draft: Draft): string;
  Component(props: ViewProps<Content, Draft>): JSX.Element;
}

export interface ViewProps<Content, Draft> {
  content: Content;
  /** The answer itself, once the question is answered. */
  draft: Draft;
  change(update: (current: Draft) => Draft): void;
  send(): void;
  /** To be handed to `AnswerForm`. */
  form: FormState;
}

export interface FormState {
  open: boolean;
  answered: boolean;
  sending: boolean;
  /** Why the last attempt to send failed. */
  failure: string | undefined;
  dismiss(): void;
}
