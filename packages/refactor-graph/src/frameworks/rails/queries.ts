// What the calls of a relation give, and the associations that their symbols and keys name.
import type { Word } from "../../languages/model/builder.js";
import { type Expression, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { wordOf } from "../../languages/ruby/definitions.js";
import { handTo, ifDeclared, type Results, setResults, unwritten } from "../reading.js";
import { type Call, link, type Source, symbolsIn } from "./calls.js";
import { ASSOCIATION, OF_MODELS, OF_RECORD } from "./models.js";

const LOADS = /^(?:includes|preload|eager_load|(?:left_(?:outer_)?)?joins)$/;
/** They give a relation or an array of the same records. */
const GIVES_SAME =
  /^(?:all|where|not|or|and|missing|associated|(?:re)?order|reverse(?:_order)?|limit|offset|group|having|distinct|merge|unscoped?|none|lock|readonly|references|select|reject|sort(?:_by)?|uniq|to_a|load|page|per)$/;
const GIVES_ONE = /^(?:find(?:_(?:or_\w+_)?by\w*!?|_sole_by)?|(?:first|last|take|create)!?|sole|build|detect)$/;
const VISITS =
  /^(?:each(?:_with_index)?|find_each|map|flat_map|collect|select|reject|detect|(?:sort|group|index)_by|any\?|all\?)$/;
const BY_KEYS = /^(?:where|not|new|build|exists\?|(?:create|update|find_by|find_or_\w+_by)!?)$/;

/** Reads `:project`, `[:a, :b]` and `project: :versions`. */
function readIncluded(source: Source, node: Node | undefined, model: Expression): void {
  const related = (word: Word): Expression => ({
    kind: "call",
    callee: link(source, word, model, { ...OF_RECORD, space: "method" }),
    arguments: [],
  });
  const key = node?.type === "pair" ? node.get("key") : undefined;
  if (key?.type.endsWith("symbol")) readIncluded(source, node?.get("value"), related(wordOf(key)));
  else if (node?.type === "array" || node?.type === "hash")
    for (const item of node.items) readIncluded(source, item, model);
  else symbolsIn(node).forEach(related);
}

/** In `where(project: a)`. A key before a hash is the name of a table. */
function readKeys({ builder, nameAt }: Source, { given }: Call, receiver: Expression): void {
  for (const pair of given.filter(({ type }) => type === "pair")) {
    const [key, value] = [pair.get("key"), pair.get("value")];
    const word = key?.type.endsWith("symbol") && value && value.type !== "hash" ? wordOf(key) : undefined;
    if (word)
      builder.name(word, "key", {
        ...OF_RECORD,
        receiver,
        space: ASSOCIATION,
        scope: nameAt(word)?.scope ?? builder.scope,
      });
  }
}

export function readQueries(source: Source): void {
  const { builder, calls, nameAt } = source;
  const results: Results = new Map();
  for (const call of calls) {
    const { callee, given, node } = call;
    const { text, receiver = UNKNOWN } = callee;
    const ifRelation = (then: Expression) => (usual: Expression) =>
      ifDeclared(callee, usual, ifDeclared(unwritten(builder, OF_MODELS, { receiver }), then, usual));
    const record: Expression = { kind: "instance", of: receiver };
    const isCounted = /^(?:first|last|take)$/.test(text) && given.length > 0;
    if (GIVES_SAME.test(text) || LOADS.test(text) || isCounted) results.set(callee, ifRelation(receiver));
    else if (GIVES_ONE.test(text)) results.set(callee, ifRelation(record));
    if (VISITS.test(text))
      handTo(nameAt(node.get("block")?.get("parameters")?.items[0])?.declaration, ifRelation(record));
    // The scope of an association is about the other model.
    const isInAssociation = /^(?:has_|belongs_to)/.test(
      node.closest("lambda")?.parent?.parent?.text.slice(0, 10) ?? "",
    );
    const model = isInAssociation ? UNKNOWN : receiver;
    if (LOADS.test(text)) for (const each of given) readIncluded(source, each, model);
    else if (BY_KEYS.test(text)) readKeys(source, call, model);
  }
  setResults(builder, results);
}
