import { conceptsOf, type Origin } from "@neurospec/base/concepts";
import { tokenize } from "@neurospec/base/tokens";
import { Index } from "flexsearch";
import type { RegisteredTool } from "./tool.js";

const ORIGIN_WEIGHT: Record<Origin, number> = { literal: 1, translation: 0.9, synonym: 0.5, related: 0.2 };
const FIELDS = [
  { weight: 3, text: (tool: RegisteredTool) => `${tool.server} ${tool.originalName} ${tool.title ?? ""}` },
  { weight: 1, text: (tool: RegisteredTool) => tool.description?.slice(0, 2000) ?? "" },
];

/** The tools whose name or description is about the query, in English or Chinese, best first. */
export function searchTools(tools: RegisteredTool[], query: string): RegisteredTool[] {
  const named = tools.filter(({ name }) => name === query.trim());
  if (named.length > 0) return named;
  const indexes = FIELDS.map(({ weight, text }) => {
    // Both sides arrive as our own terms, which flexsearch's encoder would alter.
    const index = new Index({ tokenize: "forward", encode: (terms: string) => terms.split(" ") });
    for (const [id, tool] of tools.entries()) index.add(id, tokenize(text(tool)).join(" "));
    return { weight, index };
  });

  const scores = new Map<number, number>();
  for (const { wordings } of conceptsOf(query)) {
    const best = new Map<number, number>();
    for (const { terms, origin } of wordings) {
      for (const { weight, index } of indexes) {
        const ids = index.search(terms.join(" "), { limit: tools.length }).map(Number);
        const score = weight * ORIGIN_WEIGHT[origin] * Math.log(1 + tools.length / ids.length);
        for (const id of ids) best.set(id, Math.max(best.get(id) ?? 0, score));
      }
    }
    for (const [id, score] of best) scores.set(id, (scores.get(id) ?? 0) + score);
  }
  return [...scores].sort(([a, x], [b, y]) => y - x || a - b).flatMap(([id]) => tools[id] ?? []);
}
