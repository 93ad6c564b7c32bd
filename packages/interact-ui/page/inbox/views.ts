import { useLayoutEffect, useState } from "preact/hooks";
import { approvalView } from "../approval-view.js";
import type { View } from "../form/view.js";
import { messageView } from "../message/message-view.js";

type AnyView = View<unknown, unknown>;

// The host gives each view only the content of its own kind.
const views = new Map([
  ["message", messageView as AnyView],
  ["approval", approvalView as AnyView],
]);

/** The view for a kind of question. One from another package is loaded on first use. */
export function useView(kind: string): AnyView | "failed" | undefined {
  const [view, setView] = useState<AnyView | "failed" | undefined>(views.get(kind));
  useLayoutEffect(() => {
    if (!views.has(kind)) load(kind).then(setView, () => setView("failed"));
  }, [kind]);
  return view;
}

async function load(kind: string): Promise<AnyView> {
  const styles = new Promise((onload) => {
    const link = { rel: "stylesheet", href: `/assets/${kind}/view.css`, onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const [{ view }]: [{ view: AnyView }, unknown] = await Promise.all([
    import(/* @vite-ignore */ `/assets/${kind}/view.js`),
    styles,
  ]);
  views.set(kind, view);
  return view;
}
