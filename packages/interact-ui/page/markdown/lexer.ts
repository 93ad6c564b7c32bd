import { Marked, type Token, type TokenizerExtension } from "marked";

/** CommonMark does not end `**注意：**内容` where Chinese writers do, because no space follows the punctuation. */
const chineseStrong: TokenizerExtension = {
  name: "chineseStrong",
  level: "inline",
  tokenizer(source) {
    const [raw, text] = /^\*\*([^\s*](?:[^*\n]{0,500}[^\s*])?)\*\*(?!\*)/.exec(source) ?? [];
    if (!raw || !text || !/\p{Script=Han}/u.test(text)) return undefined;
    return { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) };
  },
};

// Agents write a line break where they mean one, as people do in a chat.
const marked = new Marked({ gfm: true, breaks: true, extensions: [chineseStrong] });

export function lex(markdown: string): Token[] {
  return marked.lexer(markdown);
}

/** The parser sees one entity at a time, and so never a tag. */
export function decodeEntities(text: string): string {
  return text.replace(
    /&#?\w{1,32};/g,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || entity,
  );
}
