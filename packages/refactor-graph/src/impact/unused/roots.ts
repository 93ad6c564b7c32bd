// Where marking starts: the files that are run or offered, and the definitions that something outside the code calls.
import type { Language } from "../../languages/language.js";
import { CALLED_BY_NAME } from "../../languages/liveness.js";
import { closestScope, type FileModel } from "../../languages/model/model.js";
import type { SourceFile } from "../../project/source-file.js";
import type { Layouts } from "../../references/unnamed/layout.js";
import {
  activeDecorators,
  conventionalUseOf,
  effectOf,
  runtimeUseOf,
  startsProgram,
} from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesBetween } from "../../resolvers/syntax/models.js";
import type { Audience } from "./marking.js";
import { ownRanges, type Unit, type Units } from "./units.js";
import { DOUBTS, type Use } from "./use.js";

export function findRoots(analysis: Analysis, units: Units, layouts: Layouts): Record<Audience, Use[]> {
  const roots: Record<Audience, Use[]> = { "library users": [], programs: [], tests: [] };
  for (const unit of units.files.values()) {
    const { role, entry, model } = unit.source;
    if (!model) roots[role === "test" ? "tests" : "programs"].push({ unit });
    else if (entry) roots[entry === "published" ? "library users" : "programs"].push({ unit, opens: entry !== "run" });
    else if (isScript(unit, model)) roots.programs.push({ unit, doubt: DOUBTS.script });
  }
  for (const unit of units.parts) {
    const isTests = unit.kind === "block" && unit.site?.definition.kind === "module";
    const use = isTests ? { unit } : rootOf(analysis, unit, layouts);
    if (use) roots[isTests ? "tests" : "programs"].push(use);
  }
  return roots;
}

function rootOf({ snapshot }: Analysis, unit: Unit, layouts: Layouts): Use | undefined {
  const { site, source, owner } = unit;
  const language = source.language as Language;
  if (!site) return undefined;
  if (site.declaration.calledBy || startsProgram(site, language)) return { unit };
  if (activeDecorators(site, language).length > 0)
    return { unit, doubt: DOUBTS.decorated, opens: activeDecorators(site, language, "members").length > 0 };
  // Where a file need not be imported to be a part of the program, its top level depends on nothing.
  const isConditional = owner !== undefined || language.liveness?.hasModuleValues === true;
  if (unit.kind === "block" || runtimeUseOf(site, language)) return { unit, isConditional };
  const doubt = conventionalUseOf(site, language, layouts.of(language));
  const opens = site.declaration.kind === "type";
  if (doubt === CALLED_BY_NAME) return { unit, isConditional, opens };
  if (doubt) return { unit, doubt, isConditional: owner !== undefined, opens };
  const effect = effectOf(site, snapshot.file(source.path) as SourceFile, source.model as FileModel, language);
  return effect === undefined ? undefined : { unit, doubt: DOUBTS.effect, isConditional };
}

/** A file that offers nothing, or that does something when it is loaded, is there to be run. */
function isScript(file: Unit, model: FileModel): boolean {
  const declared = [...(model.root.declarations?.values() ?? [])].flat();
  if (file.source.isComponent) return false;
  const offers = file.source.language?.liveness?.hasModuleValues
    ? declared.some(({ reach }) => !reach) || model.root.wildcards !== undefined
    : file.children.length > 0;
  // What makes the default export is a part of that.
  const end = declared.find(({ name, isExportOnly }) => name === "default" && isExportOnly)?.offset ?? file.end;
  const names = ownRanges(file).flatMap((range) => namesBetween(model, range.start, Math.min(range.end, end)));
  return (
    !offers || names.some(({ use, scope }) => use === "call" && closestScope(scope, "function").kind !== "function")
  );
}
