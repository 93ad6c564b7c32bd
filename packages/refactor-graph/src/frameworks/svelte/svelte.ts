// Svelte. `template` reads the markup, which sees the script's variables. This file reads what the script says to Svelte:
// its props, by `export let` or `$props()`, the variables that `$:` declares, and the runes.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, declaredIn, type Expression, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";
import { type Call, callsIn, replace, stringIn } from "../markup/calls.js";
import { assemble, declared, declareFileComponent, ownMembers, resultOf } from "../markup/component.js";
import { attributeOf, type Element, parseMarkup } from "../markup/elements.js";
import { hazardsOf, markProps } from "../markup/hazards.js";
import { ATTRIBUTE, Template } from "../markup/template.js";
import { dialect, EVENT, readParts } from "./template.js";

const SVELTE = "Svelte";
/** SvelteKit gives these files their props. */
const ROUTE = /(?:^|\/)\+[^/]+$/;
const ROUTE_PROP = { isDoubtful: true, obstacle: "SvelteKit passes this prop by its name" };

function readRunes(calls: Call[]): void {
  for (const { expression, node } of calls) {
    const rune = node.get("function")?.text;
    const [[given = UNKNOWN], [type] = []] = [expression.arguments, expression.typeArguments];
    if (rune === "$derived.by") replace(expression, type ?? resultOf(given));
    else if (/^\$(?:state(?:\.raw|\.snapshot)?|derived|bindable)$/.test(rune ?? "")) replace(expression, type ?? given);
  }
}

/** `$: total = …` declares `total` if nothing else does. */
function declareReactive(nodes: readonly Node[], builder: Builder): void {
  const { model } = builder;
  const statements = nodes[0]?.items.filter((each) => each.type === "labeled_statement" && each.text.startsWith("$:"));
  for (const statement of statements ?? []) {
    const expression = statement.get("body")?.items[0];
    const assignment = expression?.type === "parenthesized_expression" ? expression.items[0] : expression;
    const left = assignment?.type === "assignment_expression" ? assignment.get("left") : undefined;
    if (!left || !/^identifier$|_pattern$/.test(left.type)) continue;
    for (const name of model.names.filter(({ offset }) => left.start <= offset && offset < left.end)) {
      const isStore = builder.text[name.offset] === "$" || builder.text[name.offset - 1] === "$";
      if (name.form !== "bare" || isStore || declaredIn(model.root, name).length > 0) continue;
      model.names = model.names.filter((each) => each !== name);
      builder.declare(
        { start: name.offset, text: name.text },
        "variable",
        { reach: "file" },
        { shorthand: name.shorthand },
      );
    }
  }
}

/** The type that `$props()` is said to have, or else the keys that are taken from it. */
function readPropsRune({ expression, node }: Call, builder: Builder): Expression {
  const { names } = builder.model;
  const { start = 0, end = 0 } = node.parent?.get("name") ?? {};
  const bound = names.filter(({ offset }) => start <= offset && offset < end);
  const [first] = bound.toSorted((a, b) => a.offset - b.offset);
  if (node.parent?.get("type")) return first?.receiver ?? first?.declaration?.type ?? UNKNOWN;
  const keys = bound.filter(({ receiver }) => receiver === expression);
  builder.model.names = names.filter((name) => !keys.includes(name));
  // The props are taken apart at once, so nothing but an attribute names them.
  const more: Partial<Declaration> = { space: ATTRIBUTE, traits: ["enclosed"] };
  const fill = () => {
    for (const { offset, text } of keys) builder.declare({ start: offset, text }, "variable", more);
  };
  // `{ title }` declares a variable and a prop at once, as `export let` does.
  for (const name of bound) if (keys.some(({ offset }) => offset === name.offset)) name.shorthand = undefined;
  replace(expression, UNKNOWN);
  return declared(assemble(builder, [], fill));
}

/** `export let title` declares a variable and a prop at once. */
function readExportedProps(builder: Builder, instance: Element | undefined): Expression {
  const { start = 0, end = 0 } = instance?.content ?? {};
  const { root, declarations } = builder.model;
  const exported = declarations.filter(
    ({ scope, kind, reach, offset }) => scope === root && kind !== "type" && !reach && start <= offset && offset < end,
  );
  const isModule = /\bexport\b/.test(builder.text.slice(start, end));
  const fill = () => {
    for (const { offset, name, type } of isModule ? exported : [])
      builder.declare({ start: offset, text: name }, "variable", { type });
  };
  return declared(assemble(builder, [], fill));
}

/** The events of `createEventDispatcher`. Unless its type lists them, the first `dispatch("saved")` declares one. */
function readEvents(calls: Call[], builder: Builder): Expression {
  const creation = calls.find(({ callee }) => callee.text === "createEventDispatcher");
  const dispatcher = creation?.node.parent?.get("name")?.text;
  const words = calls.flatMap(({ callee, nodes }) => (callee.text === dispatcher && stringIn(nodes[0])) || []);
  const [type] = creation?.expression.typeArguments ?? [];
  const first = type ? [] : words.filter((word) => word === words.find(({ text }) => text === word.text));
  const fill = () => {
    for (const word of first) builder.declare(word, "variable", {}, { isQuoted: true });
  };
  const events = type ?? declared(assemble(builder, [], fill));
  for (const event of ownMembers(builder, events)) event.role = EVENT;
  for (const word of words.filter((each) => !first.includes(each)))
    builder.member(word, events, { isQuoted: true, use: "call", framework: SVELTE });
  return events;
}

async function read(nodes: readonly Node[], builder: Builder): Promise<void> {
  const { model, path, text } = builder;
  const calls = callsIn(nodes, builder);
  readRunes(calls);
  if (!path.endsWith(".svelte")) return;
  const whole = { start: 0, end: text.length };
  const parts = parseMarkup(text, whole, dialect);
  const scripts = parts.filter((part) => part.kind === "element").filter(({ name }) => name.text === "script");
  const instance = scripts.find((script) => !attributeOf(script, "module") && !attributeOf(script, "context"));
  const rune = calls.find(({ callee }) => callee.text === "$props");
  const props = rune ? readPropsRune(rune, builder) : readExportedProps(builder, instance);
  const own = ownMembers(builder, props);
  markProps(own);
  for (const name of model.names) {
    if (ROUTE.test(path) && name.declaration && own.includes(name.declaration)) Object.assign(name, ROUTE_PROP);
    // A variable that is taken from the props is used wherever the prop is.
    const isProp = name.shorthand?.side === "value" && name.declaration?.scope === model.root;
    if (isProp && name.offset >= (rune?.node.parent?.start ?? text.length) && name.offset < (rune?.node.start ?? 0))
      name.isTied = true;
  }
  declareReactive(nodes, builder);

  const template = new Template(builder, SVELTE);
  await readParts(template, parts, whole);
  template.finish(
    whole,
    scripts.map(({ content }) => content),
  );
  // What `$cart` holds is not known, and it is no library's.
  for (const name of model.names)
    if (name.form === "bare" && /^\$./.test(name.text) && declaredIn(model.root, name).length === 0)
      name.form = "opaque";
  declareFileComponent(builder, {
    props,
    events: readEvents([...calls, ...callsIn(template.nodes, builder)], builder),
  });
}

export const svelte: Framework = {
  name: SVELTE,
  language: javascript,
  appliesTo: (path) => /\.svelte(?:\.[jt]s)?$/.test(path),
  read,
  hazards: (declaration, project) => hazardsOf(declaration, project, ".svelte"),
};
