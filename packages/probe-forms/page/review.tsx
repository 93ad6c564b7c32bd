import type { JSX } from "preact";
import { type Question, type Response, responseTo } from "../src/shapes.js";
import { words } from "./words.js";

interface Props {
  questions: Question[];
  responses: Response[];
  /** Absent once the answers can no longer be changed. */
  onChange?(index: number): void;
}

export function Review({ questions, responses, onChange }: Props): JSX.Element {
  return (
    <ol class="review">
      {questions.map((question, index) => {
        const lines = responseLines(question, responses);
        return (
          <li key={question.id}>
            <div>
              <h3>{question.question}</h3>
              <p class={lines.length > 0 ? "given" : "none"}>{lines.join("\n") || words.noAnswer}</p>
            </div>
            {onChange && (
              <button
                type="button"
                class="button quiet small"
                aria-label={`${words.change}: ${question.question}`}
                onClick={() => onChange(index)}
              >
                {words.change}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The labels that the human chose for a question, then what they wrote. */
export function responseLines(question: Question, responses: Response[]): string[] {
  const { selected_options, custom_input } = responseTo(question, responses);
  const chosen = (question.options ?? []).filter(({ value }) => selected_options.includes(value));
  return [...chosen.map(({ label }) => label), custom_input?.trim() ?? ""].filter(Boolean);
}
