import type { Caller } from "@neurospec/base/caller";
import { messageOf } from "@neurospec/base/errors";
import type { Question } from "./question.js";

/** A client that fills forms by itself must not be asked for ever. */
const MAX_ATTEMPTS = 3;

/** Asks in the client's own form. The page keeps the question too, and the first answer wins. */
export async function askInForm(question: Question, caller: Caller, log: (line: string) => void): Promise<void> {
  if (!caller.showForm || question.inForm || question.status !== "open") return;
  const { kind, content } = question;
  const form = kind.toForm(content);
  let complaint = "";
  question.inForm = true;
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS && question.status === "open"; attempt++) {
      const values = await whileOpen(question, (signal) =>
        caller.showForm?.({ ...form, message: complaint + form.message }, signal),
      );
      if (!values) return question.end("cancelled");
      try {
        question.answer(kind.fromForm(content, values), "elicitation");
      } catch (error) {
        complaint = `${messageOf(error)}\n\n`;
      }
    }
  } catch (error) {
    if (question.status === "open") log(`The client could not show the question: ${messageOf(error)}`);
  }
  question.inForm = question.status !== "open";
}

// A signal of its own, so that a form which has already come back is not cancelled afterwards.
async function whileOpen<Value>(question: Question, work: (signal: AbortSignal) => Value): Promise<Awaited<Value>> {
  const cancellation = new AbortController();
  const cancel = () => cancellation.abort();
  question.ended.addEventListener("abort", cancel);
  try {
    return await work(cancellation.signal);
  } finally {
    question.ended.removeEventListener("abort", cancel);
  }
}
