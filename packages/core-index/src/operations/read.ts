import type { Command } from "@neurospec/base/command";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { ReadCodeResult } from "../reading/result.js";
import { renderRead } from "../render/read.js";
import { type CodeIndexes, TOOL_WAIT_MS } from "./code-indexes.js";

const input = z.object({
  targets: z
    .array(z.string())
    .describe(
      "1 to 20 of: a file (its outline), a folder, file:10-40, file:12 (the definition around it), name, " +
        "Type.method, file::name",
    ),
});

/** The `read_code` tool. A name that only a complete index can settle waits `waitMs` for it. */
export function readOperation(indexes: CodeIndexes, waitMs: number = TOOL_WAIT_MS): Operation<unknown, ReadCodeResult> {
  return defineOperation({
    name: "read_code",
    title: "Read code",
    description:
      "Read definitions by name, line ranges, and outlines of files and folders, several in one call. Source is " +
      "word for word as on disk. Prefer it to reading whole files.",
    input,
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    rootArgument: "project_root",
    async run({ targets }, { root, signal, progress }) {
      const index = await indexes.get(await root());
      return index.readCode(targets, { signal, onProgress: progress, waitMs });
    },
    render: renderRead,
    filesOf: ({ parts }) =>
      parts.flatMap((part) => {
        if (part.kind === "folder") return [...part.files, ...part.folders].map(({ path }) => path);
        return "path" in part ? [part.path] : [];
      }),
    failed: ({ parts }) => parts.every(({ kind }) => kind === "error"),
  });
}

export function readCommand(indexes: CodeIndexes): Command {
  return {
    name: "read",
    summary: "Print definitions, line ranges, or the outlines of files and folders",
    example: "src/cart.ts Cart.total src/tax.ts:10-40",
    operation: readOperation(indexes, Number.POSITIVE_INFINITY),
    positionals: ["targets..."],
  };
}
