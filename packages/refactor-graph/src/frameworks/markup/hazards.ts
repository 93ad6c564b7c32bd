// Uses of a component that no name shows. `v-bind="book"` and `{...book}` set props without naming them, and an import
// through an alias that only a build tool knows leads to no file.
import { posix } from "node:path";
import { unitNameOf } from "@neurospec/core-index/syntax";
import type { Hazard } from "../../languages/language.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, declaredIn, type Expression, has } from "../../languages/model/model.js";
import type { Project } from "../framework.js";

const PROP = "prop";
const FACT = "spreads";
const SPREAD = /\bv-bind=|\{\s*\.\.\./;
const OWN_PROPS = /^\s*\${0,2}props\s*$/;

interface Spread {
  offset: number;
  tag: string | undefined;
  /** Where the tag is imported from. */
  specifier: string | undefined;
  /** What is spread is the file's own props. */
  passesOn: boolean;
}

export function markProps(props: Declaration[]): void {
  for (const prop of props) prop.role = PROP;
}

export function noteSpread({ model }: Builder, offset: number, component?: Expression, object?: Word): void {
  const tag = component?.kind === "name" ? component : undefined;
  const imported = tag && declaredIn(model.root, tag)[0]?.value;
  const specifier = imported?.kind === "member" && imported.of.kind === "module" ? imported.of.specifier : undefined;
  model.facts[FACT] ??= [];
  (model.facts[FACT] as Spread[]).push({
    offset,
    tag: tag?.text,
    specifier,
    passesOn: OWN_PROPS.test(object?.text ?? ""),
  });
}

/** For the components with this extension, and their props. */
export async function hazardsOf(declaration: Declaration, project: Project, extension: string): Promise<Hazard[]> {
  if (!declaration.scope.path.endsWith(extension)) return [];
  if (declaration.role === PROP)
    return [...(await spreadsOf(declaration, project, extension)), ...(await keysFor(declaration, project, extension))];
  return has(declaration, "named by file") && declaration.kind === "type" ? lostImportsOf(declaration, project) : [];
}

/** A script that imports a component may hand it props in any object, as a test or a router does. */
async function keysFor({ name, scope }: Declaration, project: Project, extension: string): Promise<Hazard[]> {
  const { snapshot } = project;
  const holding = (await snapshot.filesWith(name)).filter((path) => !path.endsWith(extension));
  const importers = await snapshot.withImports((importsOf) =>
    holding.filter((path) => importsOf(path).some(({ files }) => files.includes(scope.path))),
  );
  const declarations = (await snapshot.map(importers, project.model)).flatMap((model) => model?.declarations ?? []);
  const keys = declarations.filter((each) => each.name === name && has(each.scope.owner, "literal"));
  const doubt = { reason: "a key that may be passed to the component as this prop", risk: "high" } as const;
  return keys.map((key) => ({ path: key.scope.path, offset: key.offset, ...doubt }));
}

async function lostImportsOf({ scope }: Declaration, { snapshot }: Project): Promise<Hazard[]> {
  const stem = scope.path.replace(/(?:\/index)?\.\w+$/, "");
  const paths = await snapshot.filesWith(posix.basename(stem));
  const mayLeadHere = (specifier: string) => {
    const afterAlias = specifier.replace(/^[^/]*/, "").replace(/(?:\/index)?(?:\.\w+)?$/, "");
    return afterAlias !== "" && `/${stem}`.endsWith(afterAlias);
  };
  const lost = await snapshot.withImports((importsOf) =>
    paths.flatMap((path) =>
      importsOf(path)
        .filter(({ files, specifier }) => files.length === 0 && mayLeadHere(specifier))
        .map(({ specifier }) => ({ path, offset: Math.max(0, snapshot.text(path).indexOf(specifier)) })),
    ),
  );
  return lost.map((place) => ({ ...place, reason: "an import that leads to no known file", risk: "high" }));
}

async function spreadsOf(
  { scope: { path: home } }: Declaration,
  { snapshot, model }: Project,
  extension: string,
): Promise<Hazard[]> {
  const paths = snapshot.files.map(({ path }) => path).filter((path) => path.endsWith(extension));
  const found = await snapshot.map(paths, async (path) => {
    const spreads = SPREAD.test(snapshot.text(path)) ? ((await model(path))?.facts[FACT] as Spread[] | undefined) : [];
    const carries = await snapshot.map(spreads ?? [], async ({ tag, specifier, passesOn }) => {
      if (passesOn && path === home) return true;
      return specifier
        ? (await snapshot.resolveImport(path, specifier)).includes(home)
        : !!tag && tag === unitNameOf(home);
    });
    return (spreads ?? []).filter((_, index) => carries[index]).map(({ offset }) => ({ path, offset }));
  });
  return found
    .flat()
    .map((place) => ({ ...place, reason: "an object that is spread here may carry this prop", risk: "high" }));
}
