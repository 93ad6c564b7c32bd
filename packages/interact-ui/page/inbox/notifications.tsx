import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Asked } from "../../src/protocol.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { withStorage } from "./drafts.js";
import { titleOf } from "./labels.js";

const MUTED_KEY = "neurospec.muted";

const words = translated({
  en: { notify: "Notify me", blocked: "The browser blocks notifications for this page", title: "A question for you" },
  zh: { notify: "新问题通知", blocked: "浏览器已禁止此页面发送通知", title: "有一个问题等你回答" },
});

function isOn(): boolean {
  return globalThis.Notification?.permission === "granted" && !withStorage((storage) => storage.getItem(MUTED_KEY));
}

/** Announces a question, if the human wants that and is looking elsewhere. */
export function notifyOf(question: Asked, onClick: () => void): void {
  if (!isOn() || document.hasFocus()) return;
  try {
    new Notification(words.title, { body: titleOf(question), tag: question.id }).onclick = () => {
      window.focus();
      onClick();
    };
  } catch {
    // Phones have the permission but not the constructor. The page's title still announces the question.
  }
}

export function NotificationSwitch(): JSX.Element | null {
  const [state, setState] = useState({ on: isOn() });
  if (!globalThis.Notification) return null;
  const toggle = async () => {
    withStorage((storage) => (state.on ? storage.setItem(MUTED_KEY, "yes") : storage.removeItem(MUTED_KEY)));
    if (!state.on) await Notification.requestPermission();
    setState({ on: isOn() });
  };
  const blocked = Notification.permission === "denied";
  return (
    <button
      type="button"
      class="button quiet small"
      aria-pressed={state.on}
      disabled={blocked}
      title={blocked ? words.blocked : undefined}
      onClick={toggle}
    >
      <Icon name="bell" />
      {words.notify}
    </button>
  );
}
