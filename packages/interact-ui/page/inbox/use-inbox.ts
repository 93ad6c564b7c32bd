// Which question the page shows, and whether it takes keys.
//
// The page leaves a question only when the human picks another, or has sent or dismissed it in this tab. A question
// that comes up without being picked takes no key until the human turns to it, so nothing typed for one reaches another.
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import type { Asked, PageEvent, QuestionState } from "../../src/protocol.js";
import { type Connection, follow } from "./connection.js";
import { onDraftsChanged, tidyDrafts, withStorage } from "./drafts.js";
import { titleOf } from "./labels.js";
import { notifyOf } from "./notifications.js";
import { loadView } from "./views.js";

const SELECTION_KEY = "neurospec.selected";

/** `deadline` is on this page's `performance.now()` clock. */
export type Question = Asked & QuestionState & { deadline: number };

export interface InboxState {
  connection: Connection;
  questions: Question[];
  selected: string | undefined;
  /** Whether the human has turned to the selected question. */
  attended: boolean;
  /** Whether the human sent or dismissed the selected question in this tab. */
  finished: boolean;
}

export type Action =
  | PageEvent
  | { type: "connection"; connection: Connection }
  | { type: "select" | "finish"; id: string }
  | { type: "attend" | "redraw" };

/** The host's questions as they change, and the function that takes what the human does. */
export function useInbox(): [InboxState, (action: Action) => void] {
  const [state, dispatch] = useReducer(reduce, {
    connection: "connecting",
    questions: [],
    selected: withStorage(() => sessionStorage.getItem(SELECTION_KEY)) ?? undefined,
    attended: false,
    finished: false,
  });
  useEffect(() => {
    const redraw = () => dispatch({ type: "redraw" });
    const onEvent = (event: PageEvent) => {
      if (event.type === "asked") notifyOf(event.question, () => dispatch({ type: "select", id: event.question.id }));
      // A view is fetched while its server lives, or a queued question's draft could not be read afterwards.
      const arrived = event.type === "inbox" ? event.questions : event.type === "asked" ? [event.question] : [];
      for (const { kind } of arrived) loadView(kind, redraw);
      dispatch(event);
    };
    onDraftsChanged(redraw);
    addEventListener("focus", () => dispatch({ type: "attend" }));
    void follow(onEvent, (connection) => dispatch({ type: "connection", connection }));
  }, []);
  useLayoutEffect(() => tidyDrafts(state.questions), [state.questions]);
  useLayoutEffect(() => {
    withStorage(() => sessionStorage.setItem(SELECTION_KEY, state.selected ?? ""));
  }, [state.selected]);
  return [state, dispatch];
}

function reduce(state: InboxState, action: Action): InboxState {
  switch (action.type) {
    case "redraw":
      return { ...state };
    case "connection":
      return action.connection === state.connection ? state : { ...state, connection: action.connection };
    case "attend":
      return state.attended ? state : { ...state, attended: true };
    case "select":
      return { ...state, selected: action.id, attended: true, finished: false };
    case "finish":
      return action.id === state.selected ? advanced({ ...state, finished: true }) : state;
    case "inbox": {
      const next: InboxState = { ...state, connection: "connected", questions: action.questions.map(timed) };
      return state.questions.length === 0 ? opened(next) : advanced(next);
    }
    case "asked": {
      const next = { ...state, questions: [...state.questions, timed(action.question)] };
      const { id, repeats } = action.question;
      return repeats && repeats === state.selected ? broughtUp(next, id) : advanced(next);
    }
    case "changed": {
      const questions = state.questions.map((each) => (each.id === action.id ? { ...each, ...action.state } : each));
      return advanced({ ...state, questions });
    }
  }
}

/** A page that has just loaded shows an open question, and takes keys unless it had to choose another than before. */
function opened(state: InboxState): InboxState {
  const before = state.questions.find(({ id }) => id === state.selected);
  const shown = isOpen(before) ? before : (state.questions.find(isOpen) ?? before ?? state.questions.at(-1));
  return { ...state, selected: shown?.id, attended: !before || before === shown };
}

/** Brings up the oldest open question, if the page is empty or the human has finished with what it shows. */
function advanced(state: InboxState): InboxState {
  const current = state.questions.find(({ id }) => id === state.selected);
  const next = state.questions.find(isOpen);
  const isFree = !current || (state.finished && !isOpen(current));
  return isFree && next ? broughtUp(state, next.id) : state;
}

function broughtUp(state: InboxState, id: string): InboxState {
  return { ...state, selected: id, attended: false, finished: false };
}

function isOpen(question: Question | undefined): boolean {
  return question?.status === "open";
}

function timed(question: Asked & QuestionState): Question {
  return { ...question, title: titleOf(question), deadline: performance.now() + question.remainingMs };
}
