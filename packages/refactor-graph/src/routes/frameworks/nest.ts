import { fitOf, segmentsOf } from "../patterns.js";
import { handlerFor, nearest, placeOf, type RouteProject } from "../project.js";
import type { Declared, WebFramework } from "../route.js";
import { type Call, type Definition, decoratorOf, entryIn, listed, nameOf, optionOf, type Term } from "../terms.js";
import { inTurn } from "../values.js";
import { ancestry } from "./controllers.js";

const VERB = /^(?:Get|Post|Put|Patch|Delete|Head|Options|All|Sse)$/;

const pathIn = (term: Term | undefined) => (term?.kind === "entries" ? entryIn(term, "path") : term);

/** The prefixes that `RouterModule.register` gives to the controllers of each module, by their names. */
function modulePrefixes(calls: Call[], classes: Definition[]): Map<string, Term[]> {
  const prefixes = new Map<string, Term[]>();
  const visit = (tree: Term, above: Term[]) => {
    const path = [...above, ...listed(entryIn(tree, "path"))];
    const module = classes.find(({ name }) => name === nameOf(entryIn(tree, "module") ?? tree));
    const metadata = module && decoratorOf(module, /^Module$/);
    for (const controller of listed(metadata && optionOf(metadata, "controllers")))
      prefixes.set(nameOf(controller), path);
    for (const child of listed(entryIn(tree, "children"))) visit(child, path);
  };
  const registrations = calls.filter(
    ({ name, receiver }) => name === "register" && nameOf(receiver) === "RouterModule",
  );
  for (const { args } of registrations) for (const tree of listed(args[0])) visit(tree, []);
  return prefixes;
}

/** The segment that versioning by URI puts before a route. */
async function versionsOf(
  project: RouteProject,
  versioning: Call | undefined,
  own: Term | undefined,
): Promise<string[]> {
  const version = own ?? (versioning && optionOf(versioning, "defaultVersion"));
  const type = versioning && optionOf(versioning, "type");
  if (!versioning || !version || (type && nameOf(type) !== "URI")) return [""];
  const [prefix = "v"] = optionOf(versioning, "prefix") ? await project.pathsOf(optionOf(versioning, "prefix")) : [];
  return inTurn(listed(version), async (each) =>
    nameOf(each) === "VERSION_NEUTRAL"
      ? [""]
      : (await project.pathsOf(each)).map((name) => (prefix === "false" ? "" : prefix) + name),
  );
}

export const nest: WebFramework = {
  name: "NestJS",
  files: /\.[cm]?[jt]s$/,
  words: ["nestjs"],
  declares:
    /@(?:Controller|Get|Post|Put|Patch|Delete)\(|\b(?:setGlobalPrefix|enableVersioning|RouterModule|controllers\s*:)/,
  isOrdered: true,
  ignoresCase: true,
  async read(project, paths) {
    const [calls, definitions] = [await project.calls(paths), await project.definitions(paths)];
    const [ancestorsOf, modules] = [ancestry(definitions), modulePrefixes(calls, definitions)];
    return inTurn(definitions, async (controller) => {
      const marker = decoratorOf(controller, /^Controller$/);
      if (!marker) return [];
      const setting = (wanted: string) =>
        nearest(
          calls.filter(({ name }) => name === wanted),
          controller.path,
        )[0];
      const global = setting("setGlobalPrefix");
      const [base = ""] = await project.pathsOf(global?.args[0]);
      const excluded = await inTurn(listed(global && optionOf(global, "exclude")), (each) =>
        project.pathsOf(pathIn(each)),
      );
      const module = await inTurn(modules.get(controller.name) ?? [], (each) => project.pathsOf(each));
      const prefixes = await project.pathsOf(pathIn(marker.args[0]));
      const members = ancestorsOf(controller).flatMap((type) => type.members);
      return inTurn(members, async (member): Promise<Declared[]> => {
        const verb = decoratorOf(member, VERB);
        if (!verb || members.find(({ name }) => name === member.name) !== member) return [];
        const version = decoratorOf(member, /^Version$/)?.args[0] ?? optionOf(marker, "version");
        const versions = await versionsOf(project, setting("enableVersioning"), version);
        const methods = verb.name === "All" ? undefined : [verb.name === "Sse" ? "GET" : verb.name];
        const own = await project.pathsOf(verb.args[0]);
        const tails = prefixes.flatMap((prefix) => own.map((path) => [...module, prefix, path].join("/")));
        return tails.flatMap((tail) => {
          const isExcluded = excluded.some((each) => fitOf(segmentsOf(each), tail.split("/").filter(Boolean)) === 2);
          const route = { ...placeOf(verb), methods, handler: handlerFor(member), base: isExcluded ? "" : base };
          return versions.map((each) => ({ ...route, pattern: `${route.base}/${each}/${tail}` }));
        });
      });
    });
  },
};
