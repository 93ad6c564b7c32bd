// A Prisma schema is a list of blocks with one member on each line, so it is scanned. The grammar for it fails on an
// enum with `@@map`.
import type { Language, OutlineBuilder } from "../language.js";
import { blank, spansIn } from "../readers.js";

const NOT_CODE = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const BLOCK = /\b(model|view|type|enum)[ \t]+(\w+)\s*\{([^{}]*)\}/dg;
const MEMBER = /^[ \t]*(\w+)(?:.*\S)?/dgm;

function scan(text: string, outline: OutlineBuilder): void {
  const span = spansIn(text);
  for (const { index, 0: whole, 1: keyword, 3: body = "", indices } of text.replace(NOT_CODE, blank).matchAll(BLOCK)) {
    const [[start, end] = [0, 0], [bodyStart] = [0]] = [indices?.[2], indices?.[3]];
    const read = () => {
      for (const member of body.matchAll(MEMBER)) {
        const [from = 0, to = 0] = member.indices?.[1] ?? [];
        const node = span(bodyStart + from, bodyStart + member.index + member[0].length);
        const name = span(bodyStart + from, bodyStart + to);
        outline.define({ node, name, kind: keyword === "enum" ? "variant" : "field" });
      }
    };
    const kind = keyword === "enum" ? "enum" : "struct";
    outline.define({ node: span(index, index + whole.length), kind, name: span(start, end), signatureEnd: end, read });
  }
}

export const prisma: Language = {
  title: "Prisma",
  extensions: ["prisma"],
  scan,
  comments: { line: /^\/\/+/, block: ["/*", "*/"] },
  names: { keywords: ["model"] },
};
