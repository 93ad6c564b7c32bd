// Django names things in strings, keywords and templates. `models` marks the fields and gives managers their types,
// `lookups` reads queries, `views` reads what code offers to templates, and `templates` reads those.
import { roleOf } from "@neurospec/core-index/syntax";
import type { Hazard } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import type { Declaration } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { python } from "../../languages/python/python.js";
import type { Framework, Project } from "../framework.js";
import { filesWithPart, looseStrings, placesOf } from "../reading.js";
import { sourceOf } from "./calls.js";
import { inferQuerySets, readQueries } from "./lookups.js";
import { FIELD, KEY, MODEL, readModels } from "./models.js";
import { readSettings, SETTING } from "./settings.js";
import { readTemplate } from "./templates.js";
import { readContexts, readLibrary, readUrls, TAG, URL_NAME } from "./views.js";

const NAME = "Django";
const MIGRATION = /(?:^|\/)migrations\/\d[^/]*\.py$/;
const CODE = /^(?!(?:.*\/)?migrations\/\d).*\.(?:py|html)$/;

function read(nodes: readonly Node[], builder: Builder): void {
  const source = sourceOf(nodes, builder);
  for (const reader of [readModels, inferQuerySets, readQueries, readUrls, readLibrary, readContexts]) reader(source);
  for (const name of readSettings(source)) Object.assign(name, { framework: NAME, form: "bare", onlyFor: SETTING });
  if (MIGRATION.test(builder.path)) freeze(builder);
}

/** A migration records the past, so whatever it takes from the project is listed and never edited. */
function freeze({ model: { names, declarations } }: Builder): void {
  const own = new Set(declarations.filter(({ kind }) => kind !== "alias").map(({ name }) => name));
  const isOwn = (form: string, text: string) => (form === "bare" || form === "declaration") && own.has(text);
  for (const name of names.filter(({ form, text }) => form !== "label" && !isOwn(form, text)))
    Object.assign(name, { framework: NAME, isDoubtful: true, obstacle: "in a migration, which is never edited" });
}

async function hazards({ name, role, scope, offset }: Declaration, project: Project): Promise<Hazard[]> {
  const { snapshot } = project;
  if (role === SETTING)
    return [{ path: scope.path, offset, reason: "Django or a library may read this setting", risk: "high" }];
  if (role === FIELD || role === KEY) {
    const reason = "a string that may name the field, as the key of a form, a serializer or a query";
    const found = await looseStrings(project, name, { files: CODE, before: /["']-?$/, reason });
    // A test that relies on such a key fails by itself.
    return found.filter(({ path }) => roleOf(path) !== "test");
  }
  if (role === MODEL) {
    const lower = name.toLowerCase();
    const derived = new RegExp(
      `\\b${lower}_set\\b|(?<=[(,]\\s*["']?|__)${lower}__|(?<=["']\\w+\\.)${name}(?=["'])`,
      "g",
    );
    return placesOf(
      snapshot,
      await filesWithPart(snapshot, [lower, name], CODE),
      derived,
      "Django makes this name from the model's",
    );
  }
  if (role === TAG) {
    const closing = new RegExp(`\\bend${name}\\b`, "g");
    return placesOf(snapshot, await filesWithPart(snapshot, [`end${name}`], CODE), closing, "it closes the tag");
  }
  if (!role?.startsWith(URL_NAME)) return [];
  // A plain word such as "index" is a string for many other reasons.
  const before = /^[a-z]+$/.test(name) ? /\w:$|(?:url|view|redirect|reverse)[^\n]*["']$/i : /[:"']$/;
  const reason = "a string that may be the name of this URL";
  return [
    ...(await looseStrings(project, name, { files: CODE, before, reason })),
    ...(await inUnknownNamespaces(project, name)),
  ];
}

/** `include` can give a namespace from another file, so a URL in one that nothing declares may be any of its name. */
async function inUnknownNamespaces({ snapshot, model }: Project, text: string): Promise<Hazard[]> {
  const models = await snapshot.map(
    (await snapshot.filesWith(text)).filter((path) => CODE.test(path)),
    model,
  );
  const names = models.flatMap((each) => each?.names.filter((name) => name.text === text) ?? []);
  const declared = new Set(names.map(({ declaration }) => declaration?.role));
  return names
    .filter(({ onlyFor }) => onlyFor?.startsWith(URL_NAME) && !declared.has(onlyFor))
    .map(({ scope, offset }) => ({ path: scope.path, offset, reason: "its namespace is not known", risk: "high" }));
}

export const django: Framework = {
  name: NAME,
  language: python,
  signs: ["django"],
  appliesTo: () => true,
  read,
  elsewhere: {
    files: /(?:^|\/)templates\/.*\.(?:html|txt|xml)$/,
    appliesTo: (_path, text) => /\{[{%]/.test(text),
    read: (_nodes, builder) => readTemplate(builder),
  },
  spellings: ({ role }) => (role === KEY ? [(name) => `${name}_id`] : []),
  filesHiding: async ({ name, role }, snapshot) =>
    role === FIELD || role === KEY ? filesWithPart(snapshot, [`${name}__`, `__${name}`, `${name}_id__`], /\.py$/) : [],
  hazards,
};
