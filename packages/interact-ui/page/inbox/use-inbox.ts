import { useEffect, useReducer } from "preact/hooks";
import type { Asked, PageEvent, QuestionState } from "../../src/protocol.js";
import { follow } from "./connection.js";
import { dropDraft } from "./drafts.js";
import { titleOf } from "./labels.js";
import { notifyOf } from "./notifications.js";

const SELECTION_KEY = "neurospec.selected";

/** `deadline` is on this page's `performance.now()` clock. */
export type Question = Asked & QuestionState & { deadline: number };

export interface InboxState {
  connection: "connecting" | "connected" | "lost";
  questions: Question[];
  selected: string | undefined;
}

type Action = PageEvent | { type: "lost" } | { type: "select"; id: string };

/** The host's questions as they change, and the function that selects one. */
export function useInbox(): [InboxState, (id: string) => void] {
  const start: InboxState = { connection: "connecting", questions: [], selected: history.state?.[SELECTION_KEY] };
  const [state, dispatch] = useReducer(reduce, start);
  useEffect(() => {
    const onEvent = (event: PageEvent) => {
      if (event.type === "asked") notifyOf(event.question, () => dispatch({ type: "select", id: event.question.id }));
      if (event.type === "changed" && event.state.status === "completed") dropDraft(event.id);
      dispatch(event);
    };
    void follow(onEvent, () => dispatch({ type: "lost" }));
  }, []);
  useEffect(() => history.replaceState({ [SELECTION_KEY]: state.selected }, ""), [state.selected]);
  return [state, (id) => dispatch({ type: "select", id })];
}

function reduce(state: InboxState, action: Action): InboxState {
  switch (action.type) {
    case "lost":
      return { ...state, connection: "lost" };
    case "select":
      return { ...state, selected: action.id };
    case "inbox":
      return onOpenQuestion({ ...state, connection: "connected", questions: action.questions.map(timed) });
    case "asked":
      return onOpenQuestion({ ...state, questions: [...state.questions, timed(action.question)] });
    case "changed": {
      const before = state.questions.find(({ id }) => id === action.id);
      const questions = state.questions.map((each) => (each === before ? { ...each, ...action.state } : each));
      // After a timeout the human must see what became of the question that they were answering.
      const handled = before?.status === "open" && /completed|cancelled/.test(action.state.status);
      return handled && action.id === state.selected
        ? onOpenQuestion({ ...state, questions })
        : { ...state, questions };
    }
  }
}

/** Moves to the oldest open question, but never away from one that is open. */
function onOpenQuestion(state: InboxState): InboxState {
  const current = state.questions.find(({ id }) => id === state.selected);
  const isOpen = (question?: Question) => question?.status === "open";
  const next = isOpen(current) ? current : (state.questions.find(isOpen) ?? current ?? state.questions.at(-1));
  return { ...state, selected: next?.id };
}

function timed(question: Asked & QuestionState): Question {
  return { ...question, title: titleOf(question), deadline: performance.now() + question.remainingMs };
}
