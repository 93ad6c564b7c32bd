import { useState } from "preact/hooks";
import type { Message, MessageAnswer } from "../../src/message/shapes.js";
import { AnswerForm } from "../form/answer-form.js";
import { Choice } from "../form/choice.js";
import { TextField } from "../form/text-field.js";
import type { View } from "../form/view.js";
import { translated } from "../language.js";
import { Markdown } from "../markdown/markdown.js";
import { Attachments } from "./attachments.js";

const words = translated({
  en: {
    options: "Choose any that apply",
    answer: "Your answer",
    placeholder: "Write your answer",
    addition: "Add a note, or answer in your own words",
    send: "Send",
    empty: "There is nothing to send yet.",
    busy: "An image is still being prepared.",
  },
  zh: {
    options: "可多选",
    answer: "你的回答",
    placeholder: "输入你的回答",
    addition: "补充说明，或直接输入你的回答",
    send: "发送",
    empty: "还没有可发送的内容。",
    busy: "图片仍在处理中。",
  },
});

export const messageView: View<Message, MessageAnswer> = {
  emptyDraft: () => ({ text: "", selected: [], images: [] }),
  toText: (_message, { selected, text }) => [...selected, text].join("\n").trim(),

  Component({ content: { text, markdown, options }, draft, change, send, form }) {
    const [preparing, setPreparing] = useState(0);
    const [refusedFor, setRefusedFor] = useState<string>();
    const isEmpty = draft.text.trim() === "" && draft.selected.length + draft.images.length === 0;
    const obstacle = preparing > 0 ? words.busy : isEmpty ? words.empty : undefined;
    const tick = (option: string, checked: boolean) =>
      change((current) => ({
        ...current,
        selected: options.filter((each) => (each === option ? checked : current.selected.includes(each))),
      }));

    return (
      <AnswerForm
        form={form}
        submit={{ label: words.send, run: () => (obstacle ? setRefusedFor(obstacle) : send()) }}
        complaint={refusedFor === obstacle ? obstacle : undefined}
      >
        {markdown ? <Markdown text={text} /> : <p class="plain-text">{text}</p>}
        {options.length > 0 && (
          <fieldset class="choices">
            <legend class={form.open ? "caption" : "unseen"}>{words.options}</legend>
            {options.map((option, index) => (
              <Choice
                key={option}
                type="checkbox"
                index={index}
                label={option}
                checked={draft.selected.includes(option)}
                disabled={!form.open}
                onChange={(checked) => tick(option, checked)}
              />
            ))}
          </fieldset>
        )}
        <TextField
          label={words.answer}
          placeholder={options.length > 0 ? words.addition : words.placeholder}
          value={draft.text}
          readOnly={!form.open}
          onInput={(typed) => change((current) => ({ ...current, text: typed }))}
        />
        <Attachments
          images={draft.images}
          readOnly={!form.open}
          preparing={preparing > 0}
          onPreparing={(difference) => setPreparing((count) => count + difference)}
          change={(update) => change((current) => ({ ...current, images: update(current.images) }))}
        />
      </AnswerForm>
    );
  },
};
