// The components that a template can name without an import: those of `app.component`, those that a `components.d.ts`
// lists, and those that Nuxt or unplugin-vue-components finds in a folder `components`. Composables are found likewise.
import { posix } from "node:path";
import { unitNameOf } from "@neurospec/core-index/syntax";
import type { Builder } from "../../languages/model/builder.js";
import { UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import type { Project } from "../framework.js";
import { type Call, stringIn } from "../markup/calls.js";
import { kebabCase, pascalCase } from "./names.js";

export const VUE = "Vue";
const COMPOSABLE = /^use[A-Z]/;
const LISTED = /^([\w$]+)\??:[^\n;]*?\btypeof import\(["']([^"']+)["']\)/;

/** The offset of each name that a file registers, or the module that it lists for it. */
type Registered = Map<string, number | string>;

export function readRegistrations(calls: Call[], nodes: readonly Node[], builder: Builder): void {
  const { model, path, text } = builder;
  const registered: Registered = new Map();
  for (const { callee, expression, nodes: given } of calls) {
    const written = stringIn(given[0]);
    const word = written && { start: written.start, text: pascalCase(written.text) };
    if (word && callee.text === "resolveComponent") builder.bare(word, { registry: VUE, isQuoted: true });
    if (!word || callee.text !== "component" || given.length !== 2) continue;
    const more = { value: expression.arguments[1] ?? UNKNOWN, isExportOnly: true };
    builder.declare(word, "alias", more, { isQuoted: true, use: "re-export" });
    registered.set(word.text, word.start);
  }
  const isListing = path.endsWith(".d.ts") && text.includes("GlobalComponents");
  for (const node of isListing ? nodes : []) {
    const isEntry = node.type === "property_signature" || node.type === "variable_declarator";
    const [, name, specifier] = (isEntry && LISTED.exec(node.text.replace(/^(["'])(\w+)\1/, "$2"))) || [];
    const key = node.get("name");
    if (!name || !specifier || !key) continue;
    // The entry only mentions the component, which is defined elsewhere.
    model.names = model.names.filter(({ offset }) => offset < key.start || offset >= key.end);
    model.spans.push({ start: key.start, end: key.end, kind: "comment" });
    if (specifier.endsWith(".vue")) registered.set(name, specifier);
  }
  const own = new Set(model.declarations.map(({ name }) => name));
  for (const name of model.names)
    if (name.form === "bare" && COMPOSABLE.test(name.text) && !own.has(name.text))
      Object.assign(name, { registry: VUE, framework: VUE });
  if (registered.size > 0) model.facts[VUE] = registered;
}

/** Nuxt's names for a file: `BaseButton` and `LazyBaseButton` for `components/base/Button.vue` or `base/BaseButton.vue`. */
export function nuxtNames(path: string): string[] {
  const inside = /(?:^|\/)components\/(.+?)(?:\/index)?(?:\.\w+)*\.vue$/.exec(path)?.[1];
  if (!inside) return [];
  const partsOf = (text: string) =>
    kebabCase(text)
      .split(/[-_/]+/)
      .filter(Boolean);
  const [folders, own] = [partsOf(posix.dirname(`/${inside}`)), partsOf(posix.basename(inside))];
  const repeated = folders.findIndex((_, from) => folders.slice(from).every((part, index) => part === own[index]));
  const name = pascalCase([...(repeated < 0 ? folders : folders.slice(0, repeated)), ...own].join("-"));
  return [name, `Lazy${name}`];
}

/** The folder of the nearest manifest, with its text. */
function packageOf(snapshot: Snapshot, path: string): { folder: string; manifest: string } {
  const folder = posix.dirname(path);
  const manifest = snapshot.text(posix.join(folder, "package.json"));
  return manifest || folder === "." ? { folder, manifest } : packageOf(snapshot, folder);
}

function foundByFile(snapshot: Snapshot, name: string, from: string): Place[] {
  const { manifest } = packageOf(snapshot, from);
  const isNuxt = /"nuxt"\s*:/.test(manifest);
  if (!isNuxt && !manifest.includes('"unplugin-vue-components"')) return [];
  const hasName = (path: string) => (isNuxt ? nuxtNames(path).includes(name) : unitNameOf(path) === name);
  const paths = snapshot.files.map(({ path }) => path).filter((path) => /(?:^|\/)components\/.*\.vue$/.test(path));
  return paths.filter(hasName).map((path) => ({ path, offset: 0 }));
}

/** The package's only composable of this name in a folder that Nuxt or unplugin-auto-import is usually given. */
async function composableNamed({ snapshot, model }: Project, name: string, from: string): Promise<Place[]> {
  const { folder, manifest } = packageOf(snapshot, from);
  if (!/"(?:nuxt|unplugin-auto-import)"\s*:/.test(manifest)) return [];
  const paths = (await snapshot.filesWith(name)).filter(
    (path) => /(?:^|\/)(?:composables|stores?|hooks|utils)\//.test(path) && packageOf(snapshot, path).folder === folder,
  );
  const models = await snapshot.map(paths, model);
  const found = models.flatMap((each) => each?.root.declarations?.get(name)?.filter(({ reach }) => !reach) ?? []);
  return found.length === 1 ? found.map(({ scope, offset }) => ({ path: scope.path, offset })) : [];
}

export async function registered(project: Project, name: string, from: string): Promise<Place[]> {
  const { snapshot, model } = project;
  if (COMPOSABLE.test(name)) return composableNamed(project, name, from);
  const holding = (await Promise.all([name, kebabCase(name)].map((word) => snapshot.filesWith(word)))).flat();
  const paths = [...new Set(holding)].filter((path) => /\.component\(|GlobalComponents/.test(snapshot.text(path)));
  const listed = await snapshot.map(paths, async (path): Promise<Place[]> => {
    const entry = ((await model(path))?.facts[VUE] as Registered | undefined)?.get(name);
    if (typeof entry === "number") return [{ path, offset: entry }];
    return entry ? (await snapshot.resolveImport(path, entry)).map((file) => ({ path: file, offset: 0 })) : [];
  });
  // Each package of a workspace has its own. A listing may lead into another package, so the list's place counts.
  const { folder } = packageOf(snapshot, from);
  const isNear = (path: string) => packageOf(snapshot, path).folder === folder;
  const own = listed.filter((_, index) => isNear(paths[index] ?? "")).flat();
  if (own.length > 0) return own;
  const found = foundByFile(snapshot, name, from).filter(({ path }) => isNear(path));
  if (found.length === 1) return found;
  // A component can name itself.
  return unitNameOf(from) === name ? [{ path: from, offset: 0 }] : [];
}
