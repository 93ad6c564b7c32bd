// The tags, blocks and directives of Svelte's markup.
import type { Word } from "../../languages/model/builder.js";
import { type Expression, UNKNOWN } from "../../languages/model/model.js";
import { elementOf } from "../../languages/model/readers.js";
import { partOf, readTagName } from "../markup/component.js";
import {
  type Attribute,
  bracketEnd,
  type Dialect,
  type Element,
  groupsIn,
  type Part,
  type Range,
  slice,
  splitCode,
} from "../markup/elements.js";
import { noteSpread } from "../markup/hazards.js";
import { ATTRIBUTE, readShorthand, SHORTHAND, type Template } from "../markup/template.js";
import { doubtful } from "../reading.js";

/** The sign and keyword of a block, and its code. */
const BLOCK = /^\{\s*(?:([#:@/](?![*/]))(else\s+if\b|\w+))?(.*)\}$/ds;
export const EVENT = "Svelte event";

const DIRECTIVE = /^(?:(\w+):)?([^|]*)/d;
/** These name a function of the script. */
const CALLS = /^(?:use|transition|in|out|animate)$/;

export const dialect: Dialect = {
  codeEnd: (text, at) => (text[at] === "{" ? bracketEnd(text, at) : undefined),
  hasCodeInTags: true,
};

/** `range` is that of what holds the parts. */
export async function readParts(template: Template, parts: Part[], range: Range): Promise<void> {
  const { builder } = template;
  const { scope } = builder;
  /** What each open block awaits. */
  const blocks: Expression[] = [];
  for (const part of parts) {
    if (part.kind === "element") {
      await readElement(template, part);
      continue;
    }
    const [sign, keyword, code = part] = groupsIn(part, BLOCK);
    const rest = { start: part.start, end: range.end };
    if (sign?.text === "#") blocks.push(await openBlock(template, keyword?.text, code, rest));
    else if (sign?.text === "/") blocks.pop() && template.close(part.start);
    else if (sign?.text === ":" && blocks.length > 0) {
      template.close(part.start);
      template.open(rest);
      if (keyword?.text === "then") await template.declare(code, blocks.slice(-1));
      else await (keyword?.text === "catch" ? template.declare(code) : template.value(code));
    } else await (keyword?.text === "const" ? template.statements(code, "const ") : template.value(code));
  }
  builder.scope = scope;
}

/** Gives what the block awaits. */
async function openBlock(
  template: Template,
  keyword: string | undefined,
  code: Word,
  range: Range,
): Promise<Expression> {
  if (keyword === "snippet") {
    const [name, parameters] = groupsIn(code, /^\s*([\w$]+)[^(]*\((.*)\)\s*$/ds);
    const declaration = name && template.builder.declare(name, "function", { reach: "file" });
    if (!declaration) template.skip(code);
    template.open(range);
    await template.declare(parameters);
    return UNKNOWN;
  }
  // The last `as` is the block's, and any other is TypeScript's.
  const separator = keyword === "each" ? /\sas\s/y : keyword === "await" ? /\s(?:then|catch)\b/y : /$^/y;
  const pieces = splitCode(code, separator);
  const binding = pieces.length > 1 ? pieces.at(-1) : undefined;
  const last = pieces.at(binding ? -2 : -1) ?? code;
  const value = await template.value(slice(code, 0, last.start + last.text.length - code.start));
  const awaited: Expression = { kind: "unwrapped", of: value };
  template.open(range);
  if (keyword !== "each") await template.declare(binding, [/\sthen\b/.test(code.text) ? awaited : UNKNOWN]);
  else if (binding) {
    const [patterns, key] = splitCode(binding, /\(/y);
    await template.declare(patterns, [elementOf(value, "loop")]);
    if (key) await template.value(slice(binding, key.start - binding.start - 1));
  }
  return awaited;
}

async function readElement(template: Template, element: Element): Promise<void> {
  const { builder } = template;
  const { name, closing, attributes, children } = element;
  if (name.text === "script" || name.text === "style") {
    const generics = attributes.find((each) => each.name.text === "generics")?.value;
    return generics && template.skip(generics, "in the type parameters of a component");
  }
  const isNamed = /^[A-Z]|\./.test(name.text);
  if (isNamed && closing) readTagName(builder, closing);
  const component = isNamed
    ? readTagName(builder, name)
    : /^svelte:(?:component|self)$/.test(name.text)
      ? UNKNOWN
      : undefined;
  const given = attributes.filter((each) => each.name.text.startsWith("let:"));
  for (const attribute of attributes)
    if (!given.includes(attribute)) await readAttribute(template, attribute, component);
  template.open(element);
  for (const { name: key, value } of given) {
    if (value) await template.declare(slice(value, 1, -1));
    else builder.declare(slice(key, "let:".length), "variable", {}, SHORTHAND);
  }
  await readParts(template, children, element);
  template.close();
}

async function readAttribute(template: Template, { name, value }: Attribute, component: Expression | undefined) {
  const { builder } = template;
  const props = component && partOf(component, "props");
  if (name.text.startsWith("{")) {
    const [sign, code] = groupsIn(name, /^\{\s*(\.\.\.|@attach\b)?\s*(.*?)\s*\}$/ds);
    if (sign?.text === "...") noteSpread(builder, name.start, component, code);
    if (sign) return void (await template.value(code));
    if (code) readShorthand(builder, code, props, { start: name.start, around: ["=", ""] });
    return;
  }
  const [directive, key = name] = groupsIn(name, DIRECTIVE);
  const kind = directive?.text ?? "";
  if (!value && /^(?:bind|class|style)$/.test(kind)) {
    readShorthand(builder, key, kind === "bind" ? props : undefined, { start: key.start, around: ["={", "}"] });
    return;
  }
  const passedOn = !value && doubtful("the event is passed on under this name");
  if (kind === "on" && component) builder.member(key, partOf(component, "events"), { onlyFor: EVENT, ...passedOn });
  if (CALLS.test(kind)) readTagName(builder, key);
  const isProp = props && (kind === "" || kind === "bind") && key.text !== "this";
  const prop = isProp ? builder.member(key, props, { space: ATTRIBUTE }) : undefined;
  for (let at = 0; value && at < value.text.length; at++) {
    const end = dialect.codeEnd(value.text, at);
    if (!end) continue;
    await template.value(slice(value, at + 1, end - 1), prop);
    at = end - 1;
  }
}
