// What ties a controller to its routes, and to the Blade templates that it hands values to.
import type { Word } from "../../languages/model/builder.js";
import { type Expression, has, UNKNOWN } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, handTo, provided, provideTo, unwritten } from "../reading.js";
import { type Call, entriesOf, LARAVEL, type Source } from "./calls.js";

export const ACTION = "action of a Laravel controller";
const CONTROLLER = "Laravel controller";
const VARIABLE = "variable of a Blade template";
/** What Laravel's `Controller` and its usual traits have or look for. */
const OF_CONTROLLER = /^(?:__|(?:get)?[mM]iddleware$|callAction$|authorize|validate|dispatch|resource[AM])/;
const VERB = /^(?:get|post|put|patch|delete|options|any|match)$/;

export function readControllers({ builder }: Source): void {
  for (const each of builder.model.declarations) {
    if (each.kind === "type" && each.name.endsWith("Controller")) each.role = CONTROLLER;
    const isAction = each.kind === "function" && each.scope.owner?.role === CONTROLLER && !has(each, "private");
    if (isAction && !OF_CONTROLLER.test(each.name)) each.role ??= ACTION;
  }
}

/** The class in the `Route::controller(…)->group(…)` around a node. */
function groupController({ calls }: Source, { start }: Node): Expression | undefined {
  const holds = (group: Node | undefined) => !!group && group.start < start && start < group.end;
  const groups = calls.filter(
    ({ callee, node }) => callee.text === "controller" && holds(node.closest("expression_statement")),
  );
  return groups.at(-1)?.values[0];
}

export function readRoutes(source: Source): void {
  const { builder, nodes, calls } = source;
  if (!builder.text.includes("Route::") && !builder.text.includes("Controller@")) return;
  const action = { space: "method", isQuoted: true };
  for (const name of builder.model.names) if (name.isQuoted && name.space === "method") name.framework ??= LARAVEL;
  for (const string of nodes.filter((each) => /string$/.test(each.type) && /^.[\w\\]+@\w+.$/.test(each.text))) {
    const [controller, method] = wordsIn(string, /\w+/g).slice(-2);
    const of = controller && builder.bare(controller, { onlyFor: CONTROLLER, use: "type", isQuoted: true });
    if (of) builder.member(method, { kind: "instance", of }, action);
  }
  for (const { callee, given, node } of calls) {
    const word = VERB.test(callee.text) && given.length > 1 ? contentOf(given.at(-1)) : undefined;
    const of = word && /^\w+$/.test(word.text) ? groupController(source, node) : undefined;
    if (of) builder.member(word, { kind: "instance", of }, action);
  }
}

/** The variables in `['page' => $page]` and `compact('page')`. */
function variablesIn({ builder, nameAt }: Source, data: Node | undefined): [Word, Expression][] {
  const valueAt = (node: Node | undefined): Expression => {
    const name = nameAt(node?.type === "variable_name" ? node.items[0] : node?.get("name"));
    return builder.calls.find(({ callee }) => callee === name) ?? name ?? UNKNOWN;
  };
  if (data?.get("function")?.text === "compact")
    return wordsIn(data, /["'](\w+)/g).map((word) => [word, nameAt(word) ?? UNKNOWN]);
  return entriesOf(data).map(({ word, value }) => [word, valueAt(value)]);
}

export function readViews(source: Source): void {
  const { builder, calls } = source;
  const isView = ({ callee, node }: Call) => callee.text === "view" || node.text.startsWith("View::make(");
  for (const { given, node } of calls.filter(isView)) {
    const view = contentOf(given[0])?.text;
    const chained = calls.filter((each) => each.callee.text === "with" && each.node.start === node.start);
    const variables = chained.flatMap(({ given: [first], values: [, value] }) =>
      variablesIn(source, first).map(([word, own]): [Word, Expression] => [word, value ?? own]),
    );
    for (const [word, value] of [...variablesIn(source, given[1]), ...variables])
      provideTo(builder, view ? [view] : [], word, VARIABLE, value);
  }
}

/** A variable has what its own view is given. That of a partial has the types that any view is given under its name. */
export function readTemplate({ builder }: Source): void {
  const view = /(?:^|\/)views\/(.*)\.blade\.php$/.exec(builder.path)?.[1]?.replaceAll("/", ".");
  if (!view) return;
  for (const variable of builder.model.declarations) {
    const any = unwritten(builder, variable.name, { form: "bare", onlyFor: VARIABLE });
    const isGiven = variable.space === "variable" && variable.assignments?.[0]?.at === 0;
    if (isGiven) handTo(variable, () => provided(builder, any, view));
  }
  for (const name of builder.model.names) if (name.space === "function") name.framework = LARAVEL;
}
