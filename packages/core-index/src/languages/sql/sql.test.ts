import { outlineOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "db/schema.sql";
const TEXT = `\\ir types.sql
-- What is bought.
CREATE TABLE IF NOT EXISTS shop."carts" (
  id int, -- create table no (a int);
  \`size\` numeric(4, 2) DEFAULT 'it''s, a',
  key text,
  PRIMARY KEY (id), KEY by_size (size)
);
ALTER TABLE carts ADD COLUMN total int, ADD CONSTRAINT c CHECK (total > 0);
create unique index concurrently by_id on carts (id);
CREATE INDEX ON carts (size);
CREATE OR REPLACE FUNCTION pay(a int) RETURNS int AS $body$ CREATE TABLE hidden (a int); $body$;
CREATE PROCEDURE [dbo].[Clear] AS BEGIN DELETE FROM carts; END;
DELIMITER $$
CREATE TRIGGER audit AFTER INSERT ON carts FOR EACH ROW BEGIN SET a = 1; END$$
CREATE VIEW paid AS SELECT id FROM carts$$
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `struct shop.carts, field carts.id, field carts.size, field carts.key, field carts.total, constant by_id,
    function pay, function dbo.Clear, function audit, struct paid`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "carts")).toMatchObject({
    doc: "What is bought.",
    signature: 'CREATE TABLE IF NOT EXISTS shop."carts"',
    startLine: 2,
    endLine: 8,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "db/types.sql": "" },
    { imports: ["db/types.sql"], symbols: { "shop.carts": "db/schema.sql:3", "CARTS.TOTAL": "db/schema.sql:9" } },
  ));
