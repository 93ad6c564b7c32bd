import type { Feature } from "./feature.js";

/** What each tool does better than grep or a whole file. */
const INSTEAD_OF_GREP = [
  ["search", "to find where or how something is done"],
  ["read_code", "for a definition or outline"],
  ["neurospec_graph_impact_analysis", "for a symbol's real uses"],
  ["neurospec_refactor_rename", "to rename one"],
] as const;

/** Each step with the tool that it needs. */
const WORKFLOW = [
  ["recall", "memory"],
  ["search", "search"],
  ["check impact", "neurospec_graph_impact_analysis"],
  ["confirm doubts with the human", "interact"],
  ["change"],
  ["remember", "memory"],
];

/**
 * The server's instructions, which speak only of the tools that are offered. Some clients show the model nothing but
 * the first line until it asks for a tool, so that line must say when to ask.
 */
export function instructionsFor(features: Feature[]): string {
  const offered = features.flatMap(({ tools }) => tools.map(({ name }) => name));
  const steps = WORKFLOW.flatMap(([step, tool]) => (tool === undefined || offered.includes(tool) ? [step] : []));
  const workflow = steps.length > 2 ? [`Work in this order: ${steps.join(", ")}.`] : [];
  const uses = INSTEAD_OF_GREP.filter(([tool]) => offered.includes(tool)).map((use) => use.join(" "));
  const opening = uses.length > 0 ? [`Instead of grep or reading whole files, call ${uses.join("; ")}.`] : [];
  return [...opening, ...workflow, ...features.map(({ instructions }) => instructions)].join("\n");
}
