import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./icon.js";
import { translated } from "./language.js";

const FEEDBACK_MS = 2000;

const words = translated({
  en: { copy: "Copy", copied: "Copied", failed: "Could not copy" },
  zh: { copy: "复制", copied: "已复制", failed: "无法复制" },
});

export function CopyButton({ text, label }: { text: string; label?: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setOutcome("copied"),
      () => setOutcome("failed"),
    );
  return (
    <button type="button" class="button quiet small" onClick={copy} aria-live="polite">
      <Icon name={outcome === "copied" ? "check" : "copy"} />
      {outcome ? words[outcome] : (label ?? words.copy)}
    </button>
  );
}
