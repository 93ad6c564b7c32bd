// Spring Data names the fields of an entity in the names of a repository's methods, and in JPQL.
import { java } from "../../languages/java/java.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import {
  closestScope,
  type Declaration,
  type Expression,
  isMember,
  type Name,
  UNKNOWN,
} from "../../languages/model/model.js";
import { builtin, either, elementOf, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { annotationsIn } from "../beans/annotations.js";
import { declareProperties, FIELD, isField } from "../beans/beans.js";
import type { Framework } from "../framework.js";
import { blanked, capitalised, decapitalised, derive, filesWithPart, ifDeclared, unwritten } from "../reading.js";

const ENTITY = "JPA entity";
/** A value without any field of the project's. */
const NO_ENTITY = builtin("void");
const SUBJECT = /^(?:find|read|get|query|search|stream|count|exists|delete|remove)\w*?By(?=\p{Lu})/u;
const CONNECTIVE = /(?:And|Or(?!derBy)|OrderBy|Asc|Desc)(?=\p{Lu}|$)/gu;
const OPERATOR =
  /(?:Is)?(?:Not)?(?:Equals|Between|(?:Less|Greater)Than(?:Equal)?|After|Before|Null|Like|(?:Start|End)(?:s|ing)With|Contain(?:s|ing)|In|True|False|Empty|Near|Within|Matches|(?:Matches)?Regex|Exists)?(?:(?:All)?Ignor(?:e|ing)Case)?$/;

/** What a repository stores: the first argument of the interface that it extends. */
function entityOf(repository: Declaration | undefined): Expression | undefined {
  const base = repository?.bases?.find(
    (each) => each.kind === "instance" && each.of.kind === "name" && /Repo|Dao/i.test(each.of.text),
  );
  return base?.kind === "instance" ? base.arguments?.[0] : undefined;
}

/** The name of the derived member that holds the entity of a derived query. No word can spell it. */
const entityFor = (method: string): string => `entity of ${method}`;

/** Reads the fields in the name of a derived query, where it is declared or called, so that all are renamed together. */
function readDerivedQuery(builder: Builder, { text: name, offset }: Name, entity: Expression): void {
  const subject = SUBJECT.exec(name)?.[0] ?? "";
  const property = (start: number, text: string, receiver: Expression) =>
    builder.name({ start, text: decapitalised(text) }, "member", { receiver, space: FIELD });
  const criteria = { start: offset + subject.length, text: blanked(name.slice(subject.length), CONNECTIVE) };
  for (const { start, text } of wordsIn(criteria, /\S+/g)) {
    const path = text.replace(OPERATOR, "");
    // A field may end like an operator, as `checkIn` does. Each reading counts only if none before it does.
    let rest = entity;
    for (const whole of new Set([text, path])) rest = ifDeclared(property(start, whole, rest), NO_ENTITY, rest);
    // `OwnerId` may be `owner.id`.
    for (const { index } of [...path.matchAll(/(?<=.)\p{Lu}/gu)].toReversed()) {
      const head = property(start, path.slice(0, index).replace(/_$/, ""), rest);
      const related = either(head, elementOf(head, "loop"));
      property(start + index, path.slice(index), ifDeclared(head, related, NO_ENTITY));
      rest = ifDeclared(head, NO_ENTITY, rest);
    }
  }
}

/** `findById` and its like are Spring's own, whatever the field is called. */
function isDerived({ text }: Name): boolean {
  return SUBJECT.test(text) && !/^(?:find|exists|delete|get)(?:All|Reference)?ById$/.test(text);
}

function readDerivedQueries(builder: Builder): void {
  for (const name of builder.model.names.filter((each) => each.space === "method" && isDerived(each))) {
    const { owner } = closestScope(name.scope, "type");
    const receiver = name.receiver ?? (owner ? { kind: "self", of: owner } : UNKNOWN);
    const entity = unwritten(builder, entityFor(name.text), { receiver });
    readDerivedQuery(builder, name, ifDeclared(entity, entity, ifDeclared(name, NO_ENTITY, UNKNOWN)));
  }
}

function readJpql(builder: Builder, { start, text }: Word): void {
  const query = { start, text: blanked(text, /'[^']*'/g) };
  const aliases = new Map<string, Expression>();
  const aliasAfter = ({ start: at, text: word }: Word) =>
    /^\s+(?:as\s+)?(\w+)/i.exec(text.slice(at + word.length - start))?.[1] ?? "";
  for (const word of wordsIn(query, /\b(?:from|FROM|join|JOIN|update|UPDATE)\s+(\p{Lu}\w*)/gu))
    aliases.set(aliasAfter(word), {
      kind: "instance",
      of: builder.bare(word, { onlyFor: ENTITY, use: "type", isQuoted: true }),
    });
  const paths = wordsIn(query, /(?<![\w.])[a-z]\w*(?:\.\w+)+/g);
  const isJoined = (path: Word) => /\bjoin\s+(?:fetch\s+)?$/i.test(text.slice(0, path.start - start));
  // A join gives an alias to paths that stand before it.
  for (const path of [...paths.filter(isJoined), ...paths.filter((each) => !isJoined(each))]) {
    const [alias, ...fields] = wordsIn(path, /\w+/g);
    const root = aliases.get(alias?.text ?? "") ?? UNKNOWN;
    const value = fields.reduce((of, word) => builder.member(word, of, { space: FIELD, isQuoted: true }), root);
    if (isJoined(path)) aliases.set(aliasAfter(path), either(value, elementOf(value, "loop")));
  }
}

function read(nodes: readonly Node[], builder: Builder): void {
  declareProperties(builder);
  const annotated = annotationsIn(nodes, builder);
  for (const [declaration, annotations] of annotated) {
    if (!declaration) continue;
    if (annotations.has("Entity")) declaration.role = ENTITY;
    if (!isMember(declaration)) continue;
    const ofOwner = annotated.get(declaration.scope.owner);
    const isMapped = ["Entity", "MappedSuperclass", "Embeddable"].some((each) => ofOwner?.has(each));
    const hasOwnColumn = ["Column", "JoinColumn"].some((each) => /\bname\s*=/.test(annotations.get(each)?.text ?? ""));
    if (isField(declaration) && isMapped && !hasOwnColumn)
      declaration.exposure = `JPA may name a column after ${declaration.name}. Rename that too, or keep it with @Column(name).`;
    const [query, entity] = [annotations.get("Query"), entityOf(declaration.scope.owner)];
    if (query && !/\bnativeQuery\s*=\s*true/.test(query.text)) readJpql(builder, query);
    const isAbstract = declaration.kind === "function" && builder.text[(declaration.body?.end ?? 0) - 1] === ";";
    if (!query && entity && isAbstract)
      derive(declaration.scope, declaration, { kind: "variable", name: entityFor(declaration.name), type: entity });
  }
  readDerivedQueries(builder);
  for (const word of wordsIn({ start: 0, text: builder.text }, /\bmappedBy\s*=\s*"(\w+)"/g))
    builder.member(word, inverseOf(annotated, word), { space: FIELD, isQuoted: true });
}

/** The entity at the other end of the field whose annotation holds a word. */
function inverseOf(annotated: ReturnType<typeof annotationsIn>, { start }: Word): Expression {
  const holds = (node: Node) => node.start <= start && start < node.end;
  const [field] = [...annotated].find(([, annotations]) => [...annotations.values()].some(holds)) ?? [];
  return field?.type ? either(field.type, elementOf(field.type, "loop")) : UNKNOWN;
}

export const spring: Framework = {
  name: "Spring Data",
  language: java,
  signs: ["JpaRepository", "CrudRepository", "MongoRepository", "springframework.data"],
  appliesTo: () => true,
  read,
  spellings: (declaration) => (isField(declaration) ? [capitalised] : []),
  async filesHiding(declaration, snapshot) {
    const part = capitalised(declaration.name);
    const paths = isField(declaration) ? await filesWithPart(snapshot, [part], /\.java$/) : [];
    return paths.filter((path) => new RegExp(`By\\w*${part.replaceAll("$", "\\$")}`).test(snapshot.text(path)));
  },
};
