import { Marked, type Token, Tokenizer, type TokenizerExtension, type Tokens } from "marked";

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

/** Marks that belong to a name wherever they stand: `__init__`, `*.log`, a glob's two stars, `\\host`, `\.`. */
const LITERAL = /^(__\w+?__|\*(?=[./,)])|\*\*(?=\/(?![^*\n]*[^*\s/]\*\*))|\\\\|\\(?=[.$?^/%@:]))/;

/** Agents write paths, globs and patterns without backticks, and Markdown would take their marks for its own. */
const literalMarks: TokenizerExtension = {
  name: "literalMarks",
  level: "inline",
  tokenizer(source, tokens) {
    const [marks] = /^(\*+|_+|\\(?!\n)|\[(?=[^\]\n]{0,200}\]\((?!https?:)))/.exec(source) ?? [];
    if (!marks) return undefined;
    const before = tokens.slice(-3).map(({ raw }) => raw.slice(-200));
    const word = before.join("").split(/\s/).at(-1) ?? "";
    const isInPath = marks === "\\" ? /^\W*[A-Za-z]:|\\\w/.test(word) : /[\w.*][/\\]$/.test(word);
    // As in `2*3`, `x**2` and `handlers[name](request)`.
    const isOperator = /^(\*(?!\*)|\*\*\d|\[)/.test(source) && /[A-Za-z\d]$/.test(word);
    const raw = LITERAL.exec(source)?.[0] ?? (isInPath || isOperator ? marks : undefined);
    return raw === undefined ? undefined : { type: "text", raw, text: raw };
  },
};

/** GFM ends a cell at a pipe inside code, and drops the cells that a row has beyond its header. */
function wholeTable(this: Tokenizer, source: string): Tokens.Table | undefined {
  const [raw] = this.rules.block.table.exec(source) ?? [];
  // Dashes alone under a line make it a heading.
  if (!raw || !/[:|]/.test(raw.split("\n")[1] ?? "")) return undefined;
  const rows = raw.trimEnd().split("\n").map(cellsOf);
  const [header = [], rule = []] = rows;
  if (header.length !== rule.length) return Tokenizer.prototype.table.call(this, source);
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  while (header.length < width) {
    header.push(" ");
    rule.push("-");
  }
  const table = Tokenizer.prototype.table.call(this, rows.map((cells) => `|${cells.join("|")}|`).join("\n"));
  return table && { ...table, raw };
}

function cellsOf(row: string): string[] {
  const escaped = row.trim().replace(/(`+)[^`]+\1/g, (code) => code.replace(/\\?\|/g, "\\|"));
  return escaped.replace(/^\||(?<!\\)\|$/g, "").split(/(?<=(?:^|[^\\])(?:\\\\)*)\|/);
}

// Agents write a line break where they mean one, as people do in a chat.
const marked = new Marked({
  gfm: true,
  breaks: true,
  extensions: [chineseStrong, literalMarks],
  tokenizer: { table: wholeTable },
});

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
