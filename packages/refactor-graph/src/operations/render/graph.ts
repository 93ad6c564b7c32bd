// The impact as a graph whose nodes are symbols, and files for what stands at their top level.
import type { Dependant, Impact } from "../../impact/result.js";
import { basisLines, unverifiedSection } from "./shared.js";

const nodeOf = (path: string, name: string | undefined) => (name ? `${name} (${path})` : path);
const userOf = ({ path, within }: Dependant) => nodeOf(path, within);

function usersOf(node: string, depth: number, { dependants }: Impact): Map<string, Dependant[]> {
  const users = new Map<string, Dependant[]>();
  for (const each of dependants) {
    if (each.depth !== depth || nodeOf(each.uses.path, each.uses.qualifiedName) !== node) continue;
    users.set(userOf(each), [...(users.get(userOf(each)) ?? []), each]);
  }
  return users;
}

const kindsOf = (uses: Dependant[]) => [...new Set(uses.map(({ kind }) => kind))].join(", ");
const startsOf = ({ symbols }: Impact) => symbols.map(({ path, qualifiedName }) => nodeOf(path, qualifiedName));

export function renderTree(impact: Impact): string {
  const shown = new Set<string>();
  const branches = (node: string, depth: number, indent: string): string[] => {
    if (shown.has(node)) return [];
    shown.add(node);
    return [...usersOf(node, depth, impact)].flatMap(([user, uses], index, { length }) => {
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
    impact.dependants.map(
      (each) => `  ${idOf(userOf(each))} -->|${each.kind}| ${idOf(nodeOf(each.uses.path, each.uses.qualifiedName))}`,
    ),
  );
  if (impact.unverified.length > 0)
    edges.add(`  ${idOf(`${impact.unverified.length} unverified`)} -.-> ${starts[0] ?? "n0"}`);
  return [...lines, ...edges, ...impact.gaps.map((gap) => `  %% ${gap}`)].join("\n");
}
