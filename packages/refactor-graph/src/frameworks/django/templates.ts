// Django's template language: variables with their attributes, filters, tags and the names of URLs.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import { either, elementOf, words, wordsIn } from "../../languages/model/readers.js";
import { blanked, contentOf, ifDeclared, provided, unwritten } from "../reading.js";
import { MODEL_OF_FORM } from "./models.js";
import { FILTER, readUrlName, TAG, VARIABLE } from "./views.js";

type Variables = Map<string, Expression>;

/** A string, a filter, or a path with the `=` that makes it a keyword. */
const TOKEN = /"[^"]*"|'[^']*'|\|\s*\w+|\b[A-Za-z_][\w.]*(?:=(?!=))?/g;
const UNREAD = /\{#.*?#\}|\{%\s*(comment|verbatim)\b[\s\S]*?\{%\s*end\1\b.*?%\}/g;
/** Attributes of Django's own objects and of Python's, which a member of the project cannot claim by its name alone. */
const COMMON = new Set(
  words(`all count exists first last items keys values id pk name label value errors help_text field fields widget attrs data
  initial instance media number paginator object_list counter path method user session url size username email first_name
  last_name is_active is_staff year month day date time hour minute title lower upper tags level message choices required`),
);

function readPath(builder: Builder, path: Word, variables: Variables): Expression {
  const [root, ...attributes] = wordsIn(path, /\w+/g);
  if (!root) return UNKNOWN;
  const local = variables.get(root.text);
  if (local) builder.name(root, "label");
  // A form has the fields of its model.
  const withModel = (receiver: Expression, { text }: Word) => {
    const model = unwritten(builder, MODEL_OF_FORM, { receiver });
    const [own, ofModel] = [receiver, model].map((each) => unwritten(builder, text, { receiver: each })) as [
      Name,
      Name,
    ];
    return ifDeclared(ofModel, ifDeclared(own, either(receiver, model), model), receiver);
  };
  return attributes.reduce(
    (receiver, word) => builder.member(word, withModel(receiver, word), { resolvesByName: !COMMON.has(word.text) }),
    local ?? provided(builder, builder.bare(root, { onlyFor: VARIABLE }), builder.path.replace(/.*\btemplates\//, "")),
  );
}

/** Reads the tokens of a tag or a variable, and gives the value of each `keyword=`. The first value is under "". */
function readTokens(builder: Builder, tokens: Word[], variables: Variables): Variables {
  const values: Variables = new Map();
  let keyword = "";
  for (const token of tokens) {
    const [word = token] = wordsIn(token, /\w+/g);
    if (/^["']/.test(token.text)) continue;
    if (token.text.endsWith("=")) keyword = word.text;
    else if (token.text.startsWith("|")) {
      builder.bare(word, { onlyFor: FILTER, use: "call" });
      values.set(keyword, UNKNOWN);
    } else {
      const value = readPath(builder, token, variables);
      if (!values.has(keyword)) values.set(keyword, value);
    }
  }
  return values;
}

/** Gives the variables inside the tag, if it has an inside with variables of its own. */
function readTag(builder: Builder, [tag, ...tokens]: Word[], variables: Variables): Variables | undefined {
  if (!tag || tag.text === "load") return undefined;
  builder.bare(tag, { onlyFor: TAG, use: "call" });
  const url = tag.text === "url" ? contentOf(tokens[0]) : undefined;
  if (url) readUrlName(builder, url);

  const isLoop = tag.text === "for";
  const split = tokens.findIndex(({ text }) => text === (isLoop ? "in" : "as"));
  const [before, after] = split < 0 ? [tokens, []] : [tokens.slice(0, split), tokens.slice(split + 1)];
  const [declared, read] = isLoop ? [before, after] : [after, before];
  const values = readTokens(builder, read, variables);
  const first = values.get("") ?? UNKNOWN;
  const inner = isLoop || tag.text === "with" ? new Map(variables) : undefined;
  for (const word of declared) {
    builder.name(word, "label");
    const value = isLoop ? elementOf(first, "loop") : first;
    (inner ?? variables).set(word.text, inner && declared.length === 1 ? value : UNKNOWN);
  }
  for (const keyword of tokens.filter(({ text }) => text.endsWith("="))) {
    const text = keyword.text.slice(0, -1);
    inner?.set(text, values.get(text) ?? UNKNOWN);
    // The keyword of any other tag may be a parameter of its function.
    if (inner || /^(?:include|url)$/.test(tag.text)) builder.name({ start: keyword.start, text }, "label");
  }
  return inner;
}

export function readTemplate(builder: Builder): void {
  const outermost: Variables = new Map();
  const open: Variables[] = [];
  for (const code of wordsIn({ start: 0, text: blanked(builder.text, UNREAD) }, /\{\{.*?\}\}|\{%.*?%\}/g)) {
    const variables = open.at(-1) ?? outermost;
    const tokens = wordsIn(code, TOKEN);
    if (code.text.startsWith("{{")) readTokens(builder, tokens, variables);
    else if (/^end(?:for|with)$/.test(tokens[0]?.text ?? "")) open.pop();
    else {
      const inner = readTag(builder, tokens, variables);
      if (inner) open.push(inner);
    }
  }
}
