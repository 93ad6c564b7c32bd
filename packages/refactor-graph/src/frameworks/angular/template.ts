// The bindings, structural directives and blocks of an Angular template. Its expressions are JavaScript's, with pipes.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import { elementOf } from "../../languages/model/readers.js";
import {
  type Attribute,
  bracketEnd,
  type Element,
  groupsIn,
  interpolationEnd,
  type Part,
  parseMarkup,
  type Range,
  slice,
  splitCode,
} from "../markup/elements.js";
import { Template } from "../markup/template.js";

export const ANGULAR = "Angular";
/** The space of what a tag can bind. A component's other members are kept out of it. */
export const BINDING = "binding";

const BLOCK = /@(?:else\s+if|if|else|for|empty|switch|case|default|defer|placeholder|loading|error)\b\s*/y;
const ATTRIBUTE = /^(\[\(|[[(*#]|let-|ref-|bind-|on-|bindon-)?([^\])]*)/d;
const PIPE = /(?<!\|)\|(?!\|)\s*[\w$]+/y;
const QUERIED = { isDoubtful: true, obstacle: "a query of the component may look for this name" };

function codeEnd(text: string, at: number): number | undefined {
  const character = text[at];
  if (character === "}") return at + 1;
  // One brace starts a message with plurals, or one of its cases.
  if (character === "{")
    return (
      interpolationEnd(text, at) ??
      at + (/^\{[^{}<,]*,\s*(?:plural|select)/.exec(text.slice(at, at + 200))?.[0].length ?? 1)
    );
  if (character !== "@") return undefined;
  if (/^@let\s/.test(text.slice(at, at + 5)))
    return at + splitCode({ start: at, text: text.slice(at, at + 2000) }, /;/y)[0].text.length;
  BLOCK.lastIndex = at;
  if (!BLOCK.test(text)) return undefined;
  const afterCode = text[BLOCK.lastIndex] === "(" ? bracketEnd(text, BLOCK.lastIndex) : BLOCK.lastIndex;
  return (afterCode && text.indexOf("{", afterCode) + 1) || undefined;
}

/** Reads a template and a component's `host` bindings. What they do not declare is a member of `instance`. */
export async function readTemplate(
  builder: Builder,
  range: Range,
  instance: Expression,
  host: Attribute[] = [],
): Promise<void> {
  const template = new Template(builder, ANGULAR);
  template.open(range);
  for (const attribute of host) await readAttribute(template, attribute, undefined);
  await readParts(template, parseMarkup(builder.text, range, { codeEnd }), range);
  const { names, free } = template.finish(range);
  for (const name of free) Object.assign(name, { form: "member", receiver: instance });
  for (const name of names) if (name.receiver && builder.text.endsWith("this.", name.offset)) name.receiver = instance;
}

/** The name of a pipe is no member, and what a pipe gives is not known. */
async function readValue(template: Template, code: Word | undefined, expected?: Expression): Promise<Expression> {
  if (!code) return UNKNOWN;
  // A pipe inside brackets is read as an operator and a label, in as many characters.
  const nested = /(["'`]).*?\1|(?<!\|)\|(?!\|)\s*[\w$]+(?:\s*:)?/g;
  const [subject, ...pipes] = splitCode(code, PIPE);
  const read = ({ start, text }: Word, type?: Expression) => {
    const withoutPipes = text.replace(nested, (found, quote) =>
      quote ? found : (found.endsWith(":") ? "|" : "|0").padEnd(found.length),
    );
    return template.value({ start, text: withoutPipes }, type);
  };
  const value = await read(subject, pipes.length === 0 ? expected : undefined);
  for (const argument of pipes.flatMap((pipe) => splitCode(pipe, /:/y))) await read(argument);
  return pipes.length === 0 ? value : UNKNOWN;
}

/** The clauses of `*ngFor="let item of items; trackBy: id"`, `@for (item of items; track item.id)` and their kin. */
async function readClauses(template: Template, code: Word, range: Range): Promise<void> {
  const declarations: [Word | undefined, Expression][] = [];
  let tracked: Word | undefined;
  let previous = UNKNOWN;
  for (const [index, clause] of splitCode(code, /[;,]/y).entries()) {
    const [item, source] = groupsIn(clause, /^\s*(?:let\s+)?([\w$]+)\s+of\s(.*)$/ds);
    const [variable] = groupsIn(clause, /^\s*(?:let\s+([\w$]+))(?:\s*=\s*[\w$]+)?\s*$/d);
    const [another] = index > 0 ? groupsIn(clause, /^\s*([\w$]+)\s*=\s*\$\w+\s*$/d) : [];
    const [written = clause, alias] = groupsIn(clause, /^(.*?)(?:(?:^|\s)as\s+([\w$]+))?\s*$/ds);
    // After the first clause, a word says what the expression is for.
    const [key, keyed] = index > 0 ? groupsIn(written, /^\s*([\w$]*)\s*:?(.*)$/ds) : [undefined, written];
    if (variable ?? another) declarations.push([variable ?? another, UNKNOWN]);
    else if (key?.text === "track") tracked = keyed;
    else if (item && source) {
      const [list, name] = splitCode(source, /\sas\s/y);
      declarations.push([item, elementOf(await readValue(template, list), "loop")], [name, UNKNOWN]);
    } else {
      for (const each of keyed?.text.trim() ? splitCode(keyed, /\s(?:else|then)\s/y) : [])
        previous = await readValue(template, each);
      declarations.push([alias, index === 0 || !key?.text ? previous : UNKNOWN]);
    }
  }
  template.open(range);
  for (const [name, value] of declarations) await template.declare(name, [value]);
  await readValue(template, tracked);
}

async function readParts(template: Template, parts: Part[], { end }: Range): Promise<void> {
  const { builder } = template;
  const { scope } = builder;
  for (const part of parts) {
    const rest = { start: part.start, end };
    if (part.kind === "element") await readElement(template, part);
    else if (part.text === "}") builder.scope === scope || template.close(part.start);
    else if (part.text.startsWith("{{")) await readValue(template, slice(part, 2, -2));
    else if (part.text.startsWith("@let")) {
      const [name, value] = groupsIn(part, /^@let\s+([\w$]+)\s*=(.*)$/ds);
      await template.declare(name, [await readValue(template, value)]);
    } else {
      const [keyword, code, counted] = groupsIn(part, /^@(\w+)[^(]*\((.*)\)\s*\{$|^\{(.*),/ds);
      const hasTriggers = /^(?:defer|placeholder|loading)$/.test(keyword?.text ?? "");
      if (code && hasTriggers) template.skip(code, "in the triggers of a deferred block");
      await readValue(template, counted);
      if (code && !hasTriggers) await readClauses(template, code, rest);
      else template.open(rest);
    }
  }
  builder.scope = scope;
}

/** A selector is looked for among the components, whatever variables there are. */
function readSelector(builder: Builder, word: Word): Name {
  const scope = { ...builder.scope, declarations: undefined, isSealed: true };
  return builder.bare(word, { registry: ANGULAR, use: "call", scope });
}

async function readElement(template: Template, element: Element): Promise<void> {
  const { builder } = template;
  const { name, closing, attributes } = element;
  const { scope } = builder;
  const isTemplate = name.text === "ng-template";
  const structural = attributes.find((each) => each.name.text.startsWith("*"))?.value;
  if (structural) await readClauses(template, structural, element);
  // The reference to a template belongs to the view around it, and its `let-` variables to its own.
  const isOuter = (each: Attribute) => isTemplate && !each.name.text.startsWith("let-");
  const component = /^(?!ng-).*-/.test(name.text) ? readSelector(builder, name) : undefined;
  if (component && closing) readSelector(builder, closing);
  for (const attribute of attributes.filter(isOuter)) await readAttribute(template, attribute, component);
  if (isTemplate) template.open(element);
  for (const attribute of attributes.filter((each) => !isOuter(each)))
    await readAttribute(template, attribute, component);
  if (!attributes.some((each) => each.name.text === "ngNonBindable"))
    await readParts(template, element.children, element);
  builder.scope = scope;
}

async function readAttribute(template: Template, { name, value }: Attribute, component: Expression | undefined) {
  const { builder } = template;
  const [prefix, key = name] = groupsIn(name, ATTRIBUTE);
  const kind = prefix?.text ?? "";
  if (kind === "#" || kind === "ref-") return void builder.declare(key, "variable", {}, QUERIED);
  if (kind === "let-") return void builder.declare(key, "variable");
  // A directive's selector has a prefix.
  if (/^[a-z]+[A-Z]\w*$/.test(key.text)) readSelector(builder, key);
  if (kind === "*") return;
  const bound = component && builder.member(key, component, { space: BINDING });
  if (kind === "(" || kind === "on-") await template.statements(value);
  else if (kind) await readValue(template, value, bound);
  else
    for (const { index, 0: code } of value?.text.matchAll(/\{\{.*?\}\}/gs) ?? [])
      await readValue(template, value && slice(value, index + 2, index + code.length - 2));
}
