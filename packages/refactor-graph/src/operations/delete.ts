import type { Command } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Undo } from "../changes/result.js";
import type { Deletion } from "../refactorings/delete/result.js";
import { changeOperation } from "./change.js";
import type { Refactorers } from "./refactorers.js";
import { renderChange } from "./render/change.js";
import { countsPerFile, firstThatFits, symbolLine } from "./render/shared.js";

const input = {
  symbol_name: z.string().max(4000).optional().describe("name or Type.method. Needed unless undo"),
  file_path: z.string().optional().describe("Chooses among equal names"),
  line: z.int().min(1).optional().describe("A line of that file"),
};

/** The `neurospec_refactor_delete` tool. */
export function deleteOperation(refactorers: Refactorers): Operation<unknown, Deletion | Undo> {
  return changeOperation(refactorers, {
    name: "neurospec_refactor_delete",
    title: "Delete a definition",
    description:
      "Delete an unused definition with its doc comment, re-exports and the imports only it needed. Refuses, and names any use.",
    input,
    needed: ["symbol_name"],
    run: (refactorer, { symbol_name: symbol, file_path: path, line }, request, options) =>
      refactorer.delete({ symbol, path, line, ...request }, options),
    render: renderDeletion,
  });
}

export function deleteCommand(refactorers: Refactorers): Command {
  return {
    name: "delete",
    summary: "Delete an unused definition and the imports that only it needed, or undo that",
    example: "legacyTotal src/cart.ts --dry-run",
    operation: deleteOperation(refactorers),
    positionals: ["symbol_name", "file_path"],
  };
}

function renderDeletion(result: Deletion, maxChars: number): string {
  const { symbol, removedFiles, mentions, refusal } = result;
  const heading = `## Still named in text (${mentions.length})`;
  const wording = {
    title: "Change",
    what: `delete ${symbol.qualifiedName}${removedFiles.map((path) => ` and the file ${path}`).join("")}`,
    subject: [`Symbol: ${symbolLine(symbol)}`],
    leftAlone: (room: number) =>
      mentions.length > 0 && !refusal
        ? `${heading}\n${firstThatFits([countsPerFile(mentions)], room - heading.length - 1)}`
        : "",
  };
  return renderChange(result, wording, maxChars);
}
