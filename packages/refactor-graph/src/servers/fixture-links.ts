// pyright knows nothing of pytest, so a test's parameters have no type. But it infers one from a default value, so the
// text that it is shown gives each parameter a call of its fixture as the default.
import { posix } from "node:path";
import {
  type Fixture,
  type FixtureUse,
  isRunByPytest,
  type Request,
  readFixtureUse,
} from "../languages/python-fixtures.js";
import type { Snapshot } from "../project/snapshot.js";
import type { TextEdit } from "../project/text-edits.js";

/** A name that is never defined, and so has no type. */
const UNKNOWN = "_unknown_to_pyright";

/** A file whose fixtures a test can ask for. `module` is how the test imports it, unless it is the test's own. */
interface Provider extends FixtureUse {
  module?: string;
}

export async function fixtureLinks(snapshot: Snapshot, paths: string[]): Promise<Map<string, TextEdit[]>> {
  const uses = new Map<string, FixtureUse>();
  const tests = paths.filter(isRunByPytest);
  if (tests.length === 0) return new Map();
  for (const path of new Set(tests.flatMap((test) => [test, ...conftestsAbove(test)]))) {
    const file = snapshot.file(path);
    if (file) uses.set(path, await readFixtureUse(file));
  }
  const contested = await contestedNames(snapshot);
  const links = new Map<string, TextEdit[]>();
  for (const [path, own] of uses) {
    const conftests = conftestsAbove(path).flatMap((conftest, level): Provider[] => {
      const use = conftest === path ? undefined : uses.get(conftest);
      return use ? [{ ...use, module: `${".".repeat(level + 1)}conftest` }] : [];
    });
    const checked = async (request: Request) =>
      contested.has(request.name) && (await runsElsewhere(snapshot, request))
        ? { ...request, name: undefined }
        : request;
    const requests = await Promise.all(own.requests.map(checked));
    links.set(path, linksIn({ ...own, requests }, conftests, snapshot.file(path)?.text.length ?? 0));
  }
  return links;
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
  const text = Array.from(paths, (path) => (path.endsWith(".py") ? snapshot.file(path)?.text : "")).join("\n");
  const defined = Array.from(
    text.matchAll(/@[\w.]*fixture\b.*?(?:\bname\s*=\s*["']|\bdef\s+)(\w+)/gs),
    ([, name]) => name,
  );
  const given =
    text
      .match(/(?<=\bparametrize\()\s*[([]?(?:\s*["'][\w, ]+["']\s*,?)+/g)
      ?.join()
      .match(/\w+/g) ?? [];
  const seen = new Set<string | undefined>();
  return new Set([...given, ...defined.filter((name) => seen.has(name) || !seen.add(name))]);
}

/** Where one could be, the nearest first. */
function conftestsAbove(path: string): string[] {
  const folders = path.split("/").slice(0, -1);
  return [...folders, ""].map((_, up) => posix.join(...folders.slice(0, folders.length - up), "conftest.py"));
}

function linksIn(own: FixtureUse, conftests: Provider[], length: number): TextEdit[] {
  const imports = new Set<string>();
  const defaultOf = (request: Request): string => {
    const { functionName, gives, module } = fixtureFor(request, [own, ...conftests]) ?? {};
    if (!gives) return UNKNOWN;
    const called = module ? `_fixture${module.length}_${functionName}` : functionName;
    if (module) imports.add(`\nfrom ${module} import ${functionName} as ${called}`);
    // A lambda can name what is defined further down, so no line has to move.
    return `(lambda: ${called}()${gives === "yield" ? ".__next__()" : ""})()`;
  };
  const insertions = [
    ...own.requests.map((request) => ({ offset: request.end, text: `=${defaultOf(request)}` })),
    // pytest's decorator hides the function's type, and pyright ignores a decorator that it does not know.
    ...Array.from(own.fixtures.values(), ({ decorator }) => ({ offset: decorator + 1, text: `${UNKNOWN} and ` })),
    { offset: length, text: [...imports].join("") },
  ];
  return insertions.map((each) => ({ ...each, length: 0 })).sort((a, b) => a.offset - b.offset);
}

function fixtureFor({ name }: Request, providers: Provider[]): (Fixture & { module?: string }) | undefined {
  if (name === undefined || providers.some(({ isOpen }) => isOpen)) return undefined;
  for (const { fixtures, imported, module } of providers) {
    if (imported.includes(name)) return undefined;
    const fixture = fixtures.get(name);
    if (fixture) return { ...fixture, module };
  }
  return undefined;
}
