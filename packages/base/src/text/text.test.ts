import { conceptsOf } from "@neurospec/base/concepts";
import { nearNames } from "@neurospec/base/near-names";
import { tokenize } from "@neurospec/base/tokens";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["parseHTTPHeaders", "parse_http_header"],
  ["userIDs", "USER_IDS"],
  ["認證", "认证"],
  ["ｒｅｔｒｙ", "retries"],
])("%s and %s have the same terms", (a, b) => {
  expect(tokenize(a)).toEqual(tokenize(b));
});

test("identifiers are kept whole and in parts, and CJK text in characters and pairs", () => {
  expect(tokenize("utf8Decode(退款ok)")).toEqual(["utf8decod", "utf8", "utf", "decod", "退", "款", "退款", "ok"]);
});

test.each([
  ["how is the cache cleared", ["cache", "cleared"]],
  ["修复用户的认证逻辑", ["修复", "用户", "认证", "逻辑"]],
  ["safeParse", ["safeParse", "safe", "parse"]],
  ["the", ["the"]],
])("the concepts of %s", (query, expected) => {
  expect(conceptsOf(query).map(({ text }) => text)).toEqual(expected);
});

test.each([
  ["伺服器", "server", "translation"],
  ["refunds", "退款", "translation"],
  ["dir", "directory", "synonym"],
  ["auth", "credential", "related"],
])("%s can be worded as %s", (query, text, origin) => {
  expect(conceptsOf(query)[0].wordings).toContainEqual(expect.objectContaining({ text, origin }));
});

test("a text has the literal terms of each of its own concepts", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 5 }),
    fc.constantFrom("用户", "認證", "getURLs", "_", "utf8", " ", "rate limit"),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join("");
    const literal = conceptsOf(text)
      .filter(({ compound }) => !compound)
      .flatMap(({ wordings }) => wordings[0].terms);
    expect(tokenize(text)).toEqual(expect.arrayContaining(literal));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test("near names are a slip or two away, closest first", () => {
  expect(nearNames("loadUsre", ["saveUser", "loadUsers", "loadUser"])).toEqual(["loadUser", "loadUsers"]);
});
