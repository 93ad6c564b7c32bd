// Every refactoring runs once through the same five stages: resolve, expand, plan, check, commit. It supplies the first
// three and its own checks. The rest is here: `change-set` describes a plan, `compiler-check` tries it in memory, `steps`
// turns it into writes, and `journal` makes those all or none and takes them back.
import type { Analysis } from "../resolvers/analysis.js";
import { ChangeSet, type Changes } from "./change-set.js";
import { type Check, type CheckResult, failed, PASSED, type Refusal } from "./check.js";
import { type Compiled, checkCompiles } from "./compiler-check.js";
import type { Journal, Summary } from "./journal.js";
import type { ChangeResult } from "./result.js";
import { stepsOf } from "./steps.js";

export interface Refactoring<Subject, Extent> {
  /** Finds what the request is about. It throws if that is unknown, ambiguous or not allowed. */
  resolve(): Promise<Subject>;
  /** Finds everything that must change together. */
  expand(subject: Subject): Promise<Extent>;
  plan(extent: Extent): Changes | Promise<Changes>;
  /** Its own checks, the cheapest first. `planned` is the analysis of the project as it would be. */
  checks(extent: Extent, changes: ChangeSet, planned: Analysis): Check[];
  /** What the compiler has to look at. */
  compiled(extent: Extent): Compiled | Compiled[];
  /** What the journal remembers it by. */
  summary(extent: Extent): Summary;
}

export interface Outcome<Extent> {
  extent: Extent;
  changes: ChangeSet;
  status: "applied" | "preview" | "refused";
  id?: string;
  refusal?: Refusal;
  checks: CheckResult[];
}

export async function runRefactoring<Subject, Extent>(
  analysis: Analysis,
  journal: Journal,
  refactoring: Refactoring<Subject, Extent>,
  dryRun: boolean | undefined,
): Promise<Outcome<Extent>> {
  const { snapshot } = analysis;
  const extent = await refactoring.expand(await refactoring.resolve());
  const changes = new ChangeSet(snapshot, await refactoring.plan(extent));

  analysis.report("Checking the result");
  const planned = analysis.in(changes.after);
  const steps = stepsOf(changes);
  const all: Check[] = [
    ...refactoring.checks(extent, changes, planned),
    { name: "writable", run: async () => ("code" in steps ? failed(steps) : PASSED) },
    { name: "compiler", run: () => checkCompiles(analysis, planned, changes, [refactoring.compiled(extent)].flat()) },
  ];
  const checks: CheckResult[] = [];
  let refusal: Refusal | undefined;
  for (const { name, run } of all) {
    const result = refusal ? ({ status: "skipped", reason: "an earlier check failed" } as const) : await run();
    if (result.status === "failed") refusal = result.refusal;
    checks.push({
      name,
      status: result.status,
      reason: result.status === "failed" ? result.refusal.message : result.reason,
    });
  }

  if (refusal || dryRun || "code" in steps)
    return { extent, changes, checks, refusal, status: refusal ? "refused" : "preview" };
  return {
    extent,
    changes,
    checks,
    status: "applied",
    id: await journal.commit(refactoring.summary(extent), steps, snapshot.signal),
  };
}

/** What every result says of its plan. */
export function resultOf(
  { snapshot, basis }: Analysis,
  { status, id, refusal, checks, changes }: Outcome<unknown>,
): Omit<ChangeResult, "unverified" | "notes"> {
  const [files, moves] = [[...changes.edits.keys()], changes.moves];
  return { root: snapshot.root, status, id, refusal, basis, checks, files, changes: changes.preview(), moves };
}
