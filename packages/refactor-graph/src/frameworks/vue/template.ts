// The tags, directives and interpolations of a Vue template.
import type { Word } from "../../languages/model/builder.js";
import { declaredIn, type Expression, has, scopesFrom, UNKNOWN } from "../../languages/model/model.js";
import { elementOf } from "../../languages/model/readers.js";
import { partOf, readTagName } from "../markup/component.js";
import { type Attribute, attributeOf, type Element, groupsIn, type Part, slice } from "../markup/elements.js";
import { noteSpread } from "../markup/hazards.js";
import { readShorthand, SHORTHAND, type Template } from "../markup/template.js";
import { camelCase, ELEMENTS, meant, pascalCase } from "./names.js";
import { unref } from "./reactivity.js";
import { VUE } from "./registry.js";

/** A directive's name or sign, and its argument. Modifiers follow. */
const DIRECTIVE = /^(?:(v-[\w-]+):?|([:.@#]))(\[.*\]|[^.]+)?/d;
const SIGNS: Record<string, string> = { ":": "v-bind", ".": "v-bind", "@": "v-on", "#": "v-slot" };
const BUILT_IN = /^v-(?:bind|on|slot|model|if|else-if|else|for|show|text|html|once|memo|cloak|pre)$/;
const LOOP = /^\s*(?:\((.*?)\)|(.*?))\s+(?:in|of)\s+(.*)$/ds;
/** The attributes by which the tables and forms of component libraries are told a field. */
const NAMES_FIELD = /^(?:prop|property|field|path|name|data-?index)$|\w-?(?:key|field)$/i;
const FIELD = { isQuoted: true, obstacle: "a component may read a field by this name" };

export async function readParts(template: Template, parts: Part[]): Promise<void> {
  for (const part of parts) {
    if (part.kind === "code") await template.value(slice(part, 2, -2));
    else if (!attributeOf(part, "v-pre")) await readElement(template, part);
  }
}

async function readElement(template: Template, element: Element): Promise<void> {
  const loop = attributeOf(element, "v-for")?.value;
  const [listed, single, source] = loop ? groupsIn(loop, LOOP) : [];
  if (loop && !source) template.skip(loop);
  const visited = unref(await template.value(source));
  template.open(element);
  await template.declare(listed ?? single, [elementOf(visited, "loop")]);
  const component = readTag(template, element);
  const isSlot = ({ name }: Attribute) => /^(?:#|v-slot\b|slot-scope$)/.test(name.text);
  for (const attribute of element.attributes) {
    const isRead = isSlot(attribute) || attribute.name.text === "v-for";
    await readAttribute(template, isRead ? { name: attribute.name } : attribute, component);
  }
  // A slot's props are for the children, and not for the other attributes.
  template.open(element);
  await template.declare(element.attributes.find(isSlot)?.value);
  await readParts(template, element.children);
  template.close();
  template.close();
}

function isInSight({ builder }: Template, text: string): boolean {
  return [...scopesFrom(builder.scope)].some((scope) => declaredIn(scope, { text, offset: 0 }).length > 0);
}

/** Gives the component, or nothing for an element of the page. */
function readTag(template: Template, element: Element): Expression | undefined {
  const { name, closing } = element;
  if (ELEMENTS.has(name.text)) return undefined;
  if (name.text !== "component") {
    if (closing) readComponentName(template, closing);
    return readComponentName(template, name);
  }
  const named = attributeOf(element, "is")?.value;
  return named ? readComponentName(template, named) : UNKNOWN;
}

function readComponentName(template: Template, word: Word): Expression {
  const [head = ""] = word.text.split(".");
  const text = [pascalCase(head), camelCase(head)].find((each) => isInSight(template, each)) ?? pascalCase(head);
  return readTagName(template.builder, word, { text, registry: VUE });
}

async function readAttribute(template: Template, attribute: Attribute, component: Expression | undefined) {
  const { builder } = template;
  const [written, sign, argument] = groupsIn(attribute.name, DIRECTIVE);
  const directive = written?.text ?? SIGNS[sign?.text ?? ""];
  if (!directive) return readPlainAttribute(template, attribute, component);
  const { value } = attribute;
  // `v-focus` is the variable `vFocus`.
  if (written && !BUILT_IN.test(directive)) builder.bare(meant(written), { registry: VUE });
  const isComputed = argument?.text.startsWith("[");
  if (argument && isComputed) await template.value(slice(argument, 1, -1));
  const key = argument && !isComputed ? meant(argument) : undefined;

  if (directive === "v-on") {
    if (component) builder.member(key, partOf(component, "events"));
    return key || isComputed ? template.statements(value) : void (await template.value(value));
  }
  if (directive === "v-bind" && !key) noteSpread(builder, attribute.name.start, component, value);
  const isShorthand = directive === "v-bind" && !value;
  if (key && isShorthand && attribute.name.text.endsWith(key.text) && !/^(?:class|style|key|ref)$/.test(key.text))
    return readShorthand(builder, key, component && partOf(component, "props"), {
      start: key.start,
      around: ['="', '"'],
    });
  if (key && isShorthand) builder.bare(key, SHORTHAND);
  const isProp =
    (directive === "v-bind" || directive === "v-model") && !/^(?:class|style|key|ref)$/.test(key?.text ?? "");
  const prop =
    component && isProp ? builder.member(key, partOf(component, "props"), isShorthand ? SHORTHAND : {}) : undefined;
  const first = builder.model.names.length;
  await template.value(value, prop);
  if (key?.text !== "class" && key?.text !== "style") return;
  // The keys there are the names of CSS.
  for (const name of builder.model.names.slice(first)) {
    if (has(name.declaration?.scope.owner, "literal")) Object.assign(name, { form: "label", declaration: undefined });
  }
}

function readPlainAttribute(template: Template, { name, value }: Attribute, component: Expression | undefined): void {
  const { builder } = template;
  if (name.text === "ref") {
    const isLookedUp = value && ['"', "'"].some((quote) => builder.text.includes(`(${quote}${value.text}${quote})`));
    // With `useTemplateRef("input")`, the variable's own name does not matter.
    if (value && !(isLookedUp && builder.text.includes("useTemplateRef")))
      builder.bare(value, { isQuoted: true, isTest: true });
  } else if (component && !/^(?:class|style|key|is)$/.test(name.text)) {
    builder.member(meant(name), partOf(component, "props"));
    if (value && NAMES_FIELD.test(name.text)) builder.member(value, UNKNOWN, FIELD);
  }
}
