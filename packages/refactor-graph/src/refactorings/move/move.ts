// A move, as the stages of the pipeline. It checks the two paths (`request`) and adds what must go along. Each language
// then mends its files in one `plan`, seeing the project before and after as a `tree`; paths are respelt by
// `path-references`. What is left is found by `mentions` and `surroundings`, and `checks` proves the result.
import type { Journal } from "../../changes/journal.js";
import { resultOf, runRefactoring } from "../../changes/pipeline.js";
import { LANGUAGES, languageOf } from "../../languages/languages.js";
import type { Move } from "../../languages/mover.js";
import { isWithin } from "../../project/paths.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { compiledFor, moveChecks } from "./checks.js";
import { findMentions } from "./mentions.js";
import { mendPaths } from "./path-references.js";
import { Plan } from "./plan.js";
import { filesAt, resolveMove } from "./request.js";
import type { MoveRequest, MoveResult } from "./result.js";
import { inspectSurroundings } from "./surroundings.js";
import { DiskTree } from "./tree.js";

interface Extent extends Move, Pick<MoveResult, "leftAlone"> {
  plan: Plan;
}

export async function movePath(analysis: Analysis, journal: Journal, request: MoveRequest): Promise<MoveResult> {
  const { snapshot, syntax } = analysis;
  const readable = snapshot.files.filter(({ skipped }) => !skipped || /large|minified|unreadable/.test(skipped));
  const tree = new DiskTree(
    syntax,
    readable.map(({ path }) => path),
  );
  const outcome = await runRefactoring<Move, Extent>(
    analysis,
    journal,
    {
      resolve: async () => resolveMove(snapshot.root, request, tree),
      expand: (move) => expand(analysis, tree, move),
      plan: ({ plan }) => plan.changes,
      checks: ({ plan }, changes) => moveChecks(plan, changes, request.allowUnverified),
      compiled: ({ plan }) => compiledFor(analysis, plan),
      summary: ({ from, to }) => ({ kind: "move", oldName: from, newName: to }),
    },
    request.dryRun,
  );
  const { from, to, plan, leftAlone } = outcome.extent;
  const [created, notes] = [[...outcome.changes.creates.keys()], [...plan.notes]];
  return { ...resultOf(analysis, outcome), from, to, created, unverified: plan.unverified, leftAlone, notes };
}

async function expand(analysis: Analysis, tree: DiskTree, move: Move): Promise<Extent> {
  const { snapshot } = analysis;
  analysis.report("Finding the imports");
  // A source file that is asked for by name is mended, even if it is ignored.
  if (languageOf(move.from) && !tree.paths.includes(move.from) && snapshot.file(move.from)) tree.paths.push(move.from);
  const present = new Set(tree.paths.map(languageOf));
  const movers = new Set(LANGUAGES.flatMap((language) => (present.has(language) && language.mover) || []));

  const moves = [move];
  for (const mover of movers) moves.push(...((await mover.companions?.(move, tree)) ?? []));
  const indexed = tree.paths.filter((path) => moves.some(({ from }) => isWithin(from, path)));
  const moved = [...new Set([...indexed, ...moves.flatMap(({ from }) => filesAt(snapshot.root, from))])];
  const plan = new Plan(analysis, tree, moves, moved);
  for (const path of indexed) plan.review(path);

  for (const syntax of LANGUAGES.flatMap(({ mover }) => mover?.paths ?? [])) await mendPaths(plan, syntax, snapshot);
  for (const mover of movers) await mover.mend?.(plan);
  for (const mover of plan.refusal ? [] : movers) await mover.inspect?.(plan);
  await inspectSurroundings(plan, analysis);
  return { ...move, plan, leftAlone: await findMentions(plan, snapshot) };
}
