// Vue. `reactivity` says what refs hold, `surface` and `options` what a component declares, `template` reads its markup,
// and `registry` knows the components that need no import. This file joins them: it decides what a name in a template means.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import { declaredIn, type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";
import { type Call, callsIn, libraryName, replace, stringIn } from "../markup/calls.js";
import {
  declared,
  declareFileComponent,
  entriesOf,
  entryOf,
  giveSurface,
  heldBy,
  literalOf,
  makeUse,
  ownMembers,
  partOf,
  readPath,
  resultOf,
} from "../markup/component.js";
import { attributeOf, bracketEnd, type Element, interpolationEnd, parseMarkup, slice } from "../markup/elements.js";
import { hazardsOf, markProps } from "../markup/hazards.js";
import { Template } from "../markup/template.js";
import { type Options, readOptions, registerComponents } from "./options.js";
import { readReactivity, unref, VUE_MODULES } from "./reactivity.js";
import { nuxtNames, readRegistrations, registered, VUE } from "./registry.js";
import { eventHazards, readEmits, readMacros } from "./surface.js";
import { readParts } from "./template.js";

const TEST_MODULES = /^(?:@vue\/test-utils|@testing-library\/vue)$/;
const MOUNTS = /^(?:mount|shallowMount|render)$/;
const USES_VUE =
  /["'](?:vue|vue-demi|pinia|@testing-library\/vue|@vue\/[\w-]+|#imports)["']|\bGlobalComponents\b|\b(?:app|Vue)\.component\(|\b(?:defineStore|withInstall)\(/;

async function read(nodes: readonly Node[], builder: Builder): Promise<void> {
  const calls = callsIn(nodes, builder);
  const exported = builder.model.root.declarations?.get("default")?.[0]?.value;
  const isFile = builder.path.endsWith(".vue");
  const plain = isFile ? literalOf(exported) : undefined;
  let own = plain && readOptions(builder, plain, nodes);
  for (const call of calls) {
    const options = definedBy(call, nodes, builder);
    if (call.expression === exported) own ??= options;
    if (libraryName(call, VUE_MODULES) === "h") readRendered(call, builder);
    if (MOUNTS.test(libraryName(call, TEST_MODULES) ?? "")) readMounted(call, builder);
    if (call.callee.text === "defineAsyncComponent") readLazy(call);
    // Component libraries give a component an `install` method, and hand it back.
    if (call.callee.text === "withInstall") replace(call.expression, call.expression.arguments[0] ?? UNKNOWN);
    if (call.callee.text === "$watch") readPath(builder, stringIn(call.nodes[0]), call.callee.receiver ?? UNKNOWN);
  }
  readReactivity(calls, builder);
  readRegistrations(calls, nodes, builder);
  if (isFile) await readFile(nodes, calls, builder, own);
}

/** Reads `defineComponent({ … })`. */
function definedBy(call: Call, nodes: readonly Node[], builder: Builder): Options | undefined {
  const isDefinition =
    /^define(?:Nuxt)?Component$/.test(libraryName(call, VUE_MODULES) ?? "") ||
    call.node.get("function")?.text === "Vue.extend";
  const literal = isDefinition ? literalOf(call.expression.arguments[0]) : undefined;
  if (!literal) return undefined;
  const options = readOptions(builder, literal, nodes);
  const component = builder.define(call.node, undefined, "type");
  giveSurface(builder, component, { props: options.props, events: options.events });
  replace(call.expression, declared(component));
  return options;
}

/** `defineAsyncComponent(() => import("./Card.vue"))` stands for that file's component. */
function readLazy({ expression }: Call): void {
  const [first] = expression.arguments;
  const loader = heldBy(entryOf(literalOf(first), "loader")) ?? first ?? UNKNOWN;
  replace(expression, { kind: "member", of: { kind: "unwrapped", of: resultOf(loader) }, name: "default" });
}

/** The keys in `h(Card, { title })` are props. */
function readRendered({ expression, nodes }: Call, builder: Builder): void {
  const [component = UNKNOWN, props] = expression.arguments;
  for (const key of stringIn(nodes[0]) ? [] : entriesOf(literalOf(props)))
    makeUse(builder, key, partOf(component, "props"));
}

/** So are those in a test's `mount(Card, { props: { title } })`. */
function readMounted({ expression }: Call, builder: Builder): void {
  const [component = UNKNOWN, options] = expression.arguments;
  const props = entryOf(literalOf(options), "props") ?? entryOf(literalOf(options), "propsData");
  for (const key of entriesOf(literalOf(heldBy(props)))) makeUse(builder, key, partOf(component, "props"));
}

async function readFile(nodes: readonly Node[], calls: Call[], builder: Builder, options: Options | undefined) {
  const { model, text, path } = builder;
  const whole = { start: 0, end: text.length };
  const blocks = parseMarkup(text, whole, { codeEnd: interpolationEnd }).filter((part) => part.kind === "element");
  const { props = options?.props ?? UNKNOWN, events = options?.events } = readMacros(calls, nodes, builder);
  const scripts = blocks.filter(({ name }) => name.text === "script");
  const setup = scripts.find((script) => attributeOf(script, "setup"))?.content;
  for (const { declaration, offset } of model.names) {
    const isInSetup = setup && setup.start <= offset && offset < setup.end;
    if (isInSetup && declaration?.scope === model.root && declaration.kind !== "type") declaration.reach = "file";
  }

  // The entries of `components` are in sight of the template alone.
  builder.scope = { kind: "block", path, ...whole, parent: model.root };
  registerComponents(builder, options?.components ?? []);
  const template = new Template(builder, VUE);
  for (const block of blocks) await readBlock(template, block);
  const { names, free } = template.finish(
    whole,
    scripts.map(({ content }) => content),
  );
  builder.scope = model.root;
  for (const name of free) {
    const isBinding = !!setup && declaredIn(model.root, name).length > 0;
    if (!isBinding)
      bindToInstance(builder, name, setup ? props : (options?.instance ?? UNKNOWN), !setup && scripts.length > 0);
  }
  const refs = new Set<Expression>(free);
  for (const name of names) if (name.receiver) name.receiver = withRefsOpened(name.receiver, refs);

  readEmits([...calls, ...callsIn(template.nodes, builder)], builder, events);
  markProps(ownMembers(builder, props));
  declareFileComponent(builder, { props, events: events ?? UNKNOWN }, nuxtNames(path));
}

/** What the script does not declare is a member of the instance, unless a build tool imports it automatically. */
function bindToInstance(builder: Builder, name: Name, instance: Expression, hasOptions: boolean): void {
  if (name.text === "$emit") return;
  if (name.isTest) {
    // A `ref="form"` that no variable takes is only a key of `$refs`, unless `setup` returns it.
    const mayBeReturned = hasOptions && /\bsetup\s*[(:]/.test(builder.text);
    Object.assign(name, mayBeReturned ? { form: "member", receiver: instance } : { form: "label" });
    return;
  }
  const isOwn = hasOptions || ownMembers(builder, instance).some((each) => each.name === name.text);
  if (!isOwn) builder.model.names.push({ ...name });
  Object.assign(name, { form: "member", receiver: instance });
}

/** A template reads the refs at the top of its script without `.value`. */
function withRefsOpened(value: Expression, refs: Set<Expression>): Expression {
  if (refs.has(value)) return unref(value);
  if (value.kind === "element") return { ...value, of: withRefsOpened(value.of, refs) };
  return value.kind === "either" ? { ...value, of: value.of.map((each) => withRefsOpened(each, refs)) } : value;
}

async function readBlock(template: Template, block: Element): Promise<void> {
  const { name, content, children } = block;
  const body = { start: content.start, text: template.builder.text.slice(content.start, content.end) };
  const generic = attributeOf(block, "generic")?.value;
  if (generic) template.skip(generic, "in the type parameters of a component");
  if (name.text === "template") {
    const language = attributeOf(block, "lang")?.value?.text ?? "html";
    if (language === "html") await readParts(template, children);
    else template.skip(body, `in a template that is written in ${language}`);
  }
  for (const { start } of name.text === "style" ? wordsIn(body, /\/\*.*?\*\/|\bv-bind\s*\(/gs) : []) {
    const { text } = template.builder;
    if (text.startsWith("/*", start)) continue;
    const open = text.indexOf("(", start);
    const code = { start: open + 1, text: text.slice(open + 1, (bracketEnd(text, open) ?? open + 1) - 1) };
    const padding = /^\s*(["']).*\1\s*$/s.test(code.text) ? code.text.search(/["']/) + 1 : 0;
    await template.value(padding ? slice(code, padding, code.text.trimEnd().length - 1) : code);
  }
}

export const vue: Framework = {
  name: VUE,
  language: javascript,
  appliesTo: (path, text) => path.endsWith(".vue") || USES_VUE.test(text),
  read,
  registered,
  hazards: async (declaration, project) => [
    ...(await hazardsOf(declaration, project, ".vue")),
    ...(await eventHazards(declaration, project)),
  ],
};
