import type { Feature } from "./feature.js";

/** Each step with the tool that it needs. */
const WORKFLOW = [
  ["recall", "memory"],
  ["search", "search"],
  ["check impact", "neurospec_graph_impact_analysis"],
  ["confirm doubts with the human", "interact"],
  ["change"],
  ["remember", "memory"],
];

/** The server's instructions, which speak only of the tools that are offered. */
export function instructionsFor(features: Feature[]): string {
  const offered = features.flatMap(({ tools }) => tools.map(({ name }) => name));
  const steps = WORKFLOW.flatMap(([step, tool]) => (tool === undefined || offered.includes(tool) ? [step] : []));
  const workflow = steps.length > 2 ? [`Work in this order: ${steps.join(", ")}.`] : [];
  return [...workflow, ...features.map(({ instructions }) => instructions)].join("\n");
}
