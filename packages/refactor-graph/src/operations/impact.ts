import type { Command } from "@neurospec/base/command";
import { defineOperation, type Operation, type OperationContext } from "@neurospec/base/operation";
import { z } from "zod";
import type { Impact } from "../impact/result.js";
import type { Refactorers } from "./refactorers.js";
import { renderMermaid, renderTree } from "./render/graph.js";
import { renderImpact } from "./render/impact.js";

const input = z.object({
  symbol_name: z.string().max(4000).optional().describe("name, Type.method, path::name, or a route: GET /orders/:id"),
  file_path: z.string().optional().describe("Chooses among equal names. Alone: what depends on this file"),
  line: z.int().min(1).optional().describe("A line of that file"),
  direction: z.enum(["dependants", "dependencies"]).optional().describe("Who uses it (default), or what it uses"),
  to: z.string().max(4000).optional().describe("A second symbol: the call paths to it"),
  // A depth that is given is listed in full, so the default must not be filled in here.
  depth: z.int().min(1).max(10).optional().meta({ description: "Steps to list", default: 2 }),
  changed: z.boolean().optional().describe("Review the uncommitted changes instead of a name"),
  base: z.string().max(4000).optional().describe("With changed: all since this git revision"),
  unused: z.boolean().optional().describe("List unused code, in file_path if given"),
});

/** `listsAll` is set when the caller chose the depth. */
type Answer = Impact & { listsAll: boolean };

const tool = {
  name: "neurospec_graph_impact_analysis",
  title: "Impact analysis",
  description:
    "Who uses a symbol or file, what it calls, or how it reaches another: resolved by type, with the code, the " +
    "tests to run and what is unverified. Reviews a branch, with its new compiler errors.",
  annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  rootArgument: "project_root",
} as const;

async function run(refactorers: Refactorers, args: z.infer<typeof input>, context: OperationContext): Promise<Answer> {
  const { symbol_name: name, file_path: file, ...others } = args;
  // A command's one positional argument is the name, which with `unused` can only be a place.
  const [symbol, path] = args.unused && file === undefined ? [undefined, name] : [name, file];
  const refactorer = await refactorers.get(await context.root());
  const options = { signal: context.signal, onProgress: context.progress };
  return { ...(await refactorer.impact({ symbol, path, ...others }, options)), listsAll: args.depth !== undefined };
}

/** The `neurospec_graph_impact_analysis` tool. */
export function impactOperation(refactorers: Refactorers): Operation<unknown, Impact> {
  return defineOperation({
    ...tool,
    input,
    run: (args, context) => run(refactorers, args, context),
    render: (answer, maxChars) => renderImpact(answer, maxChars, answer.listsAll),
    filesOf: ({ files }) => files,
  });
}

export function impactCommand(refactorers: Refactorers): Command {
  const format = z.enum(["list", "tree", "mermaid"]).default("list").describe("How to print the graph");
  const operation = defineOperation({
    ...tool,
    input: input.extend({ format }),
    // A terminal has no budget, and a diagram that is cut is no diagram.
    uncut: true,
    run: async (args, context) => ({ ...(await run(refactorers, args, context)), format: args.format }),
    filesOf: ({ files, format }) => (format === "mermaid" ? [] : files),
    render: (impact, maxChars) =>
      impact.format === "list" || impact.status === "ambiguous" || impact.symbols.length === 0 || impact.unresolved
        ? renderImpact(impact, maxChars, impact.listsAll)
        : (impact.format === "tree" ? renderTree : renderMermaid)(impact),
  });
  const summary = "List what uses a symbol or a file, what it uses, its paths to another, or review a branch";
  return { name: "impact", summary, example: "Cart.total --format tree", operation, positionals: ["symbol_name"] };
}
