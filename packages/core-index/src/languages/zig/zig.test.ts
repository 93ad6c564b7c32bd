import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "src/cart.zig";
const TEXT = `const std = @import("std");
const Rate = @import("tax.zig").Rate;
pub const Cart = struct {
    size: u8 = 1,
    /// Adds up.
    pub fn total(self: Cart) u8 {
        const local = 1;
    }
};
const Size = enum { small };
const Failure = error{Empty};
var count: u8 = 0;
test "adds up" {}
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `struct Cart, field Cart.size, method Cart.total, enum Size, variant Size.small, enum Failure,
    variant Failure.Empty, variable count, function adds up`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "pub fn total(self: Cart) u8",
    startLine: 5,
    endLine: 8,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "src/tax.zig": "" },
    { imports: ["", "src/tax.zig"], symbols: { "Cart.total": "src/cart.zig:6" } },
  ));

test.each([["build.zig", "config"]])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
