import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "main.tf";
const TEXT = `variable "region" {
  description = "Where it runs."
}
resource "aws_s3_bucket" "logs" {
  dynamic "rule" {}
}
locals {
  prefix = "a"
}
module "network" {
  source = "./modules/network"
}
`;

test("definitions", () =>
  expectOutline(PATH, TEXT, `variable region, struct aws_s3_bucket.logs, constant prefix, module network`));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "region")).toMatchObject({
    doc: "Where it runs.",
    signature: 'variable "region"',
    startLine: 1,
    endLine: 3,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "modules/network/main.tf": "", "modules/network/README.md": "" },
    {
      imports: ["modules/network/main.tf"],
      symbols: { "var.region": "main.tf:1", "aws_s3_bucket.logs": "main.tf:4", "local.prefix": "main.tf:8" },
    },
  ));

test.each([["a.tftest.hcl", "test"]])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
