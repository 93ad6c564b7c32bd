// Prisma generates a client from its schema. This stands in for that client, which is seldom there and never the
// definition: its accessors, its types and what its queries give. `arguments` reads what the queries take.
import type { Hazard } from "../../languages/language.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, isMember, type Name, UNKNOWN } from "../../languages/model/model.js";
import { builtin } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { prisma as language } from "../../languages/prisma/prisma.js";
import { MODEL, SCHEMA } from "../../languages/prisma/schema.js";
import type { Framework, Project } from "../framework.js";
import {
  capitalised,
  decapitalised,
  doubtful,
  filesWithPart,
  ifDeclared,
  nameFinder,
  placesOf,
  type Results,
  SCRIPTS,
  setResults,
} from "../reading.js";
import { Arguments, PRISMA } from "./arguments.js";

const NAMESPACE: Expression = { kind: "namespace", name: SCHEMA };
/** The package, or a folder that the client is usually generated into. */
const CLIENT = /^@prisma\/client\b|(?:^|\/)\.prisma\/client|\bgenerated\/(?:.*\/)?(?:prisma|client)|prisma\/generated/;
/** No other common library calls these on a member that is named after a table. */
const OWN_QUERY = /^(?:find(?:Unique|First)(?:OrThrow)?|findMany|upsert|(?:create|update)Many(?:AndReturn)?)$/;
const COMMON_QUERY = /^(?:create|update|delete|deleteMany|count|aggregate|groupBy|findRaw|aggregateRaw)$/;
const GIVES_ONE = /^(?:find(?:Unique|First)\w*|create|update|upsert|delete)$/;
const GIVES_MANY = /^(?:findMany|\w+AndReturn|groupBy)$/;
const MAY_BE_CLIENT = /(?:^|\.|[a-z](?=[A-Z]))(?:db|tr?x|client|database|transaction)(?:\(\))?$/i;
/** What follows the name of a model in the names of its types. */
const TYPE_SUFFIX = `(?:${[
  "(?:Scalar)?Where(?:Unique|WithAggregates)?Input",
  "OrderBy(?:With|Relation)\\w+Input",
  "(?:Unchecked)?(?:Create|Update|Upsert)(?:Many(?:Mutation)?|(?:Nested|One|Many|OrConnect|With)\\w+)?Input",
  "(?:Find(?:Unique|First|Many)(?:OrThrow)?|(?:Create|Update|Delete)(?:Many)?|Upsert|Count|Aggregate|GroupBy|Default)?Args",
  "(?:List|Nullable)?(?:Scalar)?RelationFilter|Select(?:Scalar)?|Include|Omit|GetPayload|Delegate|ScalarFieldEnum",
].join("|")})`;
const DERIVED_TYPE = new RegExp(`^(\\w+?)${TYPE_SUFFIX}$`);

/** Leads the imports of the client to the schema, and gives the names that they bind. */
function redirectImports({ model }: Builder): Set<string> {
  const redirected = (of: Expression) => (of.kind === "module" && CLIENT.test(of.specifier) ? NAMESPACE : of);
  for (const wildcard of model.root.wildcards ?? []) wildcard.of = redirected(wildcard.of);
  for (const alias of model.declarations) if (alias.value) alias.value = redirected(alias.value);
  const imports = model.names.filter(({ receiver }) => receiver && redirected(receiver) !== receiver);
  for (const name of imports) Object.assign(name, { receiver: NAMESPACE, framework: PRISMA });
  return new Set(imports.map(({ text }) => text));
}

/** `link` means the model `Link`, or else `link`. It means neither if the project declares that member itself. */
function readAccessor(builder: Builder, word: Word, written: Name, more: Partial<Name> = {}): Expression {
  const receiver = ifDeclared(written, UNKNOWN, NAMESPACE);
  const [upper, lower] = [capitalised(word.text), word.text].map((text) =>
    builder.name({ start: word.start, text }, "key", { receiver, ...more }),
  ) as [Name, Name];
  return { kind: "instance", of: ifDeclared(upper, upper, lower) };
}

function readQueries(nodes: readonly Node[], builder: Builder, list: Arguments): void {
  const nameAt = nameFinder(builder);
  const accesses = nodes
    .filter(({ type, start, end }) => type === "member_expression" && end - start < 200)
    .map((node) => ({
      client: node.get("object")?.text.replace(/[\s?!]/g, "") ?? "",
      word: node.get("property"),
      method: node.field === "object" ? node.parent?.get("property") : undefined,
      call: node.field === "object" && node.parent?.field === "function" ? node.parent.parent : undefined,
    }));
  // Drizzle has `db.query.users.findMany`.
  const proven = accesses.filter(
    ({ client, method }) => OWN_QUERY.test(method?.text ?? "") && !/\bquery$/.test(client),
  );
  const clients = new Set(proven.map(({ client }) => client));
  const results: Results = new Map();
  for (const { client, word, method, call } of accesses) {
    const written = nameAt(word);
    if (!word || !written || !/^[a-z]/.test(word.text)) continue;
    const first = call?.get("arguments")?.items[0];
    const isQuery = [OWN_QUERY, COMMON_QUERY].some((each) => each.test(method?.text ?? ""));
    const hasOptions = first?.type === "object" && first.items.some(({ text }) => /^(?:where|data|by)\b/.test(text));
    const isClient = /prisma\w*(?:\(\))?$/i.test(client) || clients.has(client);
    const mayBeClient = isQuery && (hasOptions || MAY_BE_CLIENT.test(client));
    if (!isClient && !mayBeClient) continue;
    const isSure = isClient || (hasOptions && MAY_BE_CLIENT.test(client));
    const doubt = isSure ? {} : doubtful("it is not known to be on Prisma's client");
    const model = readAccessor(builder, word, written, doubt);
    if (!isSure || !isQuery) continue;
    list.read(first, model, "options");
    const row = GIVES_ONE.test(method?.text ?? "") ? model : undefined;
    const result = GIVES_MANY.test(method?.text ?? "") ? builtin("array", model) : row;
    if (result) results.set(nameAt(method), () => builtin("Promise", result));
  }
  setResults(builder, results);
}

/** `Prisma.LinkWhereInput` holds the name of a model, and the keys of a value of that type are its fields. */
function readTypes(nodes: readonly Node[], builder: Builder, list: Arguments, imported: Set<string>): void {
  const nameAt = nameFinder(builder);
  for (const node of nodes.filter(({ type }) => /^(?:type_|property_)?identifier$/.test(type))) {
    const isQualified = builder.text.endsWith("Prisma.", node.start);
    const text = isQualified || imported.has(node.text) ? DERIVED_TYPE.exec(node.text)?.[1] : undefined;
    const written = nameAt(node);
    if (!text || !written) continue;
    const name = builder.name({ start: node.start, text }, "member", { receiver: NAMESPACE, use: "type" });
    if (!written.declaration && !node.text.endsWith("Delegate")) written.sameAs = name;
    let holder = isQualified ? node.parent?.parent : node.parent;
    while (holder && /^(?:type_annotation|array_type|union_type)$/.test(holder.type)) holder = holder.parent;
    const value = holder?.type === "variable_declarator" ? holder.get("name") : holder;
    const isValidator = holder?.type === "type_arguments" && holder.parent?.text.startsWith("Prisma.validator");
    const typed = isValidator ? holder?.parent?.parent?.get("arguments")?.items[0] : value;
    list.read(typed, { kind: "instance", of: name }, node.text.endsWith("Args") ? "options" : "fields");
  }
}

function read(nodes: readonly Node[], builder: Builder): void {
  const list = new Arguments(nodes, builder);
  readTypes(nodes, builder, list, redirectImports(builder));
  readQueries(nodes, builder, list);
}

/** Where a name is spelled in a way that is not read: in a mock or an extension of the client, or inside another name. */
async function derivedSpellings(declaration: Declaration, { snapshot, model }: Project): Promise<Hazard[]> {
  const { name, role } = declaration;
  if (role !== MODEL && !isMember(declaration)) return [];
  const [accessor, part] = [decapitalised(name), capitalised(name)];
  const patterns = isMember(declaration)
    ? [`(?<=Without)${part}(?=Input\\b|NestedInput\\b)`, `\\b${name}(?=_\\w+\\s*:)|(?<=\\b\\w+_)${name}(?=\\w*\\s*:)`]
    : [
        `\\b${accessor}(?=\\s*:\\s*\\{\\s*(?:async\\s+)?(?:find(?:Unique|First|Many)|create|update|upsert|delete|count|\\$all))`,
        `(?<=\\b(?:model|query|result|omit)\\s*:\\s*\\{\\s*|[pP]risma\\w*\\[["'])${accessor}\\b`,
        `\\b${accessor}(?=[\\w\\s,:]*\\}\\s*=\\s*[\\w.]*[pP]risma\\w*\\s*[;\\n])`,
      ];
  const paths = (await filesWithPart(snapshot, [accessor, part], SCRIPTS)).filter((path) =>
    /prisma/i.test(snapshot.text(path)),
  );
  const places = placesOf(snapshot, paths, new RegExp(patterns.join("|"), "g"), "Prisma may make this name from it");
  const isRead = await snapshot.map(places, async ({ path, offset }) =>
    (await model(path))?.names.some((each) => each.offset === offset && each.framework && each.text === name),
  );
  return places.filter((_, index) => !isRead[index]);
}

/** The imports of a client that is generated into a folder with an unusual name, in the files that hold a name. */
async function unreadImports({ name }: Declaration, { snapshot }: Project): Promise<Hazard[]> {
  const schemas = (await snapshot.filesWith("generator")).filter((path) => path.endsWith(".prisma"));
  const outputs = schemas.flatMap((path) => snapshot.text(path).match(/(?<=\boutput\s*=\s*")[^"]+/g) ?? []);
  const folders = outputs
    .filter((output) => !CLIENT.test(output))
    .flatMap((output) => /[\w-]+(?=\/?$)/.exec(output) ?? []);
  const paths = folders.length > 0 ? (await snapshot.filesWith(name)).filter((path) => SCRIPTS.test(path)) : [];
  const imports = new RegExp(`(?<=\\bfrom\\s*["'][^"']*/)(?:${folders.join("|")})(?=["'/])`, "g");
  return placesOf(snapshot, paths, imports, "what is imported from this generated client is not followed");
}

export const prisma: Framework = {
  name: PRISMA,
  language,
  signs: ["PrismaClient"],
  appliesTo: () => false,
  read: () => {},
  elsewhere: {
    files: SCRIPTS,
    appliesTo: (_path, text) =>
      /prisma|generated\/|\.\w+\s*\.(?:find[UFM]|upsert|create|update|delete|count)/i.test(text),
    read,
  },
  spellings: ({ role }) => (role === MODEL ? [decapitalised] : []),
  async filesHiding({ name, role }, snapshot) {
    const hidden = new RegExp(role === MODEL ? `\\b${name}${TYPE_SUFFIX}\\b` : `\\b${name}_|_${name}`);
    return (await filesWithPart(snapshot, [name], SCRIPTS)).filter((path) => hidden.test(snapshot.text(path)));
  },
  hazards: async (declaration, project) => [
    ...(await derivedSpellings(declaration, project)),
    ...(await unreadImports(declaration, project)),
  ],
};
