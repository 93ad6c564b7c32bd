import { expect, test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRefusal, checkRename, checkUses, project, SYNTAX_ONLY } from "../../../test/project.js";

const SCHEMA = `datasource db {
  provider = "sqlite"
}
model ‹Post› {
  id       Int    @id
  ‹title›    String
  ‹mood›     Mood   @default(‹CALM›)
  ‹author›   Writer @relation(fields: [‹writerId›], references: [id])
  ‹writerId› Int
  @@unique([‹title›, ‹writerId›])
}
model Writer {
  id    Int    @id
  title String
  ‹posts› ‹Post›[]
}
enum Mood {
  ‹CALM›
  @@map("moods")
}
`;
const FILES = {
  "prisma/schema.prisma": SCHEMA,
  "prisma/migrations/1/migration.sql": 'CREATE TABLE "Post" ("title" TEXT);\n',
  "db.ts": `import { PrismaClient } from "@prisma/client";
export * from "@prisma/client";
export const db = new PrismaClient().$extends({});\n`,
};
const withCode = (code: string) => ({ ...FILES, "a.ts": `import { db } from "./db";\n${code}\n` });
const QUERIES = withCode(`import { Mood, Prisma, type ‹Post› } from "./db";
export const label = (post: ‹Post›) => post.‹title› + post.‹mood›;
const recent: Prisma.‹Post›WhereInput = { OR: [{ ‹title›: { contains: "a" } }, { ‹author›: { is: { title: "b" } } }] };
export async function list(ids: number[], text: string) {
  const conditions = [];
  conditions.push({ ‹title›: text });
  const where = { AND: conditions, ...(text ? { ‹mood›: Mood.‹CALM› } : {}), ‹writerId›: 1 };
  where.‹writerId› = 2;
  const rows = await db.post.findMany({ where, include: { ‹author›: { select: { title: true } } }, distinct: ["‹title›"] });
  await db.$transaction(async (tx) => {
    await tx.post.delete({ where: { ‹title›_‹writerId›: { ‹title›: text, ‹writerId›: 1 } } });
    await tx.writer.create({ data: { title: "", ‹posts›: { create: ids.map((id) => ({ id, ‹title›: "" })) } } });
  });
  const writer = await db.writer.findFirst({ select: { _count: { select: { ‹posts›: true } } } });
  return [rows.map((row) => row.‹title› + row.‹author›.title), writer?.title, recent];
}`);

test.each(["title", "mood", "author", "writerId", "posts", "CALM"])("renames %s in the schema and in queries", (word) =>
  checkRename("other", marking(QUERIES, word), SYNTAX_ONLY),
);

test("renames a model with its accessor and its types, and leaves the migration", () => {
  const files = marking(QUERIES, "Post");
  const code = files["a.ts"]?.replace(/(?<=(?:db|tx)\.)post/g, "«post|blogEntry»") ?? "";
  return checkRename("BlogEntry", { ...files, "a.ts": code }, SYNTAX_ONLY);
});

test("a generated client is not the definition, whatever the compiler says", () =>
  checkRename(
    "other",
    marking(
      {
        ...withCode('import type { Post } from "@prisma/client";\nexport const f = (post: Post) => post.‹title›;'),
        "node_modules/@prisma/client/index.d.ts": "export type Post = { title: string };",
      },
      "title",
    ),
  ));

test("a shorthand keeps its variable", () => {
  const code = "export const add = (title: string) => db.post.create({ data: { «title|other: title» } });";
  return checkRename("other", marking(withCode(code), "title"), SYNTAX_ONLY);
});

test("what only looks like the client is no use", () => {
  const code = `const repo = { post: new Map() };\nrepo.post.findMany();
export const f = (app) => app.post("/");`;
  return checkUses(marking(withCode(code), "Post"), SYNTAX_ONLY);
});

test("of two schemas, a script means the nearest", async () => {
  const copy = (folder: string) =>
    Object.entries(marking(withCode("db.post.findMany();"))).map(([path, text]) => [`${folder}/${path}`, text]);
  const refactorer = project(Object.fromEntries([...copy("blog"), ...copy("shop")]), SYNTAX_ONLY);
  const { dependants } = await refactorer.impact({ symbol: "Post", path: "shop/prisma/schema.prisma", depth: 1 });
  expect(dependants.map(({ path }) => path)).toEqual(["shop/a.ts", "shop/prisma/schema.prisma"]);
});

test.each([
  ["raw SQL", "Post", `db.$queryRaw\`SELECT \${1} FROM "Post"\`;`],
  ["a mock", "Post", "export const prisma = { post: { findMany() {} } };"],
  ["an unknown client", "Post", "export const f = (api) => api.post.create({ data: {} });"],
  ["a row of unknown type", "title", "export const f = (row) => row.title;"],
  ["a key in a string", "title", 'export const order = "title";'],
])("%s stops a rename", (_case, word, code) =>
  checkRefusal("unverified", "Other", marking(withCode(code), word), SYNTAX_ONLY),
);

test("a rename names the column, and callees lead to the schema", async () => {
  const refactorer = project(marking(QUERIES), SYNTAX_ONLY);
  const { notes } = await refactorer.rename({ symbol: "Post.title", newName: "heading", dryRun: true });
  expect(notes.join()).toContain('Keep it with @map("title")');
  const { dependencies } = await refactorer.impact({ symbol: "list", direction: "dependencies", depth: 1 });
  expect(dependencies).toContainEqual(
    expect.objectContaining({ framework: "Prisma", uses: expect.objectContaining({ qualifiedName: "Writer" }) }),
  );
});

test("a row keeps its type through async functions that hand it on", () => {
  const code = `async function find() { return db.post.findFirst(); }\nasync function get() { return find(); }
export const f = async () => (await get()).‹title›;`;
  return checkRename("other", marking(withCode(code), "title"), SYNTAX_ONLY);
});

test("a client in a folder of an unusual name stops the rename of what is imported from it", () => {
  const files = marking(withCode('import type { Post } from "./made/client";'), "Post");
  const generator = 'generator client {\n  output = "../made"\n}\n';
  const client = { "prisma/client.prisma": generator, "made/client.ts": "export type Post = { id: number };" };
  return checkRefusal("unverified", "Entry", { ...files, ...client }, SYNTAX_ONLY);
});

test("a filter that is built up step by step is followed, in a schema with a BOM and CRLF", () => {
  const steps = "where = { ...where, ‹title›: 'a' };\n".repeat(20);
  const schema = `\uFEFF${SCHEMA.replaceAll("\n", "\r\n")}`;
  const files = {
    ...withCode(`let where = {};\n${steps}db.post.findMany({ where });`),
    "prisma/schema.prisma": schema,
  };
  return checkRename("other", marking(files, "title"), SYNTAX_ONLY);
});
