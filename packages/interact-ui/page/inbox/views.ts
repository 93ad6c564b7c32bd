import { approvalView } from "../approval-view.js";
import type { View } from "../form/view.js";
import { messageView } from "../message/message-view.js";

type AnyView = View<unknown, unknown>;

// The host gives each view only the content of its own kind.
const views = new Map<string, AnyView | "loading" | "failed">([
  ["message", messageView as AnyView],
  ["approval", approvalView as AnyView],
]);

export function viewOf(kind: string): AnyView | "loading" | "failed" {
  return views.get(kind) ?? "loading";
}

/** Fetches the view of a kind from another package, once. */
export function loadView(kind: string, onSettled: () => void): void {
  if (views.has(kind)) return;
  views.set(kind, "loading");
  const styles = new Promise((onload) => {
    const link = { rel: "stylesheet", href: `/assets/${kind}/view.css`, onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const script: Promise<{ view: AnyView }> = import(/* @vite-ignore */ `/assets/${kind}/view.js`);
  void Promise.all([script, styles])
    .then(
      ([{ view }]) => views.set(kind, view),
      () => views.set(kind, "failed"),
    )
    .then(onSettled);
}
