import { Choice, Markdown, TextField } from "@neurospec/interact-ui/page";
import type { JSX } from "preact";
import { type Question, type Response, takesText } from "../src/shapes.js";
import { words } from "./words.js";

interface Props {
  question: Question;
  response: Response;
  onChange(response: Response): void;
}

export function Step({ question, response, onChange }: Props): JSX.Element {
  const { context, options = [], multi_select: multiple } = question;
  const selected = response.selected_options;
  const select = (values: string[]) => onChange({ ...response, selected_options: values });
  const choose = (value: string, checked: boolean) => {
    const others = multiple ? selected.filter((each) => each !== value) : [];
    select(checked ? [...others, value] : others);
  };

  return (
    <>
      <div class="asking">
        <h3 id="question">{question.question}</h3>
        {context && <Markdown text={context} />}
      </div>
      {options.length > 0 && (
        <fieldset class="choices" aria-describedby="question">
          <legend class="caption">{multiple ? words.chooseAny : words.chooseOne}</legend>
          {options.map(({ label, value, description, recommended }, index) => (
            <Choice
              key={value}
              type={multiple ? "checkbox" : "radio"}
              index={index}
              label={label}
              description={description}
              badge={recommended ? words.recommended : undefined}
              checked={selected.includes(value)}
              disabled={false}
              onChange={(checked) => choose(value, checked)}
            />
          ))}
          {/* A radio button cannot be unticked, and the human may want their own words to stand alone. */}
          {!multiple && takesText(question) && selected.length > 0 && (
            <button type="button" class="button quiet small clear" onClick={() => select([])}>
              {words.clear}
            </button>
          )}
        </fieldset>
      )}
      {takesText(question) && (
        <TextField
          label={options.length > 0 ? words.custom : words.answer}
          placeholder={options.length > 0 ? undefined : words.optional}
          value={response.custom_input ?? ""}
          readOnly={false}
          onInput={(text) => onChange({ ...response, custom_input: text })}
        />
      )}
    </>
  );
}
