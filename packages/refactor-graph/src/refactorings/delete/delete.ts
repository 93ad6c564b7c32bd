// A deletion, as the stages of the pipeline. It resolves the query to one symbol, finds its `parts`, and sorts every
// occurrence of it (`expand`, `doubts`). `plan` cuts out the parts and the imports (`lists`), and `tidy` closes the gaps.
import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { withSyntaxTree } from "@neurospec/core-index/syntax";
import type { ChangeSet } from "../../changes/change-set.js";
import { type Check, type Finding, failed, PASSED } from "../../changes/check.js";
import type { Journal } from "../../changes/journal.js";
import { resultOf, runRefactoring } from "../../changes/pipeline.js";
import { has, isMember } from "../../languages/model/model.js";
import { findTargets } from "../../references/find-target.js";
import { definitionsAround, describePlace, locate } from "../../references/locations.js";
import { routesOf } from "../../references/routes.js";
import { qualifiedName, type Target } from "../../references/target.js";
import { effectOf, runtimeUseOf } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesOf } from "../../resolvers/syntax/models.js";
import { type Extent, expand } from "./expand.js";
import { isInside, parse } from "./parts.js";
import { planDeletion } from "./plan.js";
import type { DeleteRequest, Deletion } from "./result.js";

const SHOWN_USES = 12;

export async function deleteSymbol(analysis: Analysis, journal: Journal, request: DeleteRequest): Promise<Deletion> {
  const { snapshot } = analysis;
  const outcome = await runRefactoring(
    analysis,
    journal,
    {
      resolve: () => resolve(analysis, request),
      async expand(target: Target) {
        const extent = await expand(analysis, target);
        return { ...extent, freed: await freedBy(analysis, extent) };
      },
      // What is in use has no plan worth showing.
      plan: (extent) => (extent.uses.length > 0 ? {} : planDeletion(analysis, extent)),
      checks: (extent, changes): Check[] => [
        { name: "unused", run: () => checkUnused(analysis, extent) },
        { name: "separable", run: () => checkSeparable(analysis, extent) },
        { name: "side effects", run: () => checkPure(analysis, extent) },
        { name: "unverified", run: async () => checkVerified(extent, request) },
        { name: "syntax", run: () => checkParses(changes) },
      ],
      compiled: ({ target: { language, declaration, path, name }, imports, freed }) => ({
        language,
        offering: has(declaration, "private") ? [] : [...new Set([path, ...imports.map((each) => each.path)])],
        onlyWholeImports: !isMember(declaration),
        names: [name],
        // A compiler may forbid unused code, and what only this used cannot be deleted before it.
        tolerates: (error) =>
          error.path === path &&
          freed.includes(language.liveness?.removal?.unusedError?.exec(error.message)?.[1] ?? ""),
      }),
      summary: ({ target }) => ({ kind: "delete", oldName: target.symbol.qualifiedName, newName: "" }),
    },
    request.dryRun,
  );
  const { extent, changes, refusal } = outcome;
  const { target, uses, unverified, mentions, isPublished, freed } = extent;
  const notes = [
    ...(isPublished
      ? [`${target.name} is a part of what its package offers, and uses in other repositories are not seen.`]
      : []),
    ...(freed.length > 0 ? [`Nothing else in the file uses: ${freed.join(", ")}.`] : []),
  ];
  return {
    ...resultOf(analysis, outcome),
    symbol: target.symbol,
    uses: uses.map((each) => locate(snapshot, each)),
    removedFiles: changes.deletes,
    mentions: mentions.map((each) => locate(snapshot, each)),
    unverified,
    notes: refusal ? [] : notes,
  };
}

async function resolve(analysis: Analysis, request: DeleteRequest): Promise<Target> {
  const targets = await findTargets(analysis, request);
  if (targets.length === 1) return targets[0];
  const lines = targets
    .slice(0, 30)
    .map(({ symbol }) => `- ${symbol.kind} ${symbol.qualifiedName} at ${symbol.path}:${symbol.line}`);
  const message = `The name can mean ${countOf(targets.length, "symbol")}. Nothing was changed.\n${lines.join("\n")}`;
  throw new NeuroSpecError("ambiguous_symbol", message, { hint: "Choose one with file_path and line." });
}

/** The private definitions of its file that only it names. */
async function freedBy(analysis: Analysis, { target: { path, language }, parts }: Extent): Promise<string[]> {
  const { sites = [], model } = (await parse(analysis, path)) ?? {};
  const isFreed = sites.filter((site) => {
    if (site.definition.local || isInside(parts, site) || language.liveness?.visibility(site) !== "private")
      return false;
    const uses = namesOf(model, site.declaration.name).filter(({ offset }) => !isInside([site], { path, offset }));
    return uses.length > 0 && uses.every(({ offset }) => isInside(parts, { path, offset }));
  });
  return [...new Set(isFreed.map(({ declaration }) => declaration.name))];
}

async function checkUnused(analysis: Analysis, { target, uses, parts: [own] }: Extent): Promise<Finding> {
  const { snapshot } = analysis;
  const name = target.symbol.qualifiedName;
  const refuse = (message: string, hint: string) => failed({ code: "in_use", message, hint });
  if (uses.length > 0) {
    const lines = await snapshot.map(uses.slice(0, SHOWN_USES), async (use) => {
      const { path, line, code, column } = locate(snapshot, use);
      const user = (await definitionsAround(snapshot, { path, line, code, column })).findLast(({ local }) => !local);
      const how = use.kind !== "override" ? "in" : use.isOverridden ? "it overrides" : "overridden by";
      return `- ${path}:${line}${user ? ` ${how} ${qualifiedName(user)}` : ""}: ${code}`;
    });
    const more = uses.length > SHOWN_USES ? [`… and ${uses.length - SHOWN_USES} more`] : [];
    const message = [`${name} has ${countOf(uses.length, "use")}:`, ...lines, ...more].join("\n");
    return refuse(message, "Remove the uses first. A cycle of dead code needs one of them cut by hand.");
  }
  const [route] = await routesOf(analysis, target);
  const reason = route ? `handles a route of ${route.framework.name}` : own && runtimeUseOf(own, target.language);
  return reason ? refuse(`${name} ${reason}.`, "If that is no longer wanted, remove it by hand.") : PASSED;
}

async function checkSeparable(analysis: Analysis, { target, parts }: Extent): Promise<Finding> {
  const refuse = (what: string) =>
    failed({ code: "unsupported", message: `${target.symbol.qualifiedName} ${what}.`, hint: "Remove it by hand." });
  if (has(target.declaration, "named by file")) return PASSED;
  const isOwnStatement = parts.length > 0 && !has(target.declaration, "parameter") && !target.isConstructor;
  if (!isOwnStatement) return refuse("is a local, a parameter or a constructor, and no definition of its own");
  for (const part of parts) {
    const { sites = [] } = (await parse(analysis, part.path)) ?? {};
    const isPart = ({ offset }: { offset: number }) =>
      parts.some((each) => each.path === part.path && each.offset === offset);
    const other = sites.find(
      (site) =>
        !isPart(site) &&
        site.owner?.offset === part.owner?.offset &&
        site.end >= part.end &&
        site.start <= part.offset &&
        site.definition.kind !== "module" &&
        !has(site.declaration, "named by file"),
    );
    if (other) return refuse(`shares its statement with ${other.definition.name}`);
  }
  return PASSED;
}

async function checkPure(analysis: Analysis, { target, parts }: Extent): Promise<Finding> {
  for (const part of parts) {
    const parsed = await parse(analysis, part.path);
    const offset = parsed && effectOf(part, parsed.file, parsed.model, target.language);
    if (offset === undefined) continue;
    return failed({
      code: "side_effect",
      message: `The initialiser of ${target.symbol.qualifiedName} may have a side effect: ${describePlace(analysis.snapshot, { path: part.path, offset })}.`,
      hint: "Edit it by hand: keep the call as a statement, or remove it if nothing relies on it.",
    });
  }
  return PASSED;
}

/** The cuts go by lines and patterns, and without a compiler nothing else would notice one that went wrong. */
async function checkParses({ edits, before, after }: ChangeSet): Promise<Finding> {
  const isBroken = (path: string, text: string) => withSyntaxTree(path, text, ({ hasError }) => hasError);
  const unchecked: string[] = [];
  for (const path of edits.keys()) {
    if ((await isBroken(path, after.text(path))) === false) continue;
    if ((await isBroken(path, before.text(path))) !== false) unchecked.push(path);
    else return failed({ code: "unsupported", message: `${path} would no longer parse.`, hint: "Remove it by hand." });
  }
  return unchecked.length > 0
    ? { status: "skipped", reason: `the parser cannot read all of ${unchecked.join(", ")}` }
    : PASSED;
}

function checkVerified({ unverified, isInDoubt }: Extent, { allowUnverified }: DeleteRequest): Finding {
  if (!isInDoubt) return PASSED;
  if (allowUnverified) return { status: "skipped", reason: "allow_unverified is set" };
  return failed({
    code: "unverified",
    message: `${countOf(unverified.length, "possible use")} could not be ruled out.`,
    hint: "Read them. If none is a use, pass allow_unverified.",
  });
}
