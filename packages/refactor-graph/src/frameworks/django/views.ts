// What Python code offers under a name: URLs, filters and tags, and the variables of templates.
import { roleOf } from "@neurospec/core-index/syntax";
import type { Builder, Word } from "../../languages/model/builder.js";
import type { Expression } from "../../languages/model/model.js";
import { builtin, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, declareQuoted, provideTo } from "../reading.js";
import type { Source } from "./calls.js";

export const FILTER = "Django filter";
export const TAG = "Django tag";
export const VARIABLE = "variable of a Django template";
export const URL_NAME = "name of a Django URL in ";

const REGISTERS = /^@\w+\.(filter|tag|simple_tag|simple_block_tag|inclusion_tag)\b/;
const NAMESPACE = /(?:^app_name\s*=|\binclude\(\s*\(\s*urlpatterns,)\s*["']([\w.-]+)/m;
const TEMPLATE = /(?<=["'])[\w/.-]+\.html(?=["'])/g;
const RENDERS = /^(?:render|render_to_string|TemplateResponse)$/;

/** `index`, or `shop:index` in the namespace of an application. */
export function readUrlName(builder: Builder, { start, text }: Word): void {
  const parts = text.split(":");
  const name = parts.pop() ?? "";
  const word = { start: start + text.length - name.length, text: name };
  if (/^[\w.-]+$/.test(name)) builder.bare(word, { onlyFor: URL_NAME + (parts.at(-1) ?? ""), isQuoted: true });
}

export function readUrls({ builder, nodes, calls, valueAt }: Source): void {
  // With its namespace, a name is known wherever a variable for URLs keeps it, as `login_url` does.
  for (const node of nodes.filter(({ type }) => type === "assignment" || type === "keyword_argument")) {
    const kept = contentOf(node.get("right") ?? node.get("value"));
    const isForUrls = /url|view|route|pattern/i.test((node.get("left") ?? node.get("name"))?.text ?? "");
    if (kept && isForUrls && /^[\w-]+(?::[\w.-]+)+$/.test(kept.text)) readUrlName(builder, kept);
  }
  const namespace = NAMESPACE.exec(builder.text)?.[1] ?? "";
  for (const { name, positional, keywords } of calls.values()) {
    const used = /^(?:(?:\w+_)?reverse(?:_lazy)?|redirect|resolve_url)$/.test(name)
      ? contentOf(positional[0])
      : undefined;
    if (used) readUrlName(builder, used);
    const given = /^(?:re_)?path$/.test(name) ? contentOf(keywords.get("name")) : undefined;
    if (!given) continue;
    // As an alias, the name leads from a view to its links. Under the view's own name it would be renamed with it.
    const view = valueAt(positional[1]);
    declareQuoted(
      builder,
      given,
      URL_NAME + namespace,
      view.kind === "name" && view.text !== given.text ? view : undefined,
    );
  }
}

export function readLibrary({ builder, nodes, calls, nameAt }: Source): void {
  if (!builder.text.includes("Library(")) return;
  for (const decorator of nodes.filter(({ type }) => type === "decorator")) {
    const kind = REGISTERS.exec(decorator.text)?.[1];
    const declaration = nameAt(decorator.parent?.get("definition")?.get("name"))?.declaration;
    if (!kind || !declaration) continue;
    const role = kind === "filter" ? FILTER : TAG;
    const call = calls.get(decorator.items[0] ?? decorator);
    const written = call?.keywords.get("name") ?? (/^(?:filter|tag)$/.test(kind) ? call?.positional[0] : undefined);
    const given = contentOf(written);
    const keyword = nameAt(written?.parent?.get("name"));
    if (keyword) keyword.form = "label";
    const registered = { kind: "declared", declaration } as const;
    if (given && given.text !== declaration.name) declareQuoted(builder, given, role, registered);
    else if (given || !written) {
      declaration.role = role;
      declaration.decorator = undefined;
      if (given) builder.bare(given, { sameAs: registered, isQuoted: true });
    }
  }
}

/** Whether a dictionary is handed to a template, going by the call, the variable or the function that it is in. */
function isContext({ calls }: Source, dictionary: Node): boolean {
  const { parent } = dictionary;
  if (parent?.type === "assignment") return /context|^ctx$/.test(parent.get("left")?.text ?? "");
  if (parent?.type === "return_statement")
    return /^@.*inclusion_tag/.test(parent.closest("function_definition")?.parent?.text.slice(0, 80) ?? "");
  const call = calls.get(dictionary.closest("call") ?? dictionary);
  return !!call && parent?.type !== "pair" && (RENDERS.test(call.name) || call.callee === "context.update");
}

/** Provides a variable to any template, and to those that the view around a node names. */
function offer({ builder }: Source, node: Node, word: Word, value: Expression): void {
  const view = node.closest("class_definition") ?? node.closest("function_definition");
  const named = node.closest("call")?.text.match(TEMPLATE) ?? view?.text.match(TEMPLATE) ?? [];
  provideTo(builder, [...new Set(named)], word, VARIABLE, value);
}

/** A generic view offers its `model` as `object` or `object_list`, and its `form_class` as `form`. */
function readGenericView(source: Source, assignment: Node): void {
  const [attribute, view] = [assignment.get("left"), assignment.closest("class_definition", "function_definition")];
  if (!attribute || view?.type !== "class_definition" || !/View\b/.test(view.get("superclasses")?.text ?? "")) return;
  const one: Expression = { kind: "instance", of: source.valueAt(assignment.get("right")) };
  const [own] = wordsIn(view, /\bcontext_object_name\s*=\s*["'](\w+)/g);
  const isList = /List/.test(view.get("superclasses")?.text ?? "");
  const byModel = assignment.get("right")?.text.replace(/.*\./, "").toLowerCase() ?? "";
  const ofModel = ["object", byModel].map((name) => (isList ? `${name}_list` : name)).concat(own?.text ?? []);
  for (const text of attribute.text === "model" ? ofModel : ["form"])
    offer(
      source,
      assignment,
      { start: attribute.start, text },
      isList && text !== "form" ? builtin("QuerySet", one) : one,
    );
}

export function readContexts(source: Source): void {
  const { builder, nodes, valueAt } = source;
  const isTest = roleOf(builder.path) === "test";
  const mayBeRendered = (node: Node) => !isTest && node.closest("class_definition")?.get("name")?.text !== "Meta";
  for (const node of nodes) {
    const entry = node.type === "assignment" ? node.get("left") : undefined;
    if (entry?.text === "model" || entry?.text === "form_class") readGenericView(source, node);
    const key = contentOf(node.type === "pair" ? node.get("key") : entry?.get("subscript"));
    if (!key) continue;
    const isProvided = entry ? entry.get("value")?.text === "context" : !!node.parent && isContext(source, node.parent);
    if (isProvided) offer(source, node, key, valueAt(node.get(entry ? "right" : "value")));
    // In a template, `a.b` may be a key. This stands at the quote, so that the word itself remains a string.
    else if (mayBeRendered(node)) builder.name({ start: key.start - 1, text: key.text }, "label", { mayDeclare: true });
  }
}
