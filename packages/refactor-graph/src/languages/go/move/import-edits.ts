import type { MovePlan } from "../../mover.js";
import { lineEnd, lineStart, removal } from "../../moving/lookups.js";
import { headerOf, type Import } from "./packages.js";

export type Spec = Pick<Import, "alias" | "path">;

/** Changes, drops and adds the imports of a file. A run of lines that was sorted, as gofmt wants it, stays so. */
export function editImports(plan: MovePlan, path: string, changed: Map<Import, Spec | undefined>, added: Spec[]): void {
  const text = plan.before.text(path);
  const { imports, offset } = plan.before.once(headerOf, path);
  const written = ({ alias, path: each }: Spec) => `${alias ? `${alias} ` : ""}"${each}"`;
  const insert = (at: number, fresh: string) => plan.edit(path, { offset: at, length: 0, text: fresh });
  const runs = runsOf(imports, text);
  const sharedLength = ({ path: other }: Spec) =>
    [...other].findIndex((unit, index) => unit !== added[0]?.path[index]) >>> 0;
  const nearest = imports.toSorted((a, b) => sharedLength(b) - sharedLength(a))[0];
  const host = runs.find(
    (run) =>
      run.includes(nearest as Import) &&
      (nearest?.declaration.isGroup || (changed.has(run[0]) && !changed.get(run[0]))),
  );
  if (!host && added.length > 0) {
    const at = lineEnd(text, imports.at(-1)?.declaration.end ?? offset);
    insert(at, `${imports.length > 0 ? "" : "\n"}${added.map((each) => `import ${written(each)}\n`).join("")}`);
  }

  for (const run of runs) {
    const more = run === host ? added : [];
    if (more.length === 0 && !run.some((each) => changed.has(each))) continue;
    const [first] = run;
    const { declaration } = first;
    const isLeft = (each: Import) => each.declaration === declaration && (!changed.has(each) || changed.get(each));
    if (!imports.some(isLeft) && !(host?.[0].declaration === declaration && added.length > 0)) {
      plan.edit(path, removal(text, declaration.start, declaration.end));
      continue;
    }
    const [start, end] = [lineStart(text, first.start), lineEnd(text, run.at(-1)?.end ?? 0)];
    const lead = text.slice(start, first.start);
    const lines = run.flatMap((each) => {
      const spec = changed.has(each) ? changed.get(each) : each;
      const [before, after] = [
        text.slice(lineStart(text, each.start), each.start),
        text.slice(each.end, lineEnd(text, each.end)),
      ];
      return spec ? { path: spec.path, line: before + written(spec) + after } : [];
    });
    lines.push(...more.map((each) => ({ path: each.path, line: `${lead}${written(each)}\n` })));
    const byPath = (a: Spec, b: Spec) => (a.path < b.path ? -1 : 1);
    if (run.toSorted(byPath).every((each, index) => each === run[index])) lines.sort(byPath);
    const blank = lines.length === 0 && /\n\r?\n$/.exec(text.slice(start - 3, start));
    const from = blank ? start - blank[0].length + 1 : start;
    plan.edit(path, { offset: from, length: end - from, text: lines.map(({ line }) => line).join("") });
  }
}

/** The imports of one declaration that stand on successive lines. */
function runsOf(imports: Import[], text: string): [Import, ...Import[]][] {
  const runs: [Import, ...Import[]][] = [];
  for (const each of imports) {
    const last = runs.at(-1)?.at(-1);
    const follows = last?.declaration === each.declaration && lineEnd(text, last.end) === lineStart(text, each.start);
    if (follows) runs.at(-1)?.push(each);
    else runs.push([each]);
  }
  return runs;
}
