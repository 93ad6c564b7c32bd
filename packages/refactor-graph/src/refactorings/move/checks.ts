import { countOf } from "@neurospec/base/budget";
import type { ChangeSet } from "../../changes/change-set.js";
import { type Check, type Finding, failed, PASSED } from "../../changes/check.js";
import type { Compiled } from "../../changes/compiler-check.js";
import { LANGUAGES, languageOf } from "../../languages/languages.js";
import type { Meaning, Tree } from "../../languages/mover.js";
import { describePlace } from "../../references/locations.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { pathMeanings } from "./path-references.js";
import type { Plan } from "./plan.js";
import { inStagedCopy } from "./staging.js";

const SHOWN = 5;

export function moveChecks(plan: Plan, changes: ChangeSet, allowUnverified: boolean | undefined): Check[] {
  return [
    { name: "movable", run: async () => (plan.refusal ? failed(plan.refusal) : PASSED) },
    { name: "imports", run: () => checkMeanings(plan, changes) },
    { name: "unverified", run: async () => checkDoubts(plan, allowUnverified) },
  ];
}

/** For each language that the move touches, its files. */
export function compiledFor(analysis: Analysis, plan: Plan): Compiled[] {
  return LANGUAGES.map((language): Compiled => {
    const { needsCopy, duplicateCodes = [], ownModules = [] } = language.mover?.compiler ?? {};
    return {
      language,
      files: [...plan.reviewed].filter((path) => languageOf(path) === language),
      offering: [],
      names: ownModules,
      tolerates: ({ path, code }) => plan.pathBefore(path) !== path && duplicateCodes.includes(code),
      stage: needsCopy ? (server, work) => inStagedCopy(analysis, plan, server, work) : undefined,
    };
  }).filter(({ files }) => files?.length);
}

/** Reads the mended files anew, and expects every name to lead where it led. */
async function checkMeanings(plan: Plan, changes: ChangeSet): Promise<Finding> {
  const { before, after } = plan;
  const keyOf = (target: string | undefined, name: string) => `${target}\0${name}`;
  let count = 0;
  const faults = await changes.before.map([...plan.reviewed], async (path) => {
    const [old, fresh] = await Promise.all([meaningsOf(path, before), meaningsOf(plan.pathAfter(path), after)]);
    const remaining = fresh.filter(({ isImport }) => !isImport).map(({ target, name }) => keyOf(target, name));
    const lost = old.filter(({ target, name, isImport }) => {
      const match = remaining.indexOf(keyOf(target && plan.pathAfter(target), name));
      return !isImport && (match < 0 || !remaining.splice(match, 1));
    });
    const unknown = new Set(old.flatMap(({ target, name }) => (target === undefined ? name : [])));
    const dangling = fresh.filter(
      ({ target, name, isImport }) => isImport && target === undefined && !unknown.has(name),
    );
    count += old.filter(({ target }) => target !== undefined).length;
    const describe = ({ offset, target }: Meaning) => {
      const there = changes.placeAfter({ path, offset }).offset;
      const now = fresh.find((each) => each.offset === there)?.target ?? "nothing in the project";
      const wanted = target === undefined ? "a library" : plan.pathAfter(target);
      return `${describePlace(changes.before, { path, offset })} would lead to ${now}, not to ${wanted}`;
    };
    const place = ({ offset }: Meaning) => describePlace(changes.after, { path: plan.pathAfter(path), offset });
    return [...lost.map(describe), ...dangling.map((each) => `${place(each)} would lead nowhere`)];
  });
  const all = [...new Set(faults.flat())];
  if (all.length === 0) return { status: "passed", reason: `${count} in ${countOf(plan.reviewed.size, "file")}` };
  return failed({
    code: "capture",
    message: `The move would change the meaning of ${countOf(all.length, "import or name", "imports or names")}:\n${all.slice(0, SHOWN).join("\n")}`,
    hint: "Choose another path, or change these first.",
  });
}

async function meaningsOf(path: string, tree: Tree): Promise<Meaning[]> {
  const syntaxes = LANGUAGES.flatMap(({ mover }) => mover?.paths ?? []);
  const ofPaths = syntaxes.map((syntax) => pathMeanings(syntax, path, tree));
  return (await Promise.all([...ofPaths, languageOf(path)?.mover?.meanings?.(path, tree) ?? []])).flat();
}

function checkDoubts({ unverified }: Plan, isAllowed: boolean | undefined): Finding {
  const likely = unverified.filter((each) => each.likely);
  if (likely.length === 0) return PASSED;
  if (isAllowed) return { status: "skipped", reason: "allow_unverified is set" };
  const places = [...new Set(likely.map(({ path, line }) => `${path}:${line}`))];
  return failed({
    code: "unverified",
    message: `The move may break ${countOf(places.length, "place")} that it cannot mend: ${places.slice(0, SHOWN).join(", ")}.`,
    hint: "Read them below. To move all the same and mend them yourself, set allow_unverified.",
  });
}
