import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../copy-button.js";

/** Highlighting more would keep the page from answering keys. */
const MAX_HIGHLIGHTED_LENGTH = 30_000;
const DIFF_LINES: [kind: string, start: RegExp][] = [
  ["file", /^(diff |index |--- (a\/|\/dev\/null)|\+\+\+ )/],
  ["hunk", /^@@/],
  ["added", /^\+/],
  ["removed", /^-/],
];

export function CodeBlock({ code, language }: { code: string; language: string }): JSX.Element {
  const isDiff = language === "diff" || language === "patch" || (language === "" && /^@@ -\d/m.test(code));
  const [highlighted, setHighlighted] = useState<ComponentChildren>();
  useEffect(() => {
    if (isDiff || language === "" || code.length > MAX_HIGHLIGHTED_LENGTH) return;
    // The grammars are larger than the rest of the page, so the code is shown first and coloured after.
    import("./highlight.js").then(({ highlight }) => setHighlighted(highlight(code, language))).catch(() => undefined);
  }, [code, language, isDiff]);

  return (
    <div class="code">
      <div class="code-head">
        <span>{language}</span>
        <CopyButton text={code} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines must scroll by keyboard */}
      <pre tabIndex={0}>
        <code>{isDiff ? code.split("\n").map(diffLine) : (highlighted ?? code)}</code>
      </pre>
    </div>
  );
}

function diffLine(line: string): JSX.Element {
  return <span class={`line ${DIFF_LINES.find(([, start]) => start.test(line))?.[0] ?? ""}`}>{`${line}\n`}</span>;
}
