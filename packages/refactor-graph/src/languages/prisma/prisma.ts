// Prisma's schemas. Scripts name their models through a generated client, which `frameworks/prisma` stands in for.
import type { Language } from "../language.js";
import { isMember, quotesOnly } from "../model/model.js";
import { words } from "../model/readers.js";
import { MODEL, readSchema } from "./schema.js";

const SQL = /\b(?:select\s.*\bfrom|insert\s+into|update\s.*\bset|delete\s+from|(?:inner|left)\s+join|truncate)\b/is;

export const prisma: Language = {
  id: "prisma",
  title: "Prisma",
  parsedAs: ["prisma"],
  grammar: { readers: {}, strings: /^$/, loops: [], blocks: [] },
  scan: readSchema,
  generatesCode: true,
  library: {},
  structuralTyping: "where assigned",
  async assess(target, { path, offset, span }, snapshot) {
    if (span?.kind !== "string" || path.endsWith(".prisma")) return undefined;
    const text = snapshot.text(path);
    const isWhole = quotesOnly(span, target.name);
    const mayBeKey =
      isWhole && (isMember(target) || /model\w*\W*$/i.test(text.slice(Math.max(0, offset - 20), offset)));
    // A template's text is cut at each placeholder, so its SQL may stand before this part.
    const start = Math.max(0, Math.min(span.start, text.lastIndexOf("`", offset)), offset - 2000);
    const isInSql = /(?:Raw\w*|\bsql)(?:<[^`]*>)?\(?\s*$/.test(text.slice(Math.max(0, start - 200), start));
    return mayBeKey || isInSql || SQL.test(text.slice(span.start, span.end)) ? "high" : undefined;
  },
  naming: {
    identifier: /^[A-Za-z]\w*$/,
    keywords: words(`String Boolean Int BigInt Float Decimal DateTime Json Bytes Unsupported Prisma PrismaClient async
      await break case catch class const continue debugger default delete do else enum export extends false finally for
      function if implements import in instanceof interface let new null package private protected public return static
      super switch this throw true try typeof using var void while with yield`),
    memberKeywords: words("AND OR NOT"),
    objection: ({ name, role }, newName) =>
      role === MODEL && /^[a-z]/.test(name) && /^[A-Z]/.test(newName)
        ? `starts with a capital, so the accessor and the types of ${name} would need different names`
        : undefined,
  },
};
