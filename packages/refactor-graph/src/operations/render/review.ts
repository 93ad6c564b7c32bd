// The parts that only the review of a change has.
import { clip, countOf, fitLines, inlineCode } from "@neurospec/base/budget";
import type { CompilerError, Impact, Review } from "../../impact/result.js";
import type { SymbolInfo } from "../../references/target.js";
import { placeLines, section } from "./places.js";
import { byPath, someOf } from "./shared.js";

/** One line for each file. The members of a type that is added or removed as a whole are not named. */
export function reviewHead({ symbols, removed }: Impact, { added, since }: Review, room: number): string[] {
  const keyOf = ({ path, qualifiedName }: SymbolInfo) => `${path} ${qualifiedName}`;
  const fresh = new Set(added.map(keyOf));
  const changed = symbols.filter((each) => !fresh.has(keyOf(each)));
  const outermost = (all: SymbolInfo[]) => {
    const keys = new Set(all.map(keyOf));
    return all.filter(
      (each) => each.name === each.qualifiedName || !keys.has(keyOf(each).slice(0, -each.name.length - 1)),
    );
  };
  const verbs = Object.entries({ removed: outermost(removed), changed, added: outermost(added) });
  const entries = verbs.flatMap(([verb, all]) => all.map((symbol) => ({ ...symbol, verb })));
  const lines = byPath(entries).map(([path, all]) => {
    const parts = verbs.flatMap(([verb]) => {
      const names = all.filter((each) => each.verb === verb).map(({ qualifiedName }) => qualifiedName);
      return names.length > 0 ? `${verb} ${someOf(names, room / 8)}` : [];
    });
    return `- ${path}: ${parts.join("; ")}`;
  });
  const counts = `${countOf(changed.length, "symbol")} changed, ${added.length} added, ${removed.length} removed`;
  const title = `# Since ${since.slice(0, 10)}: ${counts}`;
  return [title, fitLines(lines, room, (count) => `… ${countOf(count, "more file")}; raise max_chars to see them.`)];
}

/** The compiler's errors, and the commands that run the tests. */
export function reviewSections({ errors, checks, testCommands }: Review, room: number): string[] {
  const [sure = [], unsure = []] = [false, true].map((wanted) =>
    errors.filter(({ mayBeMissingDependency = false }) => mayBeMissingDependency === wanted),
  );
  const notes = checks.flatMap(({ name, status, reason }) =>
    reason ? `${name}${status === "skipped" ? " was not compiled" : ""}: ${reason}.` : [],
  );
  const list = (all: CompilerError[], width: number) =>
    placeLines(all, ({ path, line }) => {
      const messages = all.filter((each) => each.path === path && each.line === line).map(({ message }) => message);
      return `: ${clip([...new Set(messages)].join(" ").replace(/\s+/g, " "), width)}`;
    });
  const form = (width: number, doubtful: number) => [
    ...notes,
    ...list(sure, width),
    ...(unsure.length > 0 ? [`${unsure.length} more may only mean that dependencies are not installed:`] : []),
    ...list(unsure.slice(0, doubtful), width),
  ];
  const isChecked = checks.some(({ status }) => status !== "skipped");
  const heading = `## New compiler errors (${isChecked ? sure.length : "not checked"})`;
  const commands = testCommands.map((command) => `Run: ${inlineCode(command)}`);
  return [
    section(heading, [form(300, 10), form(120, 3)], room),
    fitLines(commands, room, (count) => `… ${countOf(count, "more command")}; raise max_chars to see them.`),
  ];
}
