// Reads the project into units. A source file of a resolved language is judged. Tests, examples, generated code,
// templates and configuration only use, and prose and style sheets do not even that.
import { NeuroSpecError } from "@neurospec/base/errors";
import type { IndexedFile } from "@neurospec/core-index";
import { FRAMEWORKS } from "../../frameworks/frameworks.js";
import { LANGUAGES, languageOf } from "../../languages/languages.js";
import type { Layouts } from "../../references/unnamed/layout.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { type Source, Units } from "./units.js";

/** The models of so much text take about 2 GB. */
const MAX_CHARACTERS = 64_000_000;
const STEP = 200;
const GENERATED =
  /@generated\b|\bgenerated\b.{0,200}\bdo not (?:edit|modify)|\bauto-?generated\b|\bautomatically generated\b/is;
/** Translations, styles, a compiler's aliases, and lists of findings or owners. */
const NAMES_NOTHING =
  /\.(?:pot?|xliff?|arb|strings|s?css|sass|less|styl|csv|tsv|sum)$|(?:^|\/)(?:locales?|langs?|i18n|translations?|messages)\/.*\.(?:json|ya?ml|properties)$|sconfig[\w.]*\.json$|baseline|_todo\.|suppressions|CODEOWNERS$|ignore$/i;
const TEMPLATES = LANGUAGES.flatMap(({ templates = [] }) => templates.map(({ files }) => files));

export async function readUnits(analysis: Analysis, layouts: Layouts): Promise<Units> {
  const { snapshot, syntax } = analysis;
  const units = new Units();
  const sources = await snapshot.map(snapshot.files.filter(mayUse), ({ path, role }): Source => {
    const [language, text] = [languageOf(path), snapshot.text(path)];
    const isJudged = language?.liveness && role === "source" && !GENERATED.test(text.slice(0, 400));
    const entry = isJudged ? language.liveness?.entryOf(path, layouts.of(language)) : "foreign";
    return { path, text, role, language, entry };
  });
  const files = sources.map((source) => units.addFile(source));
  const judged = files.filter(({ source }) => source.entry !== "foreign");
  if (judged.reduce((sum, { end }) => sum + end, 0) > MAX_CHARACTERS) {
    throw new NeuroSpecError(
      "too_large",
      `${snapshot.root} has over 64 MB of source code, which is too much to hold at once.`,
      {
        hint: "Give the folder of one application as the project root.",
      },
    );
  }
  for (let done = 0; done < judged.length; done += STEP) {
    analysis.report(`Reading ${done} of ${judged.length} source files`);
    await snapshot.map(judged.slice(done, done + STEP), async (file) => {
      file.source.model = await syntax.model(file.source.path);
      await units.divide(analysis, file, FRAMEWORKS);
    });
  }
  await units.link(analysis);
  return units;
}

function mayUse({ path, role, skipped }: IndexedFile): boolean {
  if (skipped) return skipped === "too large" && languageOf(path) !== undefined;
  if (languageOf(path)) return !languageOf(path)?.liveness?.dependencies?.test(path);
  const isTemplate = /(?:^|\/)(?:templates?|views|layouts)\//.test(path) || TEMPLATES.some((files) => files.test(path));
  return role === "docs" || role === "changelog" ? isTemplate : !NAMES_NOTHING.test(path);
}
