import type { Command } from "@neurospec/base/command";
import { defineOperation, type Operation, type OperationContext } from "@neurospec/base/operation";
import { z } from "zod";
import type { Impact } from "../impact/result.js";
import type { Refactorers } from "./refactorers.js";
import { renderMermaid, renderTree } from "./render/graph.js";
import { renderImpact } from "./render/impact.js";

const input = z.object({
  symbol_name: z.string().max(4000).optional().describe("name, Type.method or path::name. Needed unless changed"),
  file_path: z.string().optional().describe("A file that defines or uses it, to choose among equal names"),
  line: z.int().min(1).optional().describe("A line of that file"),
  depth: z.int().min(1).max(10).default(2).describe("Steps of dependants"),
  changed: z.boolean().optional().describe("Analyse the uncommitted changes instead"),
});

const tool = {
  name: "neurospec_graph_impact_analysis",
  title: "Impact analysis",
  description:
    "What depends on a symbol: each use as path:line, resolved by type and not by name, the users of those, the " +
    "tests to run, and any occurrence that is unverified.",
  annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  rootArgument: "project_root",
} as const;

async function run(refactorers: Refactorers, args: z.infer<typeof input>, context: OperationContext): Promise<Impact> {
  const { symbol_name: symbol, file_path: path, line, depth, changed } = args;
  const refactorer = await refactorers.get(await context.root());
  return refactorer.impact(
    { symbol, path, line, depth, changed },
    { signal: context.signal, onProgress: context.progress },
  );
}

/** The `neurospec_graph_impact_analysis` tool. */
export function impactOperation(refactorers: Refactorers): Operation<unknown, Impact> {
  return defineOperation({
    ...tool,
    input,
    run: (args, context) => run(refactorers, args, context),
    render: renderImpact,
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
      impact.format === "list" || impact.status === "ambiguous" || impact.symbols.length === 0
        ? renderImpact(impact, maxChars)
        : (impact.format === "tree" ? renderTree : renderMermaid)(impact),
  });
  const summary = "List what depends on a symbol, or on the uncommitted changes";
  return { name: "impact", summary, example: "Cart.total --format tree", operation, positionals: ["symbol_name"] };
}
