// Run `pnpm test tool-reference --update` to write the reference again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { workspaceRoot } from "@neurospec/testing/process";
import { expect, test } from "vitest";

const PAGE = join(workspaceRoot, "docs/tools.md");
const MARKER = "<!-- What follows is generated from the operation definitions: pnpm test tool-reference --update -->";

function rows({ properties = {}, required = [] }, prefix = "") {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const type =
      schema.enum?.map((value) => `\`${value}\``).join(", ") ??
      (schema.items ? `${schema.items.type} list` : schema.type);
    const fallback = schema.default === undefined ? undefined : `Default \`${JSON.stringify(schema.default)}\``;
    const notes = [required.includes(name) && "Required", schema.description, fallback].filter(Boolean).join(". ");
    const nested = rows(schema.items ?? schema, `${prefix}${name}${schema.items ? "[]" : ""}.`);
    return [`| \`${prefix}${name}\` | ${type} | ${notes.replaceAll("|", "\\|")} |`, ...nested];
  });
}

function section({ name, description, annotations, inputSchema }) {
  const effect = annotations.readOnlyHint
    ? "Read-only."
    : annotations.destructiveHint
      ? "Can change or remove things."
      : "";
  const table = ["| Argument | Type | |", "|---|---|---|", ...rows(inputSchema)];
  return [`## \`${name}\``, `${description} ${effect}`.trim(), table.join("\n")].join("\n\n");
}

test("the tool reference is current", async () => {
  const { tools } = await (await startServer()).client.listTools();
  const [introduction] = readFileSync(PAGE, "utf8").split(MARKER);
  await expect(`${introduction}${[MARKER, ...tools.map(section)].join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});
