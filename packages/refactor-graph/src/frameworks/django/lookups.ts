// A query names fields by keywords and strings: `filter(owner__name="a")`, `order_by("-added")`.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import { either, elementOf, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { type Call, type Source, stringsIn } from "./calls.js";

const BY_KEYWORD = /^(?:filter|exclude|a?(?:get|update)_or_create)$/;
/** Other things have methods of these names, so they count only on what looks like a query. */
const BY_KEYWORD_ON_QUERY = /^a?(?:get|create|update)$/;
const QUERY = /\.objects\b|_set\b|\.(?:filter|exclude|all)\(|query_?set/i;
const BY_STRING =
  /^(?:order_by|values|values_list|only|defer|distinct|select_related|prefetch_related|earliest|latest)$/;
const EXPRESSION = /^(?:F|Count|Sum|Avg|Min|Max|Lower|Upper|Length|Prefetch)$/;
const SHORTCUT = /^a?get_(?:object|list)_or_404$/;
const PART = /[^\W_]+(?:_[^\W_]+)*/g;

/** Each part of `owner__name__in` is a field of the one before it. */
export function readLookup(builder: Builder, path: Word, model: Expression, more: Partial<Name> = {}): void {
  if (!/^[-^=@]?\w+$/.test(path.text)) return;
  let receiver = model;
  for (const part of wordsIn(path, PART)) {
    const field = builder.member(part, receiver, { resolvesByName: true, ...more });
    // A reverse relation is declared on the other model, so what follows may be a field of any.
    receiver = either(field, elementOf(field, "loop"), UNKNOWN);
  }
}

function isQuery({ name, object }: Call): boolean {
  return !!object && (BY_KEYWORD.test(name) || (BY_KEYWORD_ON_QUERY.test(name) && QUERY.test(object.text)));
}

/** The model that a call is about. `Q` and `F` are about that of the query around them. */
function modelOf(source: Source, node: Node): Expression {
  const call = source.calls.get(node);
  if (!call || /^(?:When|Case|Subquery|Exists)$/.test(call.name)) return UNKNOWN;
  if (SHORTCUT.test(call.name)) {
    const first = source.valueAt(call.positional[0]);
    return first.kind === "name" && /^\p{Lu}/u.test(first.text)
      ? { kind: "instance", of: first }
      : elementOf(first, "loop");
  }
  if (call.name !== "Q" && !EXPRESSION.test(call.name)) return elementOf(source.valueAt(call.object), "loop");
  const around = node.closest("call");
  const { name = "" } = (around && source.calls.get(around)) ?? {};
  const isUsedThere =
    /^(?:Q|annotate|aggregate|update|get)$/.test(name) ||
    [BY_KEYWORD, BY_STRING, SHORTCUT].some((each) => each.test(name));
  if (around && isUsedThere) return modelOf(source, around);
  // The constraints and indexes in `Meta` are about its model.
  const meta = source.nameAt(node.closest("class_definition")?.get("name"))?.declaration;
  return meta?.name === "Meta" && meta.scope.owner ? { kind: "self", of: meta.scope.owner } : UNKNOWN;
}

/** A bare `-> QuerySet` says less than what the function returns. */
export function inferQuerySets({ builder }: Source): void {
  for (const declaration of builder.model.declarations) {
    const { kind, type } = declaration;
    const isBare =
      type?.kind === "instance" && type.of.kind === "name" && type.of.text === "QuerySet" && !type.arguments;
    if (kind === "function" && isBare) declaration.type = undefined;
  }
}

export function readQueries(source: Source): void {
  const { builder, calls, nameAt, valueAt } = source;
  const importsModels = /^\s*(?:from|import) .*\b(?:django|models)\b/m.test(builder.text);
  for (const [node, call] of calls) {
    const { name, object, positional, keywords } = call;
    // `@register.filter(name="a")` is no query.
    if (node.parent?.type === "decorator") continue;
    const readStrings = (nodes: (Node | undefined)[], model: Expression) => {
      for (const word of nodes.flatMap(stringsIn)) readLookup(builder, word, model, { isQuoted: true });
    };
    if (object && BY_STRING.test(name)) readStrings(positional, modelOf(source, node));
    else if (EXPRESSION.test(name)) readStrings(positional.slice(0, 1), modelOf(source, node));
    else if (name === "bulk_update") readStrings([positional[1] ?? keywords.get("fields")], modelOf(source, node));
    else if (name === "save") readStrings([keywords.get("update_fields")], valueAt(object));
    if (!isQuery(call) && name !== "Q" && !SHORTCUT.test(name)) continue;
    for (const item of node.get("arguments")?.items ?? []) {
      const word = item.type === "keyword_argument" ? item.get("name") : undefined;
      const argument = nameAt(word);
      if (!word || !argument || word.text === "defaults") continue;
      // On anything else, it may still be the parameter of a method of the project's.
      const isSurelyLookup = !object || name === "Q" || QUERY.test(object.text) || word.text.includes("__");
      if (isSurelyLookup) argument.form = "label";
      else if (!importsModels) continue;
      readLookup(builder, word, modelOf(source, node));
    }
  }
}
