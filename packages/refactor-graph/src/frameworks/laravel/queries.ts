// What the calls of a query give, and the relations and scopes that their strings name.
import type { Builder, Word } from "../../languages/model/builder.js";
import type { Expression, Name } from "../../languages/model/model.js";
import { builtin, elementOf, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { handTo, ifDeclared, type Results, setResults, unwritten } from "../reading.js";
import { type Call, entriesOf, type Source } from "./calls.js";
import { OF_MODELS, RELATION } from "./models.js";

/** They give the query again, or one model. */
const GIVES_SAME =
  /^(?:query|newQuery|getQuery|(?:or)?[wW]here\w*|(?:or)?(?:[hH]as|[dD]oesntHave)(?:Morph)?|with\w*|onlyTrashed|(?:left|right|cross)?[jJ]oin\w*|(?:add)?[sS]elect\w*|(?:order|group)By\w*|having\w*|reorder|latest|oldest|inRandomOrder|distinct|take|limit|skip|offset|forPage|when|unless|tap|scopes|lockForUpdate|clone|first\w*|find(?:Or\w+)?|sole|(?:force)?[cC]reate|make|updateOrCreate|fill|forceFill|fresh|refresh|replicate|load\w*)$/;
const GIVES_LIST = /^(?:get|all|findMany|cursor|lazy\w*|(?:simple|cursor)?[pP]aginate)$/;
/** Each argument names relations. */
const LOADS = /^(?:with|withOnly|without|withCount|withExists|load|loadMissing|loadCount|loadExists)$/;
/** The first argument names a relation. */
const ABOUT_RELATION =
  /^(?:(?:or|with)?(?:[wW]here)?(?:[hH]as|[dD]oesntHave)(?:Morph)?|(?:or)?[wW]hereRelation|(?:with|load)(?:Sum|Min|Max|Avg)|relationLoaded|(?:get|set|unset)Relation|whenLoaded)$/;
/** Requests, sessions, views and redirects have these too. */
const COMMON = /^(?:has|with|without|load)$/;
const VISITS = /^(?:each|map|flatMap|filter|reject|first|contains|every|sortBy\w*|groupBy|keyBy|mapWithKeys|sum)$/;
const BY_PROPERTY = /^(?:pluck|sortBy\w*|groupBy|keyBy)$/;

/** `then` if a value is a model, a query or a relation. */
function ifModel(builder: Builder, receiver: Expression, then: Expression, otherwise: Expression): Expression {
  return ifDeclared(unwritten(builder, OF_MODELS, { receiver }), then, otherwise);
}

function parameterOf({ nameAt }: Source, closure: Node | undefined): Name["declaration"] {
  return nameAt(closure?.get("parameters")?.items[0]?.get("name")?.items[0])?.declaration;
}

/** Reads `author.posts:id,title` or `posts as total`, and gives the model at its end. */
function readPath(builder: Builder, path: Word, model: Expression, more: Partial<Name>): Expression {
  const [relations] = wordsIn(path, /^[\w.]+(?=$|:| as )/g);
  return (relations ? wordsIn(relations, /\w+/g) : []).reduce(
    (of, word): Expression => ({ kind: "unwrapped", of: builder.member(word, of, more) }),
    model,
  );
}

function readRelations(source: Source, { callee, given }: Call, model: Expression): void {
  const { builder } = source;
  const [first, second] = given;
  const isList = first?.type === "array_creation_expression";
  const mayBeOther =
    COMMON.test(callee.text) && (callee.text === "has" || !!second || (isList && /=>/.test(first.text)));
  const more = { space: "property", isQuoted: true, resolvesByName: mayBeOther ? undefined : RELATION };
  for (const { word, value } of (LOADS.test(callee.text) ? given : [first]).flatMap(entriesOf)) {
    const related = readPath(builder, word, model, more);
    if (value?.type === "array_creation_expression")
      for (const nested of entriesOf(value)) readPath(builder, nested.word, related, more);
    handTo(parameterOf(source, value ?? second), (usual) => ifModel(builder, related, related, usual));
  }
}

export function readQueries(source: Source): void {
  const { builder, calls } = source;
  const results: Results = new Map();
  for (const call of calls) {
    const { callee, given, node } = call;
    const { text, receiver } = callee;
    if (!receiver) continue;
    // `Page::query()` is called on the class.
    const isStatic = node.type === "scoped_call_expression" && receiver.kind !== "self";
    const model: Expression = isStatic ? { kind: "instance", of: receiver } : receiver;
    const result = GIVES_SAME.test(text) ? model : GIVES_LIST.test(text) ? builtin("Collection", model) : undefined;
    if (result) results.set(callee, (usual) => ifDeclared(callee, usual, ifModel(builder, receiver, result, usual)));
    const element = elementOf(receiver, "loop");
    if (LOADS.test(text) || ABOUT_RELATION.test(text)) readRelations(source, call, { kind: "unwrapped", of: model });
    else if (text === "scopes") {
      for (const { word } of entriesOf(given[0])) builder.member(word, model, { space: "method", isQuoted: true });
    } else if (/^(?:(?:or)?[wW]here(?:Not)?|when|unless|tap)$/.test(text)) {
      for (const each of given) handTo(parameterOf(source, each), (usual) => ifModel(builder, model, model, usual));
    } else if (VISITS.test(text))
      handTo(parameterOf(source, given[0]), (usual) => ifModel(builder, element, element, usual));
    const key = BY_PROPERTY.test(text) ? entriesOf(given[0])[0]?.word : undefined;
    if (key) readPath(builder, key, element, { space: "property", isQuoted: true, resolvesByName: RELATION });
    // No relation is the only member of its name while a table has such a column.
    const isColumn = node.get("object")?.text === "$table" && !text.endsWith("orphs");
    const column = isColumn ? entriesOf(given[0])[0]?.word : undefined;
    if (column) builder.name({ ...column, start: column.start - 1 }, "label", { space: "property", mayDeclare: true });
  }
  setResults(builder, results);
  for (const name of builder.model.names) {
    const isOnRequest = name.receiver?.kind === "name" && /request/i.test(name.receiver.text);
    if (name.fallbackSpace === "method" && !isOnRequest) name.resolvesByName = RELATION;
  }
}
