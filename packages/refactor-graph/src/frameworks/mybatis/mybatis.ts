// MyBatis runs the statement in a mapper's XML whose id is the name of a method. This file reads the Java side: which
// object each method offers to its statement. `mapper-xml` reads the XML, and `expressions` what both have inside SQL.
import { java } from "../../languages/java/java.js";
import type { Hazard } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, isMember, UNKNOWN } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Place } from "../../project/source-file.js";
import { type Annotations, annotationsIn } from "../beans/annotations.js";
import { declareProperties, isField, propertySpellings, WRITABLE } from "../beans/beans.js";
import type { Framework, Project } from "../framework.js";
import { decapitalised, derive, derivedType, looseStrings } from "../reading.js";
import { parametersOf, readPlaceholders } from "./expressions.js";
import { ALIAS, readMapper, readStatementId, STATEMENTS, type Statement } from "./mapper-xml.js";

const BY_OWN_NAME = "parameter of a statement";
/** The methods of MyBatis-Plus's `BaseMapper`. Any other is a mapper's own. */
const INHERITED =
  /^(?:exists|(?:insert|update|delete|select)(?:OrUpdate|By(?:Ids?|Map)|BatchIds|One|Count|List|Maps|Objs|(?:Maps)?Page)?)$/;
/** The full id of a statement, where a session or a nested select is given it. */
const STATEMENT_ID =
  /\b(?:(?:select(?:One|List|Map|Cursor)?|insert|update|delete)\(|select\s*=)\s*"((?:[a-z]\w*\.)+[A-Z]\w*\.\w+)"/g;
const COLLECTION = /^(?:List|Set|Collection)$|\[\]$/;

/** A single parameter is the object itself. Several, and one that is named or a collection, are the keys of a map. */
function parameterObject(method: Declaration, annotated: Map<Declaration | undefined, Annotations>): Expression {
  const { parameters = [], signature = [] } = method;
  const [only] = parameters.length === 1 ? parameters : [];
  if (only && !annotated.get(only)?.has("Param") && !COLLECTION.test(signature[0] ?? "")) return only.type ?? UNKNOWN;
  const { value, body } = derivedType(method);
  for (const parameter of parameters) {
    const annotation = annotated.get(parameter)?.get("Param");
    const [given] = annotation ? wordsIn(annotation, /"(\w+)"/g) : [];
    if (!annotation) parameter.role = BY_OWN_NAME;
    const names = annotation ? [given?.text ?? ""] : [parameter.name, ...(only ? ["list", "collection", "array"] : [])];
    const source = annotation ? { offset: annotation.start } : parameter;
    for (const name of names) derive(body, source, { kind: "variable", name, type: parameter.type });
  }
  return value;
}

function read(nodes: readonly Node[], builder: Builder): void {
  declareProperties(builder);
  const annotated = annotationsIn(nodes, builder);
  for (const id of wordsIn({ start: 0, text: builder.text }, STATEMENT_ID)) readStatementId(builder, id, UNKNOWN);
  for (const [declaration, annotations] of annotated) {
    if (!declaration) continue;
    const { kind, name, scope } = declaration;
    if (kind === "type" && !isMember(declaration)) declaration.role ??= ALIAS;
    const isColumn = isField(declaration) && annotated.get(scope.owner)?.has("TableName");
    if (
      isColumn &&
      !/\(\s*(?:value\s*=\s*)?"|exist\s*=\s*false/.test(
        (annotations.get("TableField") ?? annotations.get("TableId"))?.text ?? "",
      )
    )
      declaration.exposure = `MyBatis-Plus names a column after ${name}. Rename that too, or keep it with @TableField. JSON keys change as well.`;
    if (kind !== "function" || !has(scope.owner, "interface")) continue;
    const extendsBase = scope.owner?.bases?.some(
      (base) => base.kind === "instance" && base.of.kind === "name" && base.of.text.startsWith("BaseMapper"),
    );
    if (extendsBase && !has(declaration, "override") && !INHERITED.test(name)) declaration.role = "method of a mapper";
    const parameters = parameterObject(declaration, annotated);
    derive(scope, declaration, { kind: "variable", name: parametersOf(name), type: parameters });
    for (const sql of ["Select", "Insert", "Update", "Delete"].flatMap((each) => annotations.get(each) ?? []))
      readPlaceholders(builder, sql, { parameters, variables: new Map() });
  }
}

/** The matches of a pattern in the statements that are `wanted`, among the mappers that name a type. */
async function inStatements(
  { snapshot, model }: Project,
  type: string,
  wanted: (statement: Statement) => boolean,
  pattern: RegExp,
): Promise<Place[]> {
  const holding = await Promise.all([type, decapitalised(type)].map((word) => snapshot.filesWith(word)));
  const paths = [...new Set(holding.flat())].filter((path) => path.endsWith(".xml"));
  const found = await snapshot.map(paths, async (path) => {
    const statements = ((await model(path))?.facts[STATEMENTS] ?? []) as Statement[];
    return statements.filter(wanted).flatMap((each) =>
      wordsIn(each, pattern)
        .slice(0, 1)
        .map(({ start }) => ({ path, offset: start })),
    );
  });
  return found.flat();
}

async function hazards(declaration: Declaration, project: Project): Promise<Hazard[]> {
  const {
    name,
    role,
    scope: { owner },
  } = declaration;
  const because = (reason: string) => (place: Place) => ({ ...place, reason, risk: "high" as const });
  if (!owner?.name || !/^\w+$/.test(name)) return [];
  if (role === BY_OWN_NAME) {
    const pattern = new RegExp(`(?<=(?:[#$]\\{\\s*|="[^"]*?))\\b${name}\\b`, "g");
    const isFragment = ({ id }: Statement) => !owner.scope.declarations?.has(id);
    const places = await inStatements(project, owner.scope.owner?.name ?? "", isFragment, pattern);
    return places.map(because("MyBatis may find the parameter by this name"));
  }
  // A setter or else the field has a member for it at its own place.
  const property = propertySpellings(declaration)[0]?.(name) ?? name;
  const writes = ({ space, offset }: Declaration) => space === WRITABLE && offset === declaration.offset;
  if (!declaration.scope.declarations?.get(property)?.some(writes)) return [];
  // Whether underscores count is a setting.
  const column = property.replace(/(?<=.)\p{Lu}/gu, "_?$&");
  const selected = new RegExp(`(?<!\\bfrom\\b[sS]*)(?:\\b${column}\\b|(?<!\\()\\*)`, "gi");
  const fills = ({ result, mapped }: Statement) => result === owner.name && !mapped.includes(property);
  return (await inStatements(project, owner.name, fills, selected)).map(
    because("MyBatis fills the property from a column of its name"),
  );
}

/** `@Result(property = "name")`, `@SelectProvider(method = "name")`, and an id that is short or put together. */
function inJavaStrings(declaration: Declaration, project: Project): Promise<Hazard[]> | [] {
  if (!isMember(declaration)) return [];
  const name = propertySpellings(declaration)[0]?.(declaration.name) ?? declaration.name;
  const before =
    name !== declaration.name || isField(declaration)
      ? /\b(?:property|keyProperty)\s*=\s*"$/
      : /(?:Provider\(.*\bmethod\s*=\s*|\bselect\s*=\s*|\.(?:select(?:One|List|Map|Cursor)|insert|update|delete)\((?:\w+\s*\+\s*)?)"\.?$/;
  return looseStrings(project, name, { files: /\.java$/, before, reason: "a string that MyBatis may take for it" });
}

export const mybatis: Framework = {
  name: "MyBatis",
  language: java,
  // A mapper needs no import, so a project may show it by nothing but the root of its XML.
  signs: ["mybatis", "ibatis", "resultType", "resultMap"],
  appliesTo: () => true,
  read,
  elsewhere: {
    files: /\.xml$/,
    appliesTo: (_path, text) => /<mapper\s+namespace\b/.test(text),
    read: (_nodes, builder) => readMapper(builder),
  },
  spellings: (declaration) => (declaration.role === ALIAS ? [decapitalised] : propertySpellings(declaration)),
  hazards: async (declaration, project) => [
    ...(await hazards(declaration, project)),
    ...(await inJavaStrings(declaration, project)),
  ],
};
