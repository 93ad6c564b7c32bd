// A rename, as the stages of the pipeline. It resolves the query to one symbol and checks the new name (`names`), finds
// all that must share the name (`expand`), makes one edit for each use (`edits`), and has the result checked (`checks`).
import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Journal } from "../../changes/journal.js";
import { runRefactoring } from "../../changes/pipeline.js";
import { withoutAffixes } from "../../languages/language.js";
import { findTargets } from "../../references/find-target.js";
import { locate } from "../../references/locations.js";
import { isWholeString, type Occurrence } from "../../references/occurrence.js";
import { tallyOf } from "../../references/references.js";
import type { Target } from "../../references/target.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { compiledFor, renameChecks } from "./checks.js";
import { editsFor } from "./edits.js";
import { expand } from "./expand.js";
import { checkName } from "./names.js";
import type { Rename, RenameRequest } from "./result.js";

export async function renameSymbol(analysis: Analysis, journal: Journal, request: RenameRequest): Promise<Rename> {
  const { snapshot, basis } = analysis;
  const nameFor = ({ language }: Target) => withoutAffixes(request.newName, language);
  const { extent, changes, checks, status, id, refusal } = await runRefactoring(
    analysis,
    journal,
    {
      resolve: () => resolve(analysis, request),
      expand: (targets: [Target, ...Target[]]) => expand(analysis, targets),
      plan: ({ target, renamed }) => ({
        edits: editsFor(snapshot, renamed, target.name, nameFor(target)),
        moves: target.language.moves?.(target.declaration, nameFor(target), snapshot),
      }),
      checks: (all, plan, planned) =>
        renameChecks({
          ...all,
          analysis,
          planned,
          changes: plan,
          request: { ...request, newName: nameFor(all.target) },
        }),
      compiled: (all) => compiledFor(analysis, all, nameFor(all.target)),
      summary: ({ target }) => ({ oldName: target.name, newName: nameFor(target) }),
    },
    request.dryRun,
  );
  const { target, occurrences, unverified, notes } = extent;
  const leftAlone = occurrences.filter(({ verdict }) => verdict === "text" || verdict === "other");
  return {
    root: snapshot.root,
    status,
    id,
    refusal,
    symbol: target.symbol,
    newName: nameFor(target),
    basis,
    checks,
    files: [...changes.edits.keys()],
    changes: changes.preview(),
    moves: changes.moves,
    unverified,
    leftAlone: await snapshot.map(leftAlone, (each) => ({ ...locate(snapshot, each), what: describe(each, target) })),
    occurrences: tallyOf(extent),
    notes,
  };
}

/** The symbol, and after it any overloads that are meant as well. */
async function resolve(analysis: Analysis, request: RenameRequest): Promise<[Target, ...Target[]]> {
  const targets = await findTargets(analysis, request);
  const [first] = targets;
  const isOverload = ({ declaration, symbol, language }: Target) =>
    language === first.language &&
    language.hasOverloads &&
    declaration.kind === "function" &&
    symbol.qualifiedName === first.symbol.qualifiedName &&
    declaration.scope === first.declaration.scope;
  if (targets.length > 1 && !targets.every(isOverload)) {
    const lines = targets
      .slice(0, 30)
      .map(({ symbol }) => `- ${symbol.kind} ${symbol.qualifiedName} at ${symbol.path}:${symbol.line}`);
    const message = `The name can mean ${countOf(targets.length, "symbol")}. Nothing was changed.\n${lines.join("\n")}`;
    throw new NeuroSpecError("ambiguous_symbol", message, {
      hint: "Choose one with file_path and line, or with kind.",
    });
  }
  checkName(withoutAffixes(request.newName, first.language), first);
  return targets;
}

/** Code may compare a string that is just the name with it, as in `error.name === "Timeout"`. */
function describe(occurrence: Occurrence, { name }: Target): Rename["leftAlone"][number]["what"] {
  if (occurrence.verdict === "other") return "other symbol";
  return isWholeString(occurrence, name) ? "string" : "text";
}
