import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translated } from "../language.js";
import type { FormState } from "./view.js";

const words = translated({ en: { dismiss: "Dismiss" }, zh: { dismiss: "忽略" } });
const SUBMIT_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ ↵" : "Ctrl ↵";

interface Button {
  label: string;
  run(): void;
}

interface Props {
  form: FormState;
  /** The main button. Without `shortcut: false`, Ctrl+Enter presses it. */
  submit: Button & { shortcut?: boolean };
  /** A button beside the main one. */
  other?: Button;
  /** What keeps the human from going on. */
  complaint?: string;
  /** When this changes, the focus starts again. */
  step?: number;
  children: ComponentChildren;
}

/** The frame of every view: its buttons, its keys and its errors. */
export function AnswerForm({ form, submit, other, complaint, step, children }: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const dismiss = useRef<HTMLButtonElement>(null);
  const lastPressed = useRef("");
  const { shortcut = true } = submit;

  useLayoutEffect(() => {
    // Where there are choices, digits should tick them rather than go into the text.
    const text = body.current?.querySelector(".choice") ? undefined : body.current?.querySelector("textarea");
    if (form.open) (text ?? body.current)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Safari ends a composition before its last key arrives, and marks that key with code 229 alone.
      if (!form.open || form.sending || event.isComposing || event.keyCode === 229 || event.repeat) return;
      const modified = event.ctrlKey || event.metaKey;
      const digit = /^[1-9]$/.test(event.key) && !modified && !event.altKey;
      // One stray key must not end a question, so Escape only leads to the button.
      if (event.key === "Escape") dismiss.current?.focus();
      else if (event.key === "Enter" && modified) shortcut && submit.run();
      else if (digit && !(event.target instanceof HTMLTextAreaElement)) pressChoice(body.current, Number(event.key));
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const press = (button: Button) => (event: MouseEvent) => {
    // The second half of a double click must not land on another button, or on the next question.
    if (form.sending || (event.detail > 1 && lastPressed.current !== button.label)) return;
    lastPressed.current = button.label;
    button.run();
  };
  const problem = form.failure ?? complaint;
  return (
    <>
      <div class="body" ref={body} tabIndex={-1}>
        {children}
      </div>
      {form.open && (
        <div class="actions" aria-busy={form.sending}>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <button
            type="button"
            class="button quiet dismiss"
            ref={dismiss}
            onClick={press({ label: words.dismiss, run: form.dismiss })}
          >
            {words.dismiss}
          </button>
          {other && (
            <button type="button" class="button" onClick={press(other)}>
              {other.label}
            </button>
          )}
          <button type="button" class="button primary" onClick={press(submit)}>
            {submit.label}
            {shortcut && (
              <span class="keys" aria-hidden="true">
                {SUBMIT_KEYS}
              </span>
            )}
          </button>
        </div>
      )}
    </>
  );
}

function pressChoice(body: HTMLElement | null, position: number): void {
  const input = body?.querySelectorAll<HTMLInputElement>(".choice input")[position - 1];
  input?.focus();
  input?.click();
}
