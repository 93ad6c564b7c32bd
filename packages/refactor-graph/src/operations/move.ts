import type { Command } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Undo } from "../changes/result.js";
import type { MoveResult } from "../refactorings/move/result.js";
import { changeOperation } from "./change.js";
import type { Refactorers } from "./refactorers.js";
import { renderMove } from "./render/move.js";

const input = {
  from: z.string().max(4000).optional().describe("File or folder. Needed unless undo"),
  to: z.string().max(4000).optional().describe("New path, or folder/. Needed unless undo"),
};

/** The `neurospec_refactor_move` tool. */
export function moveOperation(refactorers: Refactorers): Operation<unknown, MoveResult | Undo> {
  return changeOperation(refactorers, {
    name: "neurospec_refactor_move",
    title: "Move a file",
    description: "Move or rename a file or folder and mend the imports of it and in it, all or none.",
    input,
    needed: ["from", "to"],
    run: (refactorer, { from, to }, request, options) => refactorer.move({ from, to, ...request }, options),
    render: renderMove,
  });
}

export function moveCommand(refactorers: Refactorers): Command {
  return {
    name: "move",
    summary: "Move a file or folder and mend its imports, or undo a move",
    example: "src/cart.ts src/billing/ --dry-run",
    operation: moveOperation(refactorers),
    positionals: ["from", "to"],
  };
}
