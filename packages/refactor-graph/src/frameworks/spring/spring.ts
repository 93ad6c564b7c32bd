// Spring Data names the fields of an entity in the names of a repository's methods, and in JPQL.
import { java } from "../../languages/java/java.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, isMember, UNKNOWN } from "../../languages/model/model.js";
import { either, elementOf, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { annotationsIn } from "../beans/annotations.js";
import { declareProperties, FIELD, isField } from "../beans/beans.js";
import type { Framework } from "../framework.js";
import { blanked, capitalised, decapitalised } from "../reading.js";

const ENTITY = "JPA entity";
const SUBJECT = /^(?:find|read|get|query|search|stream|count|exists|delete|remove)\w*?By(?=\p{Lu})/u;
const CONNECTIVE = /(?:And|Or(?!derBy)|OrderBy|Asc|Desc)(?=\p{Lu}|$)/gu;
const OPERATOR =
  /(?:Is)?(?:Not)?(?:Equals|Between|(?:Less|Greater)Than(?:Equal)?|After|Before|Null|Like|(?:Start|End)(?:s|ing)With|Contain(?:s|ing)|In|True|False|Empty)?(?:(?:All)?Ignor(?:e|ing)Case)?$/;

/** What a repository stores: the first argument of the interface that it extends. */
function entityOf(repository: Declaration | undefined): Expression | undefined {
  const base = repository?.bases?.find(
    (each) => each.kind === "instance" && each.of.kind === "name" && each.of.text.endsWith("Repository"),
  );
  return base?.kind === "instance" ? base.arguments?.[0] : undefined;
}

/** The method would need a new name too, in all of its callers, so each of these stops a rename. */
function readDerivedQuery(builder: Builder, { name, offset }: Declaration, entity: Expression): void {
  const subject = SUBJECT.exec(name)?.[0];
  if (!subject) return;
  const doubt = {
    space: FIELD,
    isDoubtful: true,
    obstacle: "Spring Data derives a query from this name, so the method needs a new one too",
  };
  const property = (start: number, text: string, of: Expression) =>
    builder.member({ start, text: decapitalised(text) }, of, doubt);
  const criteria = { start: offset + subject.length, text: blanked(name.slice(subject.length), CONNECTIVE) };
  for (const { start, text } of wordsIn(criteria, /\S+/g)) {
    const path = text.replace(OPERATOR, "");
    // A field may end like an operator, as `checkIn` does.
    for (const whole of new Set([text, path])) property(start, whole, entity);
    // `OwnerId` may be `owner.id`.
    for (const { index } of path.matchAll(/(?<=.)\p{Lu}/gu)) {
      const head = property(start, path.slice(0, index).replace(/_$/, ""), entity);
      property(start + index, path.slice(index), either(head, elementOf(head, "loop")));
    }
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
    if (query || !entity || declaration.kind !== "function") continue;
    readDerivedQuery(builder, declaration, entity);
  }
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
    const interfaces = isField(declaration) ? await snapshot.filesWith("interface") : [];
    const parts = ["Repository", capitalised(declaration.name)];
    return interfaces.filter(
      (path) => path.endsWith(".java") && parts.every((part) => snapshot.text(path).includes(part)),
    );
  },
};
