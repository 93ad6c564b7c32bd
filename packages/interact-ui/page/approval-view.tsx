import type { ApprovalAnswer, ApprovalRequest } from "../src/approval/shapes.js";
import { AnswerForm } from "./form/answer-form.js";
import type { View } from "./form/view.js";
import { translated } from "./language.js";

const words = translated({
  en: { approve: "Approve", deny: "Deny", approved: "You approved this.", denied: "You denied this." },
  zh: { approve: "批准", deny: "拒绝", approved: "你已批准。", denied: "你已拒绝。" },
});

export const approvalView: View<ApprovalRequest, Partial<ApprovalAnswer>> = {
  emptyDraft: () => ({}),
  toText: () => "",
  Component({ content, draft, change, send, form }) {
    const { title, description, details } = translated({ en: content, zh: content.zh ?? content });
    const decide = (approved: boolean) => () => {
      change(() => ({ approved }));
      send();
    };
    return (
      <AnswerForm
        form={form}
        submit={{ label: words.approve, run: decide(true), shortcut: false }}
        other={{ label: words.deny, run: decide(false) }}
      >
        <h2>{title}</h2>
        {description && <p class="plain-text">{description}</p>}
        {details && <pre class="details">{revealed(details)}</pre>}
        {form.answered && <p class="written">{draft.approved ? words.approved : words.denied}</p>}
      </AnswerForm>
    );
  },
};

/** Invisible and direction-changing characters could make one command look like another. */
function revealed(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
