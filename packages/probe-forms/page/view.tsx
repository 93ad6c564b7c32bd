import { AnswerForm, Markdown, useState, type View } from "@neurospec/interact-ui/page";
import { isBlank, lacksAnswer, type Questionnaire, type Response, responseTo, takesText } from "../src/shapes.js";
import { Review, responseLines } from "./review.js";
import { Step } from "./step.js";
import { words } from "./words.js";
import "./view.css";

interface Draft {
  responses: Response[];
  /** The index of a question. One past the last is the review. */
  step?: number;
  /** After Change, the next step is the review again. */
  changing?: boolean;
}

export const view: View<Questionnaire, Draft> = {
  emptyDraft: () => ({ responses: [] }),

  toText: ({ questions }, { responses }) =>
    questions
      .filter((question) => !isBlank(responseTo(question, responses)))
      .map((question) => [question.question, ...responseLines(question, responses)].join("\n"))
      .join("\n\n"),

  Component({ content: { title, description, questions }, draft, change, send, form }) {
    const [refused, setRefused] = useState(false);
    const review = questions.length;
    const step = form.open ? (draft.step ?? 0) : review;
    const question = questions[step];
    const next = draft.changing ? review : step + 1;
    const lacking = question && lacksAnswer(question, responseTo(question, draft.responses));

    const goTo = (target: number, changing = false) => {
      setRefused(false);
      change((current) => ({ ...current, step: target, changing }));
    };
    const submit = () => {
      const missing = questions.findIndex((each) => lacksAnswer(each, responseTo(each, draft.responses)));
      if (missing < 0) return send();
      goTo(missing, true);
      setRefused(true);
    };
    const respond = (response: Response) =>
      change((current) => {
        const others = current.responses.filter(({ question_id }) => question_id !== response.question_id);
        return { ...current, responses: [...others, response] };
      });
    const forward = {
      label: next === review ? words.review : words.next,
      run: () => (lacking ? setRefused(true) : goTo(next)),
    };

    return (
      <AnswerForm
        form={form}
        step={step}
        onBack={() => goTo(step - 1)}
        submit={question ? forward : { label: words.submit, run: submit }}
        other={step > 0 ? { label: words.back, run: () => goTo(step - 1) } : undefined}
        complaint={refused && lacking ? words[takesText(question) ? "needsChoiceOrText" : "needsChoice"] : undefined}
      >
        <div class="questionnaire">
          <h2>{title}</h2>
          {description && (step === 0 || !form.open) && <Markdown text={description} />}
          {form.open && (
            <div class="progress">
              <span role="status">{question ? words.progress(step + 1, review) : words.reviewTitle}</span>
              <div class={review > 20 ? "steps dense" : "steps"} aria-hidden="true">
                {questions.map(({ id }, index) => (
                  <span key={id} class={index <= step ? "reached" : undefined} />
                ))}
              </div>
            </div>
          )}
        </div>
        {question ? (
          <Step key={step} question={question} response={responseTo(question, draft.responses)} onChange={respond} />
        ) : (
          <Review
            questions={questions}
            responses={draft.responses}
            onChange={form.open ? (index) => goTo(index, true) : undefined}
          />
        )}
      </AnswerForm>
    );
  },
};
