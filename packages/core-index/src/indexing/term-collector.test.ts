// The collector is written for speed. Whatever it has seen before, it must give what the plain tokeniser does.
import { forEachWord, termsOfWord } from "@neurospec/base/tokens";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashKey, Postings } from "../../dist/indexing/postings.js";
import { TermCollector } from "../../dist/indexing/term-collector.js";

const collector = new TermCollector();

function expectPlainResult(text) {
  const lines = new Map();
  forEachWord(text, (word, line) => {
    for (const term of termsOfWord(word)) lines.set(term, (lines.get(term) ?? new Set()).add(line));
  });
  const { keys, postings } = collector.finish([1], collector.addText(text, [1]), ["/path"]);
  const expected = [...lines].flatMap(([term, { size }]) => (size >= 4 ? [term, `+${term}`] : term));
  expect(Buffer.from(keys).toString()).toBe(["/path", ...expected].join(" "));
  const read = new Postings(new Uint8Array(postings));
  const wrong = [...lines].filter(([term, rows]) => read.linesOf(hashKey(term)).join() !== [...rows].join());
  // Among many thousand keys, a few share a hash.
  expect(wrong.length).toBeLessThanOrEqual(lines.size / 1000);
}

test("any text gives the keys and lines of its terms", () => {
  const piece = fc.oneof(
    fc.constantFrom("\n", "\n", " ", "_", "parseHTTP", "headers", "utf8", "退款", "訂單", "é", "😀", "x".repeat(70)),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const text = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(fc.property(text, expectPlainResult), { seed: 3, numRuns: 300 });
});

test("so do texts with more words than it has room for, or remembers", () => {
  for (const first of "abc") expectPlainResult(Array.from({ length: 90_000 }, (_, n) => `${first}${n}`).join("\n"));
  expectPlainResult("a1 parseHTTP");
});
