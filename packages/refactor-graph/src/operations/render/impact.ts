import { countOf, fitLines } from "@neurospec/base/budget";
import type { Dependant, Impact } from "../../impact/result.js";
import {
  basisLines,
  byPath,
  countsPerFile,
  firstThatFits,
  fitFiles,
  symbolLine,
  tallyLine,
  unverifiedSection,
} from "./shared.js";

const COLLAPSED = "(+n) counts further uses in a file; raise max_chars to see each.";
/** The least that a section needs to say how much it leaves out. */
const MIN_ROOM = 90;

export function renderImpact(impact: Impact, maxChars: number): string {
  if (impact.status === "ambiguous") return renderCandidates(impact, maxChars);
  const head = headOf(impact, maxChars);
  if (impact.symbols.length + impact.removed.length === 0) return head;
  const depths = Array.from({ length: impact.depth }, (_, index) =>
    impact.dependants.filter(({ depth }) => depth === index + 1),
  );
  const [direct = [], ...deeper] = depths;
  const levels = deeper.filter(({ length }) => length > 0);

  // Room is handed out by need: first one line for each direct file, then the rest, and only then more detail.
  let room = maxChars - head.length - 2 * (levels.length + 3);
  const spend = (text: string) => {
    room -= text.length;
    return text;
  };
  const reserve = Math.min(levelSection(direct, impact, "least").length, room - MIN_ROOM * (levels.length + 2));
  const share = (parts: number) => Math.max(MIN_ROOM, (room - reserve - MIN_ROOM * levels.length) / parts);
  const unverified = spend(unverifiedSection(impact.unverified, share(3)));
  const tests = spend(testSection(impact, share(2)));
  const briefDeeper = levels.reduce((sum, level) => sum + levelSection(level, impact, "least").length, 0);
  const sections = [spend(levelSection(direct, impact, Math.max(reserve, room - briefDeeper)))];
  for (const [index, level] of levels.entries())
    sections.push(spend(levelSection(level, impact, room / (levels.length - index))));
  return [head, ...sections, tests, unverified].join("\n\n");
}

function renderCandidates({ root, symbols }: Impact, maxChars: number): string {
  const lines = [
    `Ambiguous: ${countOf(symbols.length, "symbol")} in ${root} have this name. Choose one with file_path and line, or as Type.name.`,
    ...symbols.map((symbol) => `- ${symbolLine(symbol)}`),
  ];
  return fitLines(lines, maxChars, (count) => `… ${count} more; raise max_chars to see them.`);
}

function headOf({ root, symbols, removed, basis, occurrences, gaps }: Impact, maxChars: number): string {
  const [only] = symbols.length === 1 && removed.length === 0 ? symbols : [];
  const gapLines = gaps.map((gap) => `Gap: ${gap}`);
  if (symbols.length + removed.length === 0)
    return [`No symbol differs from the last commit in ${root}.`, ...gapLines].join("\n");
  const listed = [
    ...removed.map(({ qualifiedName, path }) => `- removed: ${qualifiedName} from ${path}`),
    ...symbols.map(({ qualifiedName, path, line }) => `- ${qualifiedName} at ${path}:${line}`),
  ];
  return [
    `# Impact of ${only ? only.qualifiedName : countOf(listed.length, "changed symbol")}`,
    only ? `Definition: ${symbolLine(only)}` : fitLines(listed, maxChars / 6, (count) => `… and ${count} more`),
    `Root: ${root}`,
    ...basisLines(basis),
    tallyLine(occurrences),
    ...gapLines,
  ].join("\n");
}

function levelSection(level: Dependant[], { symbols, unverified }: Impact, room: number | "least"): string {
  const [first] = level;
  if (!first && unverified.length > 0)
    return `## Depth 1\nNo use is confirmed, but ${unverified.length} below could not be ruled out.`;
  if (!first) return "## Depth 1\nNone found, with 0 unverified. Code outside this project is not seen.";
  const files = byPath(level);
  const heading = `## Depth ${first.depth}: ${countOf(level.length, "use")} in ${countOf(files.length, "file")}`;
  const line = ({ path, line, kind, within, uses, depth, bySyntax, isOverridden }: Dependant) => {
    const what = isOverridden
      ? `overridden by ${uses.qualifiedName}`
      : depth > 1 || symbols.length > 1
        ? `${kind} of ${uses.qualifiedName}`
        : kind;
    return `- ${path}:${line} ${what} ${within ? `in ${within}` : "at top level"}${bySyntax ? " (by syntax)" : ""}`;
  };
  const upTo = (limit: number) =>
    files.flatMap(([, uses]) => {
      const telling = uses.find(({ kind }) => kind !== "import") ?? uses[0];
      return uses.length <= limit || !telling ? [...new Set(uses.map(line))] : `${line(telling)} (+${uses.length - 1})`;
    });
  const shortest = [COLLAPSED, ...countsPerFile(level)];
  const whole = upTo(Number.POSITIVE_INFINITY);
  const forms = [whole, ...[8, 3, 1].map((limit) => [COLLAPSED, ...upTo(limit)]), shortest];
  return `${heading}\n${firstThatFits(forms, room === "least" ? shortest.join("\n").length : room - heading.length - 1)}`;
}

function testSection({ tests, testDepth }: Impact, room: number): string {
  const heading = `## Tests to run (${tests.length})${testDepth ? `: the nearest, at depth ${testDepth}` : ""}`;
  const lines = tests.map((path) => `- ${path}`);
  return `${heading}\n${tests.length > 0 ? fitFiles(lines, room - heading.length - 1) : "None found nearby. Run the whole suite."}`;
}
