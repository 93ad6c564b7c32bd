// The answers that go inwards from a symbol: what it uses, and its paths to another.
import { countOf, fitLines } from "@neurospec/base/budget";
import type { Dependency, Impact } from "../../impact/result.js";
import { codeOf, doubtsSection, placeLines, section } from "./places.js";
import { contextLines, countsPerFile, someOf, symbolLine } from "./shared.js";

const keyOf = ({ uses }: Dependency) => `${uses.path}:${uses.line} ${uses.name}`;

export function renderDependencies(impact: Impact, maxChars: number, listsAll: boolean): string {
  const { dependencies = [], externalCalls = [], unverified, symbols, gaps } = impact;
  const direct = dependencies.filter(({ depth }) => depth === 1);
  const isEmpty = direct.length + unverified.length + gaps.length === 0;
  const head = [
    ...symbols.map(symbolLine),
    ...contextLines(impact),
    ...(isEmpty ? ["It uses nothing of this project, with 0 unverified."] : []),
  ].join("\n");
  const external = externalCalls.length > 0 ? `Calls outside the project: ${someOf(externalCalls, maxChars / 20)}` : "";
  const doubts = doubtsSection(unverified, maxChars / 4);
  const called = new Set(direct.filter(({ kind }) => kind === "call").map(keyOf));
  const groups: [string, Dependency[]][] = [
    ["Calls", direct.filter((each) => called.has(keyOf(each)))],
    ["Also uses", direct.filter((each) => !called.has(keyOf(each)))],
  ];
  for (let depth = 2; depth <= impact.depth; depth++)
    groups.push([`Depth ${depth}`, dependencies.filter((each) => each.depth === depth)]);

  let room = maxChars - head.length - external.length - doubts.length - groups.length - 3;
  const sections = groups
    .filter(([, uses]) => uses.length > 0)
    .map(([title, uses], index, { length }) => {
      const isSummary = !listsAll && uses[0]?.depth !== 1;
      const text = isSummary
        ? summaryOf(title, uses)
        : symbolSection(title, uses, room * (index < length - 1 ? 0.7 : 1));
      room -= text.length;
      return text;
    });
  return [head, ...sections, external, doubts].filter(Boolean).join("\n");
}

function summaryOf(title: string, uses: Dependency[]): string {
  const called = uses.toSorted((a, b) => Number(b.kind === "call") - Number(a.kind === "call"));
  const names = [...new Set(called.map((each) => each.uses.qualifiedName))];
  return `## ${title}: ${countOf(names.length, "symbol")}; give depth to list them\n${someOf(names, 200)}`;
}

/** Each symbol at the place of its definition, with the lines that use it, or at greater depths its users. */
function symbolSection(title: string, all: Dependency[], room: number): string {
  const symbols = new Map<string, Dependency["uses"] & { users: Set<string> }>();
  for (const use of all) {
    const { uses, depth, line, within, framework } = use;
    const key = keyOf(use);
    const symbol = symbols.get(key) ?? { ...uses, users: new Set() };
    symbols.set(key, symbol);
    symbol.users.add(`${depth === 1 ? line : within}${framework ? ` by ${framework}` : ""}`);
  }
  const word = all[0]?.depth === 1 ? "at" : "from";
  // Two symbols may be defined on one line, which has one entry.
  const places = [...symbols.values()].sort((a, b) => a.path.localeCompare(b.path, "en") || a.line - b.line);
  const describe = (withUsers: boolean) => (place: (typeof places)[number]) =>
    places
      .filter(({ path, line }) => path === place.path && line === place.line)
      .map(({ qualifiedName, users }) => ` ${qualifiedName}${withUsers ? ` (${word} ${[...users].join(", ")})` : ""}`)
      .join(",");
  const forms = [placeLines(places, describe(true)), placeLines(places, describe(false)), countsPerFile(places)];
  return section(`## ${title} (${places.length})`, forms, room);
}

export function renderPaths(impact: Impact, maxChars: number): string {
  const { paths = [], symbols, to, unverified, gaps, depth } = impact;
  const between = `from ${symbols[0]?.qualifiedName} to ${to?.qualifiedName} (${to?.path}:${to?.line})`;
  const steps = countOf(depth, "step");
  const isConfirmed = paths[0]?.every(({ isUnverified }) => !isUnverified);
  const shorter = unverified.length > 0 ? " The unverified calls below may give a shorter one." : "";
  const lead = isConfirmed
    ? `${countOf(paths.length, "path")} of ${steps} ${between}.${shorter}`
    : paths.length > 0
      ? `No path ${between} is confirmed, but there may be one through an unverified call.`
      : gaps.length > 0
        ? `No path ${between} was found, but the search is incomplete.`
        : `No path ${between}, with 0 unverified. Calls through stored functions, operators, events or URLs that are not written out are not followed.`;
  const head = [lead, ...contextLines(impact)].join("\n");
  const doubts = doubtsSection(unverified, maxChars / 4);

  const shown = new Set<string>();
  const stepLine = (step: Dependency) => {
    const { path, line, within, uses, through, isUnverified, framework } = step;
    const how = isUnverified
      ? ` (may be ${uses.qualifiedName})`
      : through
        ? ` (${through.qualifiedName} → ${uses.qualifiedName})`
        : framework
          ? ` (${framework})`
          : "";
    const place = `${path}:${line}`;
    const isRepeat = shown.has(`${place} ${within}`) || !shown.add(`${place} ${within}`);
    return isRepeat ? `- ${within}${how}, as above` : `- ${place} in ${within}${how}: ${codeOf(step)}`;
  };
  const listed = paths.map((path, index) =>
    [...(paths.length > 1 ? [`## Path ${index + 1}`] : []), ...path.map(stepLine)].join("\n"),
  );
  const room = maxChars - head.length - doubts.length - 2;
  const body = fitLines(listed, room, (count) => `… ${countOf(count, "more path")}; raise max_chars to see them.`);
  return [head, body, doubts].filter(Boolean).join("\n");
}
