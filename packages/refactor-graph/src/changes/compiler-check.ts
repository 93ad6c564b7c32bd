// Has the language server check the planned texts, and compares its errors with those that it finds today.
import { posix } from "node:path";
import { clip, countOf } from "@neurospec/base/budget";
import type { Language } from "../languages/language.js";
import type { Compile, Diagnostic, LanguageServer } from "../languages/server.js";
import { importersOf } from "../project/import-reach.js";
import type { Analysis } from "../resolvers/analysis.js";
import type { ChangeSet } from "./change-set.js";
import { type Finding, failed } from "./check.js";

/** How many files that are not changed are compiled as well. */
const MAX_IMPORTERS = 400;

export interface Compiled {
  language: Language;
  /** The files whose importers may break without being edited, and whether only those that take a whole module can. */
  offering: string[];
  onlyWholeImports?: boolean;
  /** The names that change. An error that the project's missing dependencies explain counts only if it has one. */
  names?: string[];
  /** The files to compile, if not just the edited ones. */
  files?: string[];
  /** Whether an error is expected, and no reason to refuse. */
  tolerates?(error: Diagnostic): boolean;
  /** Gives `work` the planned project in another form than as texts laid over the present one. */
  stage?(server: LanguageServer, work: (planned: Analysis) => Promise<Finding>): Promise<Finding>;
  /** A further look at the same files, for what compiles and is still wrong. */
  further?(paths: string[]): Promise<Finding>;
}

/** It fails if any language does, and passes if any has been checked. */
export async function checkCompiles(
  analysis: Analysis,
  planned: Analysis,
  changes: ChangeSet,
  all: Compiled[],
): Promise<Finding> {
  const findings: Exclude<Finding, { status: "failed" }>[] = [];
  for (const compiled of all) {
    const { server } = await analysis.resolverFor(compiled.language);
    const check = (project: Analysis) => checkLanguage(analysis, project, changes, compiled);
    const finding = await (server && compiled.stage ? compiled.stage(server, check) : check(planned));
    if (finding.status === "failed") return finding;
    findings.push(finding);
  }
  const reason = findings.flatMap((each) => each.reason ?? []).join("; ");
  return findings.some(({ status }) => status === "passed")
    ? { status: "passed", reason: reason || undefined }
    : { status: "skipped", reason: reason || "no code changes" };
}

async function checkLanguage(
  analysis: Analysis,
  planned: Analysis,
  changes: ChangeSet,
  compiled: Compiled,
): Promise<Finding> {
  const { snapshot } = analysis;
  const { language, names } = compiled;
  const [before, after] = await Promise.all([analysis.resolverFor(language), planned.resolverFor(language)]);
  const { server } = before;
  if (!server) return { status: "skipped", reason: `no language server for ${language.title} is in use` };

  const edited = compiled.files ?? [...changes.edits.keys(), ...changes.creates.keys()];
  const importers = (await importersToCompile(analysis, server, compiled)).filter(
    (path) => !changes.edits.has(path) && !changes.deletes.includes(path),
  );
  const isRead = (path: string) => server.languageId(path) || server.companions?.some(({ files }) => files.test(path));
  const paths = [...edited, ...importers.slice(0, MAX_IMPORTERS)].filter(isRead);
  await after.open(paths.map((path) => changes.pathAfter(path)));
  const reports = await snapshot.map(paths, (path) => after.diagnostics(changes.pathAfter(path)));

  // A project whose dependencies are not installed has such errors in most files, which then need not be compiled twice.
  const mayBeNew = ({ code, message }: Diagnostic) =>
    !names || !server.missingCodes?.includes(code) || names.some((name) => message.includes(name));
  // Where types are told apart by name, a change can break only code that has one of its names nearby.
  const isNear = ({ path, line }: Diagnostic) => {
    const file = changes.after.file(path);
    const nearby = file?.text.slice(file.startOf(line), file.startOf(line + 3)) ?? "";
    return language.structuralTyping || !names?.length || names.some((name) => nearby.includes(name));
  };
  const added = await snapshot.map([...paths.entries()], async ([index, path]) => {
    const errors =
      reports[index]?.filter((error) => mayBeNew(error) && isNear(error) && !compiled.tolerates?.(error)) ?? [];
    const known = errors.length > 0 && snapshot.file(path) ? ((await before.diagnostics(path)) ?? []) : [];
    const identity = (line: number | undefined, code: string) => `${line} ${server.sameCodes?.[code] ?? code}`;
    const lineBefore = ({ path: home, start: offset }: Diagnostic) =>
      snapshot.file(path)?.lineOf(changes.placeBefore({ path: home, offset }).offset);
    const remaining = known.map(({ line, code }) => identity(line, code));
    return errors.filter((error) => {
      const match = remaining.indexOf(identity(lineBefore(error), error.code));
      return match < 0 || !remaining.splice(match, 1);
    });
  });
  const changed = changes.moves.length > 0 && !compiled.stage ? [...changes.after.overlay.keys()] : [];
  const settings = changed.find((path) => server.manifests?.test(path));
  if (added.flat().length > 0 && settings)
    return { status: "skipped", reason: `${server.name} reads ${settings} from the disk, and so cannot see the plan` };
  if (added.flat().length > 0) return refuse(added.flat());

  const further = await compiled.further?.(paths);
  if (further?.status === "failed") return further;
  const unchecked = [...paths.filter((_, index) => !reports[index]), ...edited.filter((path) => !isRead(path))];
  if (unchecked.length >= paths.length && reports.every((report) => !report))
    return { status: "skipped", reason: `${server.name} could not check these files` };
  const gaps = [
    ...(unchecked.length > 0 ? [`${server.name} could not check ${unchecked.slice(0, 5).join(", ")}`] : []),
    ...(importers.length > MAX_IMPORTERS
      ? [`${countOf(importers.length - MAX_IMPORTERS, "distant importer")} not compiled`]
      : []),
  ];
  return { status: "passed", reason: gaps.join("; ") || undefined };
}

/** Lets a language try texts of its own on the compiler. */
export function compilerOf(analysis: Analysis, language: Language): Compile {
  return async (paths, texts) => {
    const resolver = await (texts ? analysis.in(analysis.snapshot.with(texts)) : analysis).resolverFor(language);
    await resolver.open(paths);
    return (await analysis.snapshot.map(paths, (path) => resolver.diagnostics(path))).flatMap((errors) => errors ?? []);
  };
}

/** With structural types, a value can stop fitting in a file that names none of its members. The nearest come first. */
async function importersToCompile(
  { snapshot, syntax }: Analysis,
  server: LanguageServer,
  compiled: Compiled,
): Promise<string[]> {
  const { language, offering, onlyWholeImports } = compiled;
  if (!language.structuralTyping || offering.length === 0) return [];
  const candidates = snapshot.files
    .filter(({ path, skipped }) => !skipped && server.languageId(path))
    .map(({ path }) => path);
  const importers = await importersOf(
    snapshot,
    offering,
    candidates,
    ({ names }) => !onlyWholeImports || names.includes("*"),
  );
  const [home = ""] = offering;
  const sharesFolder = (await syntax.model(home))?.root.namespace !== undefined;
  const neighbours = sharesFolder ? candidates.filter((path) => posix.dirname(path) === posix.dirname(home)) : [];
  return [...new Set([...neighbours, ...importers])];
}

function refuse(errors: Diagnostic[]): Finding {
  const lines = errors
    .slice(0, 5)
    .map(({ path, line, message }) => `${path}:${line}: ${clip(message.replace(/\s+/g, " "), 240)}`);
  return failed({
    code: "compiler_error",
    message: `The change would cause ${countOf(errors.length, "new compiler error")}:\n${lines.join("\n")}`,
    hint: "If a new name or place is the cause, choose another. Otherwise make the planned edits by hand, and mend these.",
  });
}
