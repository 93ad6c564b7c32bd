import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "Cart.m";
const TEXT = `#import "Base.h"
NS_ASSUME_NONNULL_BEGIN
typedef NS_ENUM(NSInteger, Size) { SizeSmall };
@interface Cart : Base <Payable>
@property (copy) NSString *name API_AVAILABLE(ios(9.0));
@end
@implementation Cart (Totals)
/// Adds it.
- (void)addItem:(id)item count:(int)count {
}
@end
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `enum Size, variant Size.SizeSmall, class Cart < Base Payable, field Cart.name, impl Cart, method Cart.addItem`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "addItem")).toMatchObject({
    doc: "Adds it.",
    signature: "- (void)addItem:(id)item count:(int)count",
    startLine: 8,
    endLine: 10,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "Base.h": "@interface Base\n- (void)pay;\n@end", "plot.m": "function y = curve(x)\n  y = x;\nend" },
    {
      imports: ["Base.h"],
      symbols: { "-[Cart addItem:count:]": "Cart.m:9", "addItem:count:": "Cart.m:9", "Base.pay": "Base.h:2", y: "" },
    },
  ));

test.each([
  ["Pods/A/A.m", "generated"],
  ["CartTests.m", "test"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
