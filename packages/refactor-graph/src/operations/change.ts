// What the tools that change files share: three arguments, and that each of them undoes any change.
import { invalidArgument } from "@neurospec/base/arguments";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import type { UpdateOptions } from "@neurospec/core-index";
import { z } from "zod";
import type { ChangeOptions, ChangeResult, Undo } from "../changes/result.js";
import type { Refactorer } from "../refactorer.js";
import type { Refactorers } from "./refactorers.js";
import { renderUndo } from "./render/change.js";

const shared = {
  dry_run: z.boolean().optional().describe("Check and show the diff, but write nothing"),
  allow_unverified: z.boolean().optional().describe("Apply although some uses are unverified"),
  undo: z.string().optional().describe("The id of a change to revert, alone"),
};

type Arguments<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export interface ChangeTool<Shape extends z.ZodRawShape, Needed extends keyof Arguments<Shape>, Result> {
  name: string;
  title: string;
  description: string;
  /** Its own arguments. All are optional in the schema, since `undo` comes alone. */
  input: Shape;
  /** Those that every call but an undo must have. */
  needed: Needed[];
  run(
    refactorer: Refactorer,
    args: Arguments<Shape> & Record<Needed, string>,
    request: ChangeOptions,
    options: UpdateOptions,
  ): Promise<Result>;
  render(result: Result, maxChars: number): string;
}

export function changeOperation<
  Shape extends z.ZodRawShape,
  Needed extends keyof Arguments<Shape> & string,
  Result extends ChangeResult,
>(refactorers: Refactorers, tool: ChangeTool<Shape, Needed, Result>): Operation<unknown, Result | Undo> {
  type Input = Arguments<Shape> & Record<Needed, string> & Arguments<typeof shared>;
  const { name, title, description, needed } = tool;
  return defineOperation<Input, Result | Undo>({
    name,
    title,
    description,
    input: z.object({ ...tool.input, ...shared }) as z.ZodObject & z.ZodType<Input>,
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    rootArgument: "project_root",
    async run(args, { root, signal, progress }) {
      const { dry_run: dryRun, allow_unverified: allowUnverified, undo } = args;
      if (undo !== undefined) {
        if (dryRun || needed.some((key) => args[key]))
          throw invalidArgument("undo takes no names, and has no dry run.");
        return (await refactorers.get(await root())).undo(undo.trim(), { signal });
      }
      const missing = needed.find((key) => !args[key]);
      if (missing) throw invalidArgument(`${missing}: is required`);
      const refactorer = await refactorers.get(await root());
      return tool.run(refactorer, args, { dryRun, allowUnverified }, { signal, onProgress: progress });
    },
    render: (result, maxChars) =>
      result.status === "undone" ? renderUndo(result, maxChars) : tool.render(result, maxChars),
    filesOf: ({ files }) => files,
    failed: ({ status }) => status === "refused",
  });
}
