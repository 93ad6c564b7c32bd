// Angular. `template` reads a template, whose names are members of its component. This file reads the decorators: where
// the template is, the selector by which others use the class, and which members are inputs and outputs.
import { posix } from "node:path";
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Place } from "../../project/source-file.js";
import type { Framework, Project } from "../framework.js";
import { type Call, callsIn, libraryName, optionIn, replace, stringIn, stringsIn } from "../markup/calls.js";
import { declared, entriesOf, resultOf } from "../markup/component.js";
import { ANGULAR, readTemplate } from "./template.js";

const CORE = /^@angular\/core$/;
/** Under this name a template's file finds its component. */
const HOST = "<host>";
const BINDS = /^(?:@(?:Input|Output)\b|(?:input|output|model|outputFromObservable)\b[.<(])/;
const HOOK = /^(?:On(?:Init|Changes|Destroy)|DoCheck|After(?:Content|View)(?:Init|Checked))$/;
const ALIASED = /^@\w+\(\s*["']|\balias\s*:/;

/** The offsets of a file's selectors, and of the paths of its templates. */
type Declared = [name: string, offset: number][];

function readSignals(call: Call, builder: Builder): void {
  const { expression, node, callee } = call;
  const [[given = UNKNOWN], [type] = []] = [expression.arguments, expression.typeArguments];
  const base = callee.text === "required" && callee.receiver?.kind === "name" ? callee.receiver : callee;
  const name = libraryName({ ...call, callee: base }, CORE);
  if (name === "inject") replace(expression, type ?? { kind: "instance", of: given });
  if (!/^(?:signal|computed|input|model)$/.test(name ?? "")) return;
  const value = type ?? (name === "computed" ? resultOf(given) : given);
  replace(
    expression,
    declared(builder.define(node, undefined, "function", { assignments: [{ value, at: 0, until: 0 }] })),
  );
}

/** Why the name of an input or output may be used where it is not followed. */
function obstacleTo({ name }: Declaration, members: Declaration[], isElement: boolean): string | undefined {
  const hasMember = (wanted: string) => members.some((each) => each.name === wanted);
  if (!isElement) return "it can be bound on any tag that a directive or a subclass applies to";
  if (hasMember("ngOnChanges")) return "`ngOnChanges` is told of an input by its name";
  const isPaired =
    hasMember(`${name}Change`) || (name.endsWith("Change") && hasMember(name.slice(0, -"Change".length)));
  return isPaired ? "a two-way binding needs an input and an output of like names" : undefined;
}

function readBindings(builder: Builder, type: Declaration, body: Node, options: Node | undefined, isElement: boolean) {
  const members = entriesOf(type);
  const listed = ["inputs", "outputs"]
    .flatMap((key) => stringsIn(optionIn(options, key)))
    .flatMap((each) => wordsIn(each, /^[\w$]+/g));
  for (const word of listed) builder.member(word, { kind: "self", of: type }, { isQuoted: true });
  for (const member of members) {
    const field = body.items.find((each) => each.get("name")?.start === member.offset);
    const marks = [
      member.decorator,
      field?.get("value")?.text,
      ...(field?.all("decorator") ?? []).map(({ text }) => text),
    ];
    const mark = marks.find((each) => BINDS.test(each ?? ""));
    const isBound = (mark && !ALIASED.test(mark)) || listed.some(({ text }) => text === member.name);
    const obstacle = isBound ? obstacleTo(member, members, isElement) : undefined;
    if (!isBound) member.space = "member";
    const name = obstacle && builder.model.names.find(({ declaration }) => declaration === member);
    if (name) Object.assign(name, { isDoubtful: true, obstacle });
  }
}

/** A class that implements `OnInit` has one member that Angular calls by name, and not any. */
function readLifecycle({ model }: Builder, type: Declaration): void {
  const isHook = (base: Expression) => base.kind === "instance" && base.of.kind === "name" && HOOK.test(base.of.text);
  type.bases = type.bases?.filter((base) => !isHook(base));
  for (const name of model.names) {
    const isOwn = name.declaration?.scope === type.body && name.text.startsWith("ng") && HOOK.test(name.text.slice(2));
    if (isOwn) Object.assign(name, { isDoubtful: true, obstacle: "Angular calls it by this name" });
  }
}

async function readClass({ node, nodes: [options] }: Call, builder: Builder, found: Declared): Promise<void> {
  const holder = node.parent?.type === "decorator" ? node.parent.parent : undefined;
  const written = holder?.get("declaration") ?? holder;
  const [name, body] = [written?.get("name"), written?.get("body")];
  const type = builder.model.declarations.find(({ kind, offset }) => kind === "type" && offset === name?.start);
  if (!type || !body) return;
  const instance: Expression = { kind: "self", of: type };
  readLifecycle(builder, type);
  const exported = { scope: type.scope, isExportOnly: true };
  const selector = stringIn(optionIn(options, "selector"));
  for (const word of selector ? wordsIn(selector, /(?<![\w:.="'(-])(?:\w+-[\w-]+|[a-z]+[A-Z]\w*)/g) : []) {
    builder.declare(word, "alias", { ...exported, value: declared(type) }, { isQuoted: true });
    found.push([word.text, word.start]);
  }
  readBindings(builder, type, body, options, /^\w+-[\w-]+$/.test(selector?.text ?? ""));

  const url = stringIn(optionIn(options, "templateUrl"));
  if (url) builder.declare({ start: url.start, text: HOST }, "variable", { ...exported, type: instance });
  if (url) found.push([posix.join(posix.dirname(builder.path), url.text), url.start]);
  const host = (optionIn(options, "host")?.items ?? []).flatMap((entry) => {
    const key = stringIn(entry.get("key"));
    return key ? { name: key, value: stringIn(entry.get("value")) } : [];
  });
  const source = optionIn(options, "template");
  const { start = 0, text = "" } = stringIn(source) ?? {};
  if (source && !stringIn(source)) builder.opaque(source.start + 1, source.end, "in a template that is put together");
  await readTemplate(builder, { start, end: start + text.length }, instance, host);
}

async function read(nodes: readonly Node[], builder: Builder): Promise<void> {
  const found: Declared = [];
  for (const call of callsIn(nodes, builder)) {
    if (/^(?:Component|Directive)$/.test(libraryName(call, CORE) ?? "")) await readClass(call, builder, found);
    else if (call.callee.text === "setInput") builder.member(stringIn(call.nodes[0]), UNKNOWN, { isQuoted: true });
    else readSignals(call, builder);
  }
  builder.model.facts[ANGULAR] = found;
}

async function registered({ snapshot, model }: Project, name: string, from: string): Promise<Place[]> {
  const [word, key] = name === HOST ? [posix.basename(from), from] : [name, name];
  const paths = (await snapshot.filesWith(word)).filter((path) => snapshot.text(path).includes("@angular/core"));
  const places = await snapshot.map(paths, async (path) => {
    const found = ((await model(path))?.facts[ANGULAR] ?? []) as Declared;
    return found.filter(([each]) => each === key).map(([, offset]) => ({ path, offset }));
  });
  return places.flat();
}

function readFile(_nodes: readonly Node[], builder: Builder): Promise<void> {
  const { scope, text } = builder;
  const host: Name = { kind: "name", offset: 0, text: HOST, scope, form: "bare", use: "reference", registry: ANGULAR };
  return readTemplate(builder, { start: 0, end: text.length }, host);
}

export const angular: Framework = {
  name: ANGULAR,
  language: javascript,
  signs: ["@angular/core"],
  appliesTo: (_path, text) => text.includes("@angular/core"),
  read,
  registered,
  elsewhere: {
    files: /\.html$/,
    appliesTo: (_path, text) => !/<(?:script|html)\b|\son[a-z]+="/i.test(text),
    read: readFile,
  },
};
