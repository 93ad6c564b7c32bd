// pytest passes a fixture's value to every parameter of its name, in a test or another fixture. That gives such a
// parameter a type, where nothing else could supply the value, and it ties the two names together.
import { posix } from "node:path";
import { roleOf } from "@neurospec/core-index/syntax";
import type { Builder } from "../../languages/model/builder.js";
import { has, isLocal } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { python } from "../../languages/python/python.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { TextEdit } from "../../project/text-edits.js";
import type { Framework, Project } from "../framework.js";
import { type Fixture, type Fixtures, type Request, readFixtures } from "./fixtures.js";
import { readParametrized } from "./parameters.js";

const NAME = "pytest";
/** A name that is never defined, and so has no type. */
const UNDEFINED = "_unknown_to_pyright";

const CONVENTIONS =
  /^(?:pytest_\w+|pytestmark|collect_ignore(?:_glob)?|(?:setup|teardown)_(?:module|class|method|function))$/;

const contested = new WeakMap<Snapshot, Promise<Set<string | undefined>>>();

function isRun(path: string): boolean {
  return roleOf(path) === "test" || posix.basename(path) === "conftest.py";
}

function read(nodes: readonly Node[], builder: Builder): void {
  const found = readFixtures(nodes, builder);
  builder.model.facts[NAME] = found;
  readParametrized(nodes, builder);
  const asked = new Set(isRun(builder.path) ? found.requests.map(({ start }) => start) : []);
  const named = wordsIn(
    { start: 0, text: builder.text },
    /(?<=\b(?:usefixtures|getfixturevalue)\([^()]{0,300}["'])\w+(?=["'])/g,
  );
  const request = { obstacle: "asks pytest for a fixture of this name", onlyFor: "fixture" };
  for (const name of builder.model.names.filter(({ offset, declaration }) => declaration && asked.has(offset))) {
    Object.assign(name, { isDoubtful: true, obstacle: "pytest chooses its value by its name" });
    builder.name({ start: name.offset, text: name.text }, "opaque", request);
  }
  for (const word of named) builder.name(word, "opaque", { ...request, isQuoted: true });
  const byOwnName = new Set(
    [...found.defined].flatMap(([name, { functionName, offset }]) => (name === functionName ? offset : [])),
  );
  for (const declaration of builder.model.declarations)
    if (byOwnName.has(declaration.offset)) declaration.role = "fixture";
}

/** Each request of a file, with the fixture that surely serves it and the file that has it. */
async function resolveRequests(
  project: Project,
  path: string,
): Promise<{ request: Request; fixture?: Fixture; home: string }[]> {
  const homes = [...new Set([path, ...conftestsAbove(path)])];
  const providers = await Promise.all(homes.map(async (home) => ({ home, facts: await factsOf(project, home) })));
  const requests = providers[0]?.facts?.requests ?? [];
  if (!contested.has(project.snapshot)) contested.set(project.snapshot, contestedNames(project.snapshot));
  return project.snapshot.map(requests, async (request) => {
    const { name = "" } = request;
    const isContested =
      (await contested.get(project.snapshot))?.has(name) && (await runsElsewhere(project.snapshot, request));
    const nearest = providers.find(({ facts }) => facts?.imported.includes(name) || facts?.defined.has(name));
    const isSure =
      !isContested && !providers.some(({ facts }) => facts?.isOpen) && !nearest?.facts?.imported.includes(name);
    const fixture = isSure ? nearest?.facts?.defined.get(name) : undefined;
    return { request, fixture: fixture?.gives && fixture, home: nearest?.home ?? path };
  });
}

async function factsOf({ model }: Project, path: string): Promise<Fixtures | undefined> {
  return (await model(path))?.facts[NAME] as Fixtures | undefined;
}

/** Where one could be, the nearest first. */
function conftestsAbove(path: string): string[] {
  const folders = path.split("/").slice(0, -1);
  return [...folders, ""].map((_, up) => posix.join(...folders.slice(0, folders.length - up), "conftest.py"));
}

/** Whether other tests may run this code with fixtures of their own, as they do with a class that they inherit. */
async function runsElsewhere(snapshot: Snapshot, { byFixture, owner }: Request): Promise<boolean> {
  if (byFixture || owner === undefined) return byFixture;
  return (await snapshot.filesWith(owner)).some((path) => {
    const file = snapshot.file(path);
    return file?.offsetsOf(owner).some((at) => !file.text.startsWith("class ", at - "class ".length));
  });
}

/** The names that more than one fixture has, or that a test gives values for. */
async function contestedNames(snapshot: Snapshot): Promise<Set<string | undefined>> {
  const paths = new Set([...(await snapshot.filesWith("fixture")), ...(await snapshot.filesWith("parametrize"))]);
  const text = Array.from(paths, (path) => (path.endsWith(".py") ? snapshot.text(path) : "")).join("\n");
  const defined = Array.from(
    text.matchAll(/@[\w.]*fixture\b.*?(?:\bname\s*=\s*["']|\bdef\s+)(\w+)/gs),
    ([, name]) => name,
  );
  const lists = text.match(/(?<=\bparametrize\()\s*[([]?(?:\s*["'][\w, ]+["']\s*,?)+/g);
  const seen = new Set<string | undefined>();
  return new Set([
    ...(lists?.join().match(/\w+/g) ?? []),
    ...defined.filter((name) => seen.has(name) || !seen.add(name)),
  ]);
}

/** pyright infers a parameter's type from its default value, so each is shown with a call of its fixture as that. */
async function hintsFor(project: Project, path: string): Promise<TextEdit[]> {
  const imports = new Set<string>();
  const defaults = (await resolveRequests(project, path)).map(({ request, fixture, home }) => {
    if (!fixture) return { offset: request.end, text: `=${UNDEFINED}` };
    const level = home === path ? 0 : conftestsAbove(path).indexOf(home) + 1;
    const called = level > 0 ? `_fixture${level}_${fixture.functionName}` : fixture.functionName;
    if (level > 0) imports.add(`\nfrom ${".".repeat(level)}conftest import ${fixture.functionName} as ${called}`);
    // A lambda can name what is defined further down, so no line has to move.
    return { offset: request.end, text: `=(lambda: ${called}()${fixture.gives === "yield" ? ".__next__()" : ""})()` };
  });
  // pytest's decorator hides the function's type, and pyright ignores a decorator that it does not know.
  const fixtures = (await factsOf(project, path))?.defined.values() ?? [];
  const decorators = Array.from(fixtures, ({ decorator }) => ({ offset: decorator + 1, text: `${UNDEFINED} and ` }));
  const insertions = [
    ...defaults,
    ...decorators,
    { offset: project.snapshot.text(path).length, text: [...imports].join("") },
  ];
  return insertions.map((each) => ({ ...each, length: 0 })).sort((a, b) => a.offset - b.offset);
}

export const pytest: Framework = {
  name: NAME,
  language: python,
  appliesTo: (path, text) => isRun(path) || text.includes("fixture"),
  read,
  async hazards(declaration) {
    const { name, scope, offset } = declaration;
    const isHookParameter = has(declaration, "parameter") && scope.owner?.name.startsWith("pytest_");
    const isFound = isRun(scope.path) && (isHookParameter || (!isLocal(declaration) && CONVENTIONS.test(name)));
    return isFound ? [{ path: scope.path, offset, reason: "pytest finds it by this name", risk: "high" }] : [];
  },
  injections: async (project, path) =>
    (await resolveRequests(project, path)).flatMap(({ request, fixture, home }) =>
      fixture ? { parameter: request.start, provider: { path: home, offset: fixture.offset } } : [],
    ),
  async hints(project, paths) {
    const all = new Set(paths.filter(isRun).flatMap((path) => [path, ...conftestsAbove(path)]));
    const present = [...all].filter((path) => project.snapshot.file(path));
    return new Map(await project.snapshot.map(present, async (path) => [path, await hintsFor(project, path)] as const));
  },
};
