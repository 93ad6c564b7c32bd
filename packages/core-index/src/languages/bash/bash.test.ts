import { outlineOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "bin/deploy.sh";
const TEXT = `source "$(dirname "$0")/lib/log.sh"
export TARGET=1
TARGET=2
alias ll='ls -l'
# Sends it.
log::send-all() {
  local count=1
}
if true; then function retry { :; }; fi
`;

test("definitions", () =>
  expectOutline(PATH, TEXT, `variable TARGET, macro ll, function log::send-all, function retry`));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "log::send-all")).toMatchObject({
    doc: "Sends it.",
    signature: "log::send-all()",
    startLine: 5,
    endLine: 8,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "bin/lib/log.sh": "", "bin/run": "#!/bin/sh\nlaunch() { :; }" },
    {
      imports: ["bin/lib/log.sh"],
      symbols: { "log::send-all": "bin/deploy.sh:6", $TARGET: "bin/deploy.sh:2", launch: "bin/run:2" },
    },
  ));
