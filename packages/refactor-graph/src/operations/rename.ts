// Each file here is one tool and its command, as data. It checks the arguments, calls `Refactorer`, which takes a snapshot
// and starts the work, and hands the result to its renderer in `render/`.
import { invalidArgument } from "@neurospec/base/arguments";
import type { Command } from "@neurospec/base/command";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Rename, Undo } from "../refactorings/rename/result.js";
import type { Refactorers } from "./refactorers.js";
import { renderRename } from "./render/rename.js";

const input = z.object({
  old_name: z.string().max(4000).optional().describe("name or Type.method. Needed unless undo"),
  new_name: z.string().optional().describe("Needed unless undo"),
  file_path: z.string().optional().describe("A file that defines or uses it"),
  kind: z.string().optional().describe("function, method, class, interface, type, variable, field, module…"),
  line: z.int().min(1).optional().describe("A line of that file, to choose among equal names"),
  dry_run: z.boolean().optional().describe("Check and show the diff, but write nothing"),
  allow_unverified: z.boolean().optional().describe("Apply although some possible uses are unverified and stay"),
  undo: z.string().optional().describe("The id of a rename to revert, with no names"),
});

/** The `neurospec_refactor_rename` tool. */
export function renameOperation(refactorers: Refactorers): Operation<unknown, Rename | Undo> {
  return defineOperation<z.infer<typeof input>, Rename | Undo>({
    name: "neurospec_refactor_rename",
    title: "Rename a symbol",
    description:
      "Rename a symbol and its true uses across the project, in all files or none. Refuses a collision, a capture, a " +
      "new compiler error or an unverified use. Returns the diff, the matches left alone, and an id for undo.",
    input,
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    rootArgument: "project_root",
    async run(args, { root, signal, progress }) {
      const { old_name: symbol, new_name: newName, file_path: path, kind, line, undo } = args;
      const { dry_run: dryRun, allow_unverified: allowUnverified } = args;
      if (undo !== undefined) {
        if (symbol || newName || dryRun) throw invalidArgument("undo takes no names, and has no dry run.");
        return (await refactorers.get(await root())).undo(undo.trim(), { signal });
      }
      if (!symbol || !newName) throw invalidArgument(`${symbol ? "new_name" : "old_name"}: is required`);
      const request = { symbol, newName, path, kind, line, dryRun, allowUnverified };
      return (await refactorers.get(await root())).rename(request, { signal, onProgress: progress });
    },
    render: renderRename,
    filesOf: ({ files }) => files,
    failed: ({ status }) => status === "refused",
  });
}

export function renameCommand(refactorers: Refactorers): Command {
  return {
    name: "rename",
    summary: "Rename a symbol across the project, or undo a rename",
    example: "total subtotal src/cart.ts --dry-run",
    operation: renameOperation(refactorers),
    positionals: ["old_name", "new_name", "file_path"],
  };
}
