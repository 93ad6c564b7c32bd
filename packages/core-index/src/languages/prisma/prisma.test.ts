import { outlineOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectOutline } from "../../../test/outline.js";

const TEXT = `generator client {
  provider = "prisma-client-js"
} // model Old { id Int }

/// What is bought.
model Cart {
  id    Int  @id
  type  Size @default(SMALL) // of the box
  notes Json @default("{}")
  @@index([type])
}
enum Size {
  SMALL @map("s")
  @@map("sizes")
}
`;

test("definitions", () =>
  expectOutline(
    "schema.prisma",
    TEXT,
    "struct Cart, field Cart.id, field Cart.type, field Cart.notes, enum Size, variant Size.SMALL",
  ));

test("a model has its doc, signature and lines", async () => {
  const [cart] = (await outlineOf("schema.prisma", TEXT)).definitions;
  expect(cart).toMatchObject({ doc: "What is bought.", signature: "model Cart", line: 6, endLine: 11 });
});
