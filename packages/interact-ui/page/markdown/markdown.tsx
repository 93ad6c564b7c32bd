// Tokens become elements directly. No HTML string is ever made, so nothing in a message can become markup.
import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { CardContext } from "../form/card-context.js";
import { CodeBlock } from "./code-block.js";
import { decodeEntities, lex } from "./lexer.js";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const EMBEDDED_IMAGE = /^data:image\/(png|jpeg|gif|webp);base64,/i;
const PROSE_LENGTH = 24;
/** The page's own heading is the only h1. */
const HEADINGS = ["h2", "h2", "h3", "h4", "h5", "h6"];

export function Markdown({ text }: { text: string }): JSX.Element {
  const { showsSource } = useContext(CardContext);
  return useMemo(() => {
    if (showsSource) return <pre class="details">{text}</pre>;
    try {
      return <div class="markdown">{all(lex(text))}</div>;
    } catch {
      // Thousands of nested quotes overflow the stack.
      return <p class="plain-text">{text}</p>;
    }
  }, [text, showsSource]);
}

function all(tokens: Token[]): ComponentChildren {
  return tokens.map((token) => one(token as MarkedToken));
}

function one(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "space":
      return null;
    case "def":
      // `[warning]: destructive` is a link's definition to Markdown, and a sentence to its writer.
      return <p class="plain-text">{token.raw.trim()}</p>;
    case "heading":
      return h(HEADINGS[token.depth - 1] ?? "h6", null, all(token.tokens));
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "blockquote":
    case "strong":
    case "em":
      return h(token.type, null, all(token.tokens));
    case "del":
      // One tilde is far more often a range, as in 3~5, than a deletion.
      return token.raw.startsWith("~~") ? <del>{all(token.tokens)}</del> : ["~", all(token.tokens), "~"];
    case "hr":
    case "br":
      return h(token.type, null);
    case "list":
      return list(token);
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "code":
      return <CodeBlock code={token.text} language={token.lang?.split(/[\s:,{]/)[0]?.toLowerCase() ?? ""} />;
    case "codespan":
      return <code>{token.text}</code>;
    case "table":
      return table(token);
    case "link":
      return link(decodeEntities(token.href), token.text, all(token.tokens));
    case "image":
      if (EMBEDDED_IMAGE.test(token.href)) return <img src={token.href} alt={token.text} />;
      return link(token.href, token.text || token.href, `[${token.text || token.href}]`);
    case "html":
      if (/^<br\s*\/?>$/i.test(token.text)) return <br />;
      return token.block ? <p class="plain-text">{token.text.trim()}</p> : token.text;
    case "text":
      return token.tokens ? all(token.tokens) : decodeEntities(token.text);
    case "escape":
      return token.text;
  }
}

/** The human answers by these numbers, and a list of `-` beside one of `+` is a diff, so both stay as they were written. */
function list({ ordered, start, items, raw }: Tokens.List): JSX.Element {
  const numbers = items.map((item) => Number.parseInt(item.raw, 10));
  const isNumberedByHand = ordered && new Set(numbers).size > 1;
  const children = items.map(({ task, tokens }, index) =>
    h("li", { class: task ? "task" : undefined, value: isNumberedByHand ? numbers[index] : undefined }, all(tokens)),
  );
  return ordered ? <ol start={Number(start)}>{children}</ol> : <ul data-mark={raw.trim()[0]}>{children}</ul>;
}

function link(href: string, text: string, children: ComponentChildren): ComponentChildren {
  // The page cannot open a file, but which one is meant may matter.
  if (!SAFE_LINK.test(href)) return text.includes(href) ? children : [children, ` (${href})`];
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function classOf({ align, text }: Tokens.TableCell): string {
  return [align, text.length >= PROSE_LENGTH && "prose"].filter(Boolean).join(" ");
}

function table({ header, rows }: Tokens.Table): JSX.Element {
  const row = (cells: Tokens.TableCell[]) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(cell.header ? "th" : "td", { class: classOf(cell) }, all(cell.tokens))),
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div class="table" tabIndex={0}>
      <table>
        <thead>{row(header)}</thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}
