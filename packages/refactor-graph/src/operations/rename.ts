// Each file here is one tool and its command, as data. It checks the arguments, calls `Refactorer`, which takes a snapshot
// and starts the work, and hands the result to its renderer in `render/`.
import type { Command } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Undo } from "../changes/result.js";
import type { Rename } from "../refactorings/rename/result.js";
import { changeOperation } from "./change.js";
import type { Refactorers } from "./refactorers.js";
import { renderRename } from "./render/rename.js";

const input = {
  old_name: z.string().max(4000).optional().describe("name or Type.method. Needed unless undo"),
  new_name: z.string().optional().describe("Needed unless undo"),
  file_path: z.string().optional().describe("A file that defines or uses it"),
  kind: z.string().optional().describe("function, method, class, interface, type, variable, field, module…"),
  line: z.int().min(1).optional().describe("A line of that file, to choose among equal names"),
};

/** The `neurospec_refactor_rename` tool. */
export function renameOperation(refactorers: Refactorers): Operation<unknown, Rename | Undo> {
  return changeOperation(refactorers, {
    name: "neurospec_refactor_rename",
    title: "Rename a symbol",
    description:
      "Rename a symbol and its true uses across the project, in all files or none. Refuses a collision, a capture, a " +
      "new compiler error or an unverified use. Returns the diff, the matches left alone, and an id for undo.",
    input,
    needed: ["old_name", "new_name"],
    run: (refactorer, { old_name: symbol, new_name: newName, file_path: path, kind, line }, request, options) =>
      refactorer.rename({ symbol, newName, path, kind, line, ...request }, options),
    render: renderRename,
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
