// What ties a controller to its routes and its views, and a view to its helpers.
import type { Builder } from "../../languages/model/builder.js";
import type { Expression } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { wordOf } from "../../languages/ruby/definitions.js";
import { LIBRARY_METHODS } from "../../languages/ruby/library.js";
import { doubtful, ifDeclared, provide, unwritten } from "../reading.js";
import { BY_TYPE, type Call, classNamed, link, RAILS, type Source, symbolsIn } from "./calls.js";

/** What has a method that views call without a receiver. */
export const HELPER = "holder of a Rails helper";
const HELPERS = /(?:^|\/)app\/helpers\//;
const VERB = /^(?:get|post|put|patch|delete|match)$/;

/** The name in `:show` or `"show"`. */
function literalIn(node: Node | undefined): string | undefined {
  return /^(?::|["'])[\w/]+["']?$/.test(node?.text ?? "") && node ? wordOf(node).text : undefined;
}

/** The controller that a call in a file of routes sets for itself and its block. */
function controllerSetBy({ callee, given, options }: Call): string | undefined {
  const [stated, first] = [literalIn(options.get("controller")), literalIn(given[0])];
  if (stated || !first || !/^(?:resources?|controller)$/.test(callee.text)) return stated;
  const isSingular = callee.text === "resource" && !first.endsWith("s");
  return isSingular ? first.replace(/(?<=[^aeiou])y$/, "ie").concat("s") : first;
}

function controllerAt(builder: Builder, around: Call[], name: string): Expression {
  const modules = around.flatMap(
    ({ callee, given, options }) =>
      literalIn(options.get("module") ?? (callee.text === "namespace" ? given[0] : undefined)) ?? [],
  );
  const path = name.startsWith("/") ? name : [...modules, name].join("/");
  return { kind: "instance", of: classNamed(builder, `${path}_controller`) };
}

/** `"issues#show"`, `action: "show"`, `only: :show`, and `get "preview"` inside a resource. */
export function readRoutes(source: Source): void {
  const { builder, calls } = source;
  for (const call of calls) {
    const { node, callee, given, options } = call;
    const around = calls.filter((each) => each.node.start <= node.start && node.end <= each.node.end);
    const targets = [...given, ...options.values()].filter((each) => /^["'][\w/]+#\w+["']$/.test(each?.text ?? ""));
    for (const target of targets) {
      const [controller, action] = target ? wordsIn(target, /[\w/]+/g) : [];
      if (controller && action) link(source, action, controllerAt(builder, around, controller.text), BY_TYPE);
    }
    const controller = around.map(controllerSetBy).findLast(Boolean);
    if (!controller || targets.length > 0) continue;
    const isShort = VERB.test(callee.text) && !options.has("to") && !options.has("action");
    const action = isShort ? given[0] : options.get("action");
    const listed = callee.text.startsWith("resource") ? symbolsIn(options.get("only")) : [];
    for (const word of action && /^\w+$/.test(literalIn(action) ?? "") ? [wordOf(action)] : listed)
      link(source, word, controllerAt(builder, around, controller), BY_TYPE);
  }
}

/** The public methods of a controller are actions, and those of a module in `helpers` are offered to views. */
export function readOffered(builder: Builder): void {
  const { model, text, path } = builder;
  const hidden = text.search(/^\s*(?:private|protected)\s*$/m);
  for (const name of model.names) {
    const { declaration: method, offset } = name;
    const owner = method?.kind === "function" && method.side === "instance" ? method.scope.owner : undefined;
    if (!owner || !method) continue;
    if (HELPERS.test(path)) {
      provide(builder, { start: offset, text: method.name }, HELPER, { kind: "self", of: owner });
      if (!LIBRARY_METHODS.has(method.name)) method.role = "Rails helper";
    }
    if ((hidden < 0 || offset < hidden) && /(?<!Application|Base)Controller$/.test(owner.name))
      Object.assign(name, doubtful("an action, which routes, their helpers and views find by its name"));
  }
}

/** A call without a receiver is a helper's. A field is that of the view's controller, unless others share the view. */
export function readView({ builder, nodes, nameAt }: Source): void {
  const [, folder, file] = /(?:^|\/)app\/views\/(?:(.+)\/)?([^/]+)$/.exec(builder.path) ?? [];
  if (!file && !HELPERS.test(builder.path)) return;
  const isPartial = file?.startsWith("_");
  const controller: Expression = { kind: "instance", of: classNamed(builder, `${folder}_controller`) };
  for (const node of nodes.filter(({ type }) => type === "identifier" || type === "instance_variable")) {
    const name = nameAt(wordOf(node));
    if (name?.form !== "member" || name.receiver?.kind !== "self") continue;
    if (name.space === "field") {
      if (file && !isPartial) Object.assign(name, { receiver: controller, framework: RAILS });
      continue;
    }
    const own = { ...name };
    if (file) name.framework = RAILS;
    // In a partial, a word by itself may be a local that the caller passes.
    if (isPartial && node.field !== "method") continue;
    const helper = unwritten(builder, name.text, { form: "bare", onlyFor: HELPER });
    name.receiver = ifDeclared(own, name.receiver, helper);
  }
}
