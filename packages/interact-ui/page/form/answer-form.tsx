import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { translated } from "../language.js";
import { CardContext } from "./card-context.js";
import type { FormState } from "./view.js";

const words = translated({
  en: { dismiss: "Dismiss", unattended: "A new question. Click it or press Tab to answer." },
  zh: { dismiss: "忽略", unattended: "这是新的问题，点击它或按 Tab 键开始回答。" },
});
/** A click this soon after a question came up by itself was aimed at what was there before. */
const CLICK_DELAY_MS = 600;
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
  /** Goes one step back. The browser's own Back calls it while `step` is above 0. */
  onBack?(): void;
  children: ComponentChildren;
}

/** The frame of every view: its buttons, its keys and its errors. */
export function AnswerForm({ form, submit, other, complaint, step, onBack, children }: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const dismiss = useRef<HTMLButtonElement>(null);
  const lastPressed = useRef("");
  const { shortcut = true } = submit;

  const beforeEscape = useRef<EventTarget | null>(null);
  const { attended } = useContext(CardContext);
  const [cameUp] = useState(!attended);
  const [isNew, setIsNew] = useState(cameUp);
  useBrowserBack(form.open && onBack ? (step ?? 0) : 0, onBack);

  const takeFocus = () => {
    // Where there are choices, digits should tick them rather than go into the text.
    const text = body.current?.querySelector(".choice") ? undefined : body.current?.querySelector("textarea");
    if (form.open && attended) (text ?? body.current)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    takeFocus();
    scrollTo(0, 0);
  }, [step]);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".card")) takeFocus();
  }, [attended, form.failure]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsNew(false), CLICK_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Safari ends a composition before its last key arrives, and marks that key with code 229 alone.
      if (!form.open || !attended || form.sending || event.isComposing || event.keyCode === 229) return;
      const modified = event.ctrlKey || event.metaKey;
      if (event.target === dismiss.current && !modified && /^(.|Backspace)$/u.test(event.key)) {
        // The human is still typing, so the key goes back to the text. A space would have pressed the button.
        const text = body.current?.querySelector("textarea");
        const wasWriting = text && (beforeEscape.current ?? text) === text;
        (wasWriting ? text : body.current)?.focus();
        if (wasWriting) return;
      }
      if (event.repeat) return;
      const digit = /^[1-9]$/.test(event.key) && !modified && !event.altKey;
      // One stray key must not end a question, so Escape only leads to the button.
      if (event.key === "Escape") {
        if (event.target !== dismiss.current) beforeEscape.current = event.target;
        dismiss.current?.focus();
      } else if (event.key === "Enter" && modified) shortcut && submit.run();
      else if (digit && !(document.activeElement instanceof HTMLTextAreaElement))
        pressChoice(body.current, Number(event.key));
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
      {/* Its room stays, or the first click would move what it was aimed at. */}
      {form.open && cameUp && (
        <p class="hint" style={{ visibility: attended ? "hidden" : "visible" }}>
          {words.unattended}
        </p>
      )}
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
            disabled={isNew}
            class="button quiet dismiss"
            ref={dismiss}
            onClick={press({ label: words.dismiss, run: form.dismiss })}
          >
            {words.dismiss}
          </button>
          {other && (
            <button type="button" class="button" disabled={isNew} onClick={press(other)}>
              {other.label}
            </button>
          )}
          <button type="button" class="button primary" disabled={isNew} onClick={press(submit)}>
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

/** Keeps an entry in the browser's history for each step, so that its Back does not leave the page. */
function useBrowserBack(steps: number, onBack: (() => void) | undefined): void {
  const depth = (): number => history.state?.depth ?? 0;
  useLayoutEffect(() => {
    for (let next = depth() + 1; next <= steps; next++) history.pushState({ depth: next }, "");
    let last = depth();
    const onMove = () => {
      if (steps > 0 && depth() < last) onBack?.();
      last = depth();
    };
    addEventListener("popstate", onMove);
    return () => removeEventListener("popstate", onMove);
  });
}
