// The impact as a graph whose nodes are symbols, and files for what stands at their top level.
import type { Dependant, Dependency, Impact } from "../../impact/result.js";
import { basisLines, unverifiedSection } from "./shared.js";

const nodeOf = (path: string, name: string | undefined) => (name ? `${name} (${path})` : path);

interface Arrow {
  user: string;
  used: string;
  use: Dependant | Dependency;
}

/** The tree of a symbol's dependencies, and of its paths, grows the other way. */
const isForward = ({ dependencies, paths }: Impact) => (dependencies ?? paths) !== undefined;

function arrowsOf({ dependants, dependencies = [], paths = [] }: Impact): Arrow[] {
  return [...dependants, ...dependencies, ...paths.flat()].map((use) => ({
    user: nodeOf(use.path, use.within),
    used: nodeOf(use.uses.path, use.uses.qualifiedName),
    use,
  }));
}

function neighboursOf(node: string, depth: number, arrows: Arrow[], impact: Impact): Map<string, Arrow["use"][]> {
  const neighbours = new Map<string, Arrow["use"][]>();
  for (const { user, used, use } of arrows) {
    const [near, far] = isForward(impact) ? [user, used] : [used, user];
    if (use.depth === depth && near === node) neighbours.set(far, [...(neighbours.get(far) ?? []), use]);
  }
  return neighbours;
}

const kindOf = (use: Arrow["use"]) => ("isUnverified" in use ? `unverified ${use.kind}` : use.kind);
const kindsOf = (uses: Arrow["use"][]) => [...new Set(uses.map(kindOf))].join(", ");

function startsOf({ symbols, dependants }: Impact): string[] {
  const starts = [...symbols, ...dependants.filter(({ depth }) => depth === 1).map(({ uses }) => uses)];
  return [...new Set(starts.map(({ path, qualifiedName }) => nodeOf(path, qualifiedName)))];
}

export function renderTree(impact: Impact): string {
  const shown = new Set<string>();
  const arrows = arrowsOf(impact);
  const branches = (node: string, depth: number, indent: string): string[] => {
    if (shown.has(node)) return [];
    shown.add(node);
    return [...neighboursOf(node, depth, arrows, impact)].flatMap(([user, uses], index, { length }) => {
      const [branch, trunk] = index === length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
      const label = `${user} ${kindsOf(uses)} at ${[...new Set(uses.map(({ line }) => line))].join(", ")}`;
      return [indent + branch + label, ...branches(user, depth + 1, indent + trunk)];
    });
  };
  const trees = startsOf(impact).flatMap((start) => [start, ...branches(start, 1, "")]);
  const footer = [`Root: ${impact.root}`, ...basisLines(impact.basis), ...impact.gaps.map((gap) => `Gap: ${gap}`)];
  return [...trees, "", ...footer, "", unverifiedSection(impact.unverified, Number.POSITIVE_INFINITY)].join("\n");
}

export function renderMermaid(impact: Impact): string {
  const ids = new Map<string, string>();
  const lines = ["flowchart RL"];
  const idOf = (node: string) => {
    const id = ids.get(node) ?? `n${ids.size}`;
    if (!ids.has(node)) lines.push(`  ${id}["${node.replace(/["#<>&`\r\n]/g, (mark) => `#${mark.charCodeAt(0)};`)}"]`);
    ids.set(node, id);
    return id;
  };
  const starts = startsOf(impact).map(idOf);
  const edges = new Set(
    arrowsOf(impact).map(({ user, used, use }) => `  ${idOf(user)} -->|${kindOf(use)}| ${idOf(used)}`),
  );
  if (impact.unverified.length > 0)
    edges.add(`  ${idOf(`${impact.unverified.length} unverified`)} -.-> ${starts[0] ?? "n0"}`);
  return [...lines, ...edges, ...impact.gaps.map((gap) => `  %% ${gap}`)].join("\n");
}
