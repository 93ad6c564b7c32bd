import { invalidArgument } from "@neurospec/base/arguments";
import type { Command } from "@neurospec/base/command";
import { defineOperation } from "@neurospec/base/operation";
import { z } from "zod";
import { renderExplanation, renderStatus } from "../render/status.js";
import type { CodeIndexes } from "./code-indexes.js";

const input = z.object({
  status: z.boolean().optional().describe("Show what the index holds, without updating it"),
  rebuild: z.boolean().optional().describe("Start from nothing"),
  why: z.string().optional().describe("Say whether this path is indexed, and if not, why"),
});

export function indexCommand(indexes: CodeIndexes): Command {
  const operation = defineOperation({
    name: "index",
    title: "Index a project",
    description: "Build or update the search index",
    input,
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    rootArgument: "project_root_path",
    uncut: true,
    async run({ status, rebuild, why }, { root, signal, progress }) {
      if ([status, rebuild, why].filter(Boolean).length > 1)
        throw invalidArgument("Give only one of --status, --rebuild and --why.");
      const index = await indexes.get(await root());
      if (why) return index.explain(why);
      return status ? index.status() : index.update({ rebuild, signal, onProgress: progress });
    },
    render: (result) => ("indexed" in result ? renderExplanation(result) : renderStatus(result)),
  });
  return { name: "index", summary: operation.description, example: "--why dist/app.js", operation };
}
