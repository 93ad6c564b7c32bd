// What a definition's own text says about whether it is needed: its decorators, its name, and what its initialiser does.
import type { Definition } from "@neurospec/core-index";
import type { Language } from "../../languages/language.js";
import { CALLED_BY_NAME, type Entry, type Layout, type Site } from "../../languages/liveness.js";
import { closestScope, type FileModel, isMember } from "../../languages/model/model.js";
import { countBefore, type SourceFile } from "../../project/source-file.js";
import { namesBetween } from "../../resolvers/syntax/models.js";

export interface Range {
  start: number;
  end: number;
}

/** A site with its place in the text. */
export type PlacedSite = Site & Range & { owner?: PlacedSite; offset: number };

/** The site of each definition of an outline that the model declares, at the same index. */
export function sitesOf(file: SourceFile, outline: Definition[], model: FileModel): (PlacedSite | undefined)[] {
  const sites: (PlacedSite | undefined)[] = [];
  const blocks = model.declarations.filter(({ kind }) => kind === "extension");
  for (const definition of outline) {
    const at = (line: number, column: number) => file.startOf(line) + column - 1;
    const [first, end] = [
      at(definition.startLine, definition.startColumn),
      at(definition.endLine, definition.endColumn),
    ];
    const offset = at(definition.line, definition.column);
    // A name may start after a mark, as `$total` does.
    const declared = namesBetween(model, offset, offset + 2).flatMap(({ declaration }) => declaration ?? []);
    const declaration =
      definition.kind === "impl"
        ? blocks.find((each) => first <= each.offset && each.offset < end)
        : (declared.find(isMember) ?? declared[0]);
    const before = sites.findLast((each) => each && each.end <= first)?.end ?? 0;
    const start =
      declaration?.decorator && isMember(declaration)
        ? decoratedFrom(file, model, { start: Math.max(before, declaration.scope.start + 1), end: first })
        : first;
    const [header, text] = [codeIn(file, model, { start, end: offset }), file.text.slice(start, end)];
    const owner = sites[definition.parent ?? -1];
    sites.push(declaration && { definition, declaration, header, text, owner, path: file.path, start, end, offset });
  }
  return sites;
}

/** A member's decorators may stand beside it in the tree, and so in the gap before it. Its doc comment is above them. */
function decoratedFrom(file: SourceFile, model: FileModel, gap: Range): number {
  const index = gap.start < gap.end ? codeIn(file, model, gap).search(/(?<=^[\s;]*)@/) : -1;
  if (index < 0) return gap.end;
  const start = gap.start + index;
  const above = model.spans.findLast(({ kind, end }) => kind === "comment" && gap.start < end && end <= start);
  return above && /^\r?\n[ \t]*$/.test(file.text.slice(above.end, start)) ? above.start : start;
}

/** A part of a file, with its comments and what its strings hold turned into spaces. */
export function codeIn({ text }: SourceFile, { spans }: FileModel, { start, end }: Range): string {
  let code = "";
  for (let index = countBefore(spans, (span) => span.start < start); index < spans.length; index++) {
    const span = spans[index];
    if (!span || span.start >= end) break;
    const [from, to] = span.kind === "string" ? [span.start + 1, span.end - 1] : [span.start, span.end];
    if ((span.kind !== "comment" && span.kind !== "string") || from < start + code.length) continue;
    code += text.slice(start + code.length, from) + text.slice(from, Math.min(to, end)).replace(/./g, " ");
  }
  return code + text.slice(start + code.length, end);
}

export function decoratorsOf({ header }: Site, { liveness }: Language): string[] {
  const written = liveness?.decorators ? (header.match(liveness.decorators.pattern) ?? []) : [];
  return written.map((each) => (each.includes("[") ? each + "]".repeat(each.split("[").length - 1) : each));
}

/** The decorators that may hand a definition to a framework. With `members`, those that may hand on its members too. */
export function activeDecorators(site: Site, language: Language, of: "itself" | "members" = "itself"): string[] {
  const { inert, shallow } = language.liveness?.decorators ?? {};
  const matches = (pattern: RegExp | undefined, written: string) => pattern?.test(written.replace(/\]+$/, ""));
  return decoratorsOf(site, language).filter(
    (each) => !matches(inert, each) && !(of === "members" && matches(shallow, each)),
  );
}

export function startsProgram({ declaration }: Site, { liveness }: Language): boolean {
  return declaration.kind === "function" && (liveness?.starts?.test(declaration.name) ?? false);
}

/** Why the language or its runtime needs a definition, as the end of a sentence about it. */
export function runtimeUseOf(site: Site, language: Language): string | undefined {
  const { declaration, definition, text } = site;
  const { calledByName, membersCalledByName, protocols } = language.naming;
  if (declaration.calledBy) return `is called by ${declaration.calledBy}`;
  if (startsProgram(site, language)) return "starts a program";
  const isCalled = isMember(declaration)
    ? membersCalledByName?.test(declaration.name) || protocols?.test(fromName(definition, text))
    : calledByName?.test(declaration.name);
  return isCalled ? CALLED_BY_NAME : undefined;
}

/** Why a library or a convention may need it. */
export function conventionalUseOf(site: Site, language: Language, layout: Layout): string | undefined {
  const { declaration, definition, text } = site;
  if (isMember(declaration) && language.library.interfaceMethods?.test(fromName(definition, text)))
    return "may implement an interface of the standard library";
  return language.liveness?.keeps?.(site, layout);
}

/** Whether a string in code, or else a template or a config file, can lead to a definition by its name. */
export function textReaches(
  site: Site,
  { liveness }: Language,
  entry: Entry | undefined,
  from: "string" | "template",
): boolean {
  const [reach, { declaration }] = [liveness?.stringsReach, site];
  if (liveness?.visibility(site) === "private") {
    // A modifier that only a compiler reads hides nothing while the program runs.
    const isOnlyChecked = reach === "members" && isMember(declaration) && !declaration.reach;
    return isOnlyChecked || (reach === "private too" && (isMember(declaration) || !declaration.reach));
  }
  // A string leads to the export of a module only by way of that module. A script has globals.
  return from === "template" || (reach === "members" ? isMember(declaration) || entry === "run" : reach !== "nothing");
}

function fromName({ name, signature }: Definition, text: string): string {
  const source = signature.includes(`${name}(`) ? signature : text;
  return source.slice(Math.max(0, source.indexOf(`${name}(`)));
}

/** Where a variable's initialiser does more than compute a value. What a function in it would do does not count. */
export function effectOf(
  site: PlacedSite,
  file: SourceFile,
  model: FileModel,
  { liveness }: Language,
): number | undefined {
  const { declaration, offset, end } = site;
  if (declaration.kind !== "variable" || declaration.traits?.includes("macro")) return undefined;
  const bodies = model.declarations.flatMap(({ kind, body }) =>
    kind === "function" && body && offset < body.start && body.start < end ? body : [],
  );
  const runs = (at: number) => !bodies.some((body) => body.start <= at && at < body.end);
  const call = namesBetween(model, offset + 1, end).find(
    ({ use, offset: at, text, scope }) =>
      use === "call" &&
      closestScope(scope, "function").start <= offset &&
      !liveness?.pureCalls?.test((/[\w$.]*$/.exec(file.text.slice(Math.max(offset, at - 60), at))?.[0] ?? "") + text),
  );
  if (call) return call.offset;
  const code = codeIn(file, model, { start: offset, end });
  // A function that is called where it is written has no name to be found by.
  const called = bodies.find((body) => runs(body.start - 1) && /^\)?\s*\(/.test(code.slice(body.end - offset)));
  if (called) return called.start;
  const others = liveness?.effects ? code.matchAll(new RegExp(liveness.effects, "g")) : [];
  return Array.from(others, ({ index }) => offset + index).find(runs);
}
