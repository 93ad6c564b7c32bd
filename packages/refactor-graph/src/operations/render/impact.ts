// The text of an impact answer. It competes with grep, so each line must say something: a use has its code, imports and
// the lines of tests are folded, and the deeper levels are a summary unless they were asked for.
import { countOf, DEFAULT_MAX_CHARS, fitLines } from "@neurospec/base/budget";
import type { Dependant, Impact } from "../../impact/result.js";
import { renderDependencies, renderPaths } from "./dependencies.js";
import { COLLAPSED, codeOf, doubtsSection, FULL_WIDTH, lineList, NARROW, placeLines, section } from "./places.js";
import { reviewHead, reviewSections } from "./review.js";
import { byPath, contextLines, countsPerFile, someOf, symbolLine } from "./shared.js";
import { renderUnused } from "./unused.js";

/** The least that a section needs to say how much it leaves out. */
const MIN_ROOM = 90;
/** The answer about a symbol with few uses keeps within this, unless more was asked for. */
const SHORT = { uses: 20, chars: 3000 };
/** With so few uses, strings and comments are where a reader would look next. */
const LITTLE = { uses: 3, chars: 1000 };

/** With `listsAll`, each use of the deeper levels has its line too. */
export function renderImpact(impact: Impact, maxChars: number, listsAll: boolean): string {
  if (impact.status === "ambiguous") return renderCandidates(impact, maxChars);
  if (impact.unused) return renderUnused(impact, impact.unused, maxChars);
  if (impact.paths) return renderPaths(impact, maxChars);
  if (impact.dependencies) return renderDependencies(impact, maxChars, listsAll);
  const { review, symbols, removed, unverified } = impact;
  if (review && symbols.length + removed.length + review.errors.length + impact.tests.length === 0)
    return [`No symbol differs from ${review.since}.`, ...contextLines(impact)].join("\n");

  const dependants = impact.dependants.filter(({ inDiff }) => !inDiff);
  const [direct = [], ...levels] = Array.from({ length: impact.depth }, (_, index) =>
    dependants.filter(({ depth }) => depth === index + 1),
  );
  const deeper = levels.filter(({ length }) => length > 0);
  const count = direct.filter(({ kind }) => kind !== "import").length;
  const head = headOf(impact, direct.length, maxChars);
  const { heading, forms, narrow } = usesOf(direct, impact);

  // Room is handed out by need: first the direct uses, then each other section, and what is left goes to more detail.
  const isShort = !review && !listsAll && count <= SHORT.uses && maxChars <= DEFAULT_MAX_CHARS;
  const needed = (lines: string[] = []) => heading.length + lines.join("\n").length + 1;
  const fixed = head.length + MIN_ROOM * (deeper.length + 4);
  // A test that uses the symbol is a dependent file too, and is not dropped for the code of the others.
  const testFiles = countsPerFile(direct.filter((use) => isWithTests(use, impact))).join("\n").length;
  const forTests = Math.max(0, Math.min(testFiles, maxChars - fixed - Math.min(needed(forms.at(-1)), maxChars / 2)));
  const minimum = fixed + forTests;
  const isResolved = impact.unresolved === undefined;
  const budget = isShort && isResolved ? Math.min(maxChars, Math.max(SHORT.chars, minimum + needed(narrow))) : maxChars;
  const reserve = Math.min(needed(minimum + needed(narrow) <= budget ? narrow : forms.at(-1)), budget - minimum);
  let room = budget - head.length - deeper.length - 6;
  const spend = (text: string) => {
    room -= text.length;
    return text;
  };
  const share = (part: number) => Math.max(MIN_ROOM, (room - reserve - MIN_ROOM * deeper.length) * part);
  const name = review ? "" : (symbols[0]?.name ?? "");

  const [errors = "", commands = ""] = review
    ? reviewSections(review, Math.max(MIN_ROOM, share(1 / 3) - forTests / 3)).map(spend)
    : [];
  const tests = spend(testSection(impact, direct, Math.max(forTests + MIN_ROOM, share(1 / 3))));
  const doubts = spend(doubtsSection(unverified, share(count === 0 ? 0.85 : 0.6), name));
  const isLittle = direct.filter(({ kind, inTest }) => kind !== "import" && !inTest).length <= LITTLE.uses;
  const forMentions = maxChars > DEFAULT_MAX_CHARS ? maxChars : isLittle ? LITTLE.chars / (count > 0 ? 2 : 1) : 0;
  const mentions = spend(mentionSection(impact, Math.min(forMentions, share(1 / 2))));
  const summaries = deeper.map((level) => summaryOf(level, share(1 / 2 / deeper.length)));
  const uses = spend(heading && section(heading, forms, Math.max(reserve, room - summaries.join("").length)));
  const further = deeper.map((level, index) => {
    const listing = usesOf(level, impact);
    return listsAll ? spend(section(listing.heading, listing.forms, room / (deeper.length - index))) : summaries[index];
  });
  return [head, errors, uses, ...further, mentions, tests, commands, doubts].filter(Boolean).join("\n");
}

function renderCandidates({ root, symbols, paths }: Impact, maxChars: number): string {
  const how = paths
    ? "Choose one for to, as Type.name or path::name"
    : "Choose one with file_path and line, or as Type.name";
  const lines = [
    `Ambiguous: ${countOf(symbols.length, "symbol")} in ${root} have this name. ${how}.`,
    ...symbols.map((symbol) => `- ${symbolLine(symbol)}`),
  ];
  return fitLines(lines, maxChars, (count) => `… ${count} more; raise max_chars to see them.`);
}

function headOf(impact: Impact, uses: number, maxChars: number): string {
  const { symbols, unverified, review, file, unresolved, gaps } = impact;
  const subject = review
    ? reviewHead(impact, review, maxChars / 4)
    : file
      ? [`File ${file}`]
      : [
          fitLines(
            symbols.map(symbolLine),
            Math.max(maxChars / 8, Math.min(maxChars / 2, 300)),
            (count) => `… and ${count} more definitions`,
          ),
        ];
  const use = review ? "use outside the diff" : "use";
  const lead: string[] = [];
  const verdict: string[] = [];
  if (uses === 0 && unverified.length > 0)
    lead.push(`No ${use} is confirmed, but ${countOf(unverified.length, "unverified place")} below may be one.`);
  else if (uses === 0 && (gaps.length > 0 || unresolved)) lead.push(`No ${use} is confirmed, but see the gap below.`);
  else if (uses === 0)
    verdict.push(
      `None found${review ? " outside the diff" : ""}, with 0 unverified. Code outside this project is not seen.`,
    );
  return [...lead, ...subject, routeLines(impact, maxChars / 8), ...contextLines(impact), ...verdict]
    .filter(Boolean)
    .join("\n");
}

function routeLines({ routes = [] }: Impact, room: number): string {
  const lines = routes.map(
    ({ method, url, framework, path, line }) => `Route: ${method} ${url} (${framework}) at ${path}:${line}`,
  );
  return fitLines(lines, room, (count) => `… and ${countOf(count, "more route")}`);
}

/** The direct uses in tests stand with the tests to run, unless the symbol is itself a part of the tests. */
function isWithTests({ inTest, depth }: Dependant, { ofTests, review }: Impact): boolean {
  return inTest === true && depth === 1 && (review !== undefined || !ofTests);
}

function usesOf(level: Dependant[], impact: Impact): { heading: string; forms: string[][]; narrow: string[] } {
  const [first] = level;
  if (!first) return { heading: "", forms: [], narrow: [] };
  const own = withoutImports(level.filter((use) => !isWithTests(use, impact)));
  const inTests = withoutImports(level.filter((use) => isWithTests(use, impact))).length;
  const title = first.depth > 1 ? `Depth ${first.depth}` : impact.review ? "Uses outside the diff" : "Uses";
  const heading = `## ${title} (${own.length}${inTests > 0 ? `, and ${inTests} in tests` : ""})`;
  const describe = (width: number) => (use: Dependant) => {
    const { kind, within, isOverridden, bySyntax, byName, framework, route, uses } = use;
    if (kind === "import") return " import";
    const relation = kind === "override" ? (isOverridden ? " overridden" : " override") : "";
    const isOfSeveral = use.depth > 1 || impact.symbols.length > 1;
    const marks = [framework, isOfSeveral && route, byName ? "by name" : bySyntax && !framework && "by syntax"].filter(
      Boolean,
    );
    const evidence = marks.length > 0 ? ` (${marks.join(", ")})` : "";
    const code = codeOf(use, width, uses.qualifiedName.split(".").at(-1));
    return `${relation}${within ? ` in ${within}` : ""}${evidence}: ${code}`;
  };
  const narrow = placeLines(own, describe(NARROW));
  const forms = [
    placeLines(own, describe(FULL_WIDTH)),
    narrow,
    ...[4, 1].map((limit) => [COLLAPSED, ...placeLines(own, describe(NARROW), limit)]),
    [COLLAPSED, ...countsPerFile(own)],
  ];
  return { heading, forms, narrow };
}

/** An import says nothing more about a file that also has a use. */
function withoutImports(uses: Dependant[]): Dependant[] {
  return byPath(uses).flatMap(([, all]) => {
    const telling = all.filter(({ kind }) => kind !== "import");
    return telling.length > 0 ? telling : all.slice(0, 1);
  });
}

function summaryOf(level: Dependant[], room: number): string {
  const files = byPath(level);
  const counts = `${countOf(withoutImports(level).length, "use")} in ${countOf(files.length, "file")}`;
  const heading = `## Depth ${level[0]?.depth}: ${counts}; give depth to list them`;
  const outside = byPath(level.filter(({ inTest }) => !inTest)).map(([path]) => path);
  return outside.length > 0 ? `${heading}\n${someOf(outside, Math.min(room - heading.length, 300))}` : heading;
}

function mentionSection({ mentions, review }: Impact, room: number): string {
  if (mentions.length === 0 || review) return "";
  const heading = `## In strings, comments or other files (${mentions.length})`;
  if (room === 0) return `${heading}: raise max_chars`;
  const forms = [
    placeLines(mentions, (each) => `: ${codeOf(each)}`),
    placeLines(mentions, (each) => `: ${codeOf(each)}`, 1),
    byPath(mentions).map(([path, places]) => lineList(path, places, 5)),
  ];
  return section(heading, forms, room);
}

function testSection(impact: Impact, direct: Dependant[], room: number): string {
  const { tests, testDepth } = impact;
  if (tests.length === 0) return "No test found nearby.";
  const uses = new Map(byPath(withoutImports(direct.filter((use) => isWithTests(use, impact)))));
  const ordered = tests.toSorted((a, b) => Number(uses.has(b)) - Number(uses.has(a)));
  const lines = (paths: string[], limit: number) => paths.map((path) => lineList(path, uses.get(path) ?? [], limit));
  const forms = [lines(ordered, 12), lines(ordered, 1)];
  return section(`## Tests to run${testDepth ? `, at depth ${testDepth}` : ""}`, forms, room);
}
