// The review of a branch or of the uncommitted work: `changes` finds the symbols that differ, and this file adds their
// dependants, what still names a removed one, the tests with their commands, and the new compiler errors.
import { countOf } from "@neurospec/base/budget";
import { roleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../languages/languages.js";
import { positionOf } from "../references/locations.js";
import { symbolOf } from "../references/target.js";
import type { Analysis } from "../resolvers/analysis.js";
import { type Changes, changesSince, danglingUses } from "./changes.js";
import { addCompilerErrors } from "./compiler-errors.js";
import { targetOrType } from "./constructors.js";
import { addDependants, addDoubtfulTests, MAX_FAN_OUT, withinFanOut } from "./dependants.js";
import { mergeBase } from "./git-changes.js";
import type { Impact, Review } from "./result.js";
import { testCommands } from "./test-commands.js";
import { addMatches, wordMatches } from "./word-matches.js";

export async function addReview(analysis: Analysis, impact: Impact, base: string | undefined): Promise<void> {
  const { snapshot } = analysis;
  const since = base === undefined ? "HEAD" : await mergeBase(analysis, base);
  const changes = await changesSince(analysis, since);
  const { touched, removed, before } = changes;
  const added = touched.filter(({ isNew }) => isNew).map((each) => symbolOf(each.path, each));
  const review: Review = { since, added, errors: [], checks: [], testCommands: [] };
  impact.review = review;
  impact.symbols = touched.map((each) => symbolOf(each.path, each));
  impact.removed = removed;
  impact.gaps.push(...changes.gaps);

  // The callers of an override that is gone now reach what it overrode.
  const overridden = await snapshot.map(
    removed.filter(({ kind }) => kind === "method").slice(0, MAX_FAN_OUT),
    ({ path, qualifiedName }) => snapshot.definitions(`${path}::${qualifiedName}`),
  );
  const starts = await snapshot.map([...touched, ...overridden.flat()], (each) =>
    targetOrType(analysis, each.path, each),
  );
  await addDependants(
    analysis,
    impact,
    starts.filter((each) => !!each),
  );
  const gone = removed.map((symbol) => ({ symbol }));
  for (const { symbol } of withinFanOut(gone, impact, "The review leaves out what is left")) {
    const dangling = await danglingUses(analysis, symbol);
    const listed = new Set(dangling.map(positionOf));
    const others = impact.unverified.filter((each) => !listed.has(positionOf(each)));
    impact.occurrences.unverified += dangling.length + others.length - impact.unverified.length;
    impact.unverified = [...dangling, ...others];
  }
  await addUnresolved(analysis, impact, changes);

  const oldLines = new Map([...before].map(([path, text]) => [path, new Set(text?.split(/\r\n?|\n/))]));
  for (const use of impact.dependants) {
    const known = oldLines.get(use.path);
    if (known && !known.has(snapshot.file(use.path)?.lineText(use.line) ?? "")) use.inDiff = true;
  }
  const changedTests = [...before.keys()].filter((path) => roleOf(path) === "test" && snapshot.file(path));
  impact.tests.push(...changedTests);
  if (changedTests.length > 0) impact.testDepth = undefined;
  await addDoubtfulTests(analysis, impact);
  review.testCommands = testCommands(snapshot, impact.tests);
  await addCompilerErrors(analysis, impact, review, before);
}

/** The functions and types that changed in a language that is only parsed are matched by name. */
async function addUnresolved({ snapshot }: Analysis, impact: Impact, { touched, removed }: Changes): Promise<void> {
  const symbols = [...removed, ...touched.filter(({ isNew }) => !isNew)].filter(
    ({ path, kind }) => !languageOf(path) && roleOf(path) !== "test" && /^(?:function|method|class)$/.test(kind),
  );
  const names = [...new Set(symbols.map(({ name }) => name))].slice(0, MAX_FAN_OUT);
  if (names.length === 0) return;
  impact.gaps.push(`${countOf(names.length, "name")} in a language that is not resolved: matched as whole words.`);
  for (const name of names) addMatches(impact, await wordMatches(snapshot, name), impact.symbols);
}
