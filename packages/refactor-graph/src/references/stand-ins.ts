// Test runners tie names together that the language takes for different symbols.
import { posix } from "node:path";
import { isConftest, isRunByPytest } from "../languages/python-fixtures.js";
import { keyOf } from "../project/source-file.js";
import { ModuleNames } from "../syntax/module-names.js";
import type { Case, Found, Ruling } from "./judge.js";

export async function doubtAboutStandIn(context: Case, found: Found): Promise<Ruling | undefined> {
  return requestedFixture(context, found) ?? mockedExport(context, found);
}

/** Whether pytest chooses the value of this parameter by its name. */
export function isInjected({ path, mention }: Found): boolean {
  return mention.fixture === "requested" && isRunByPytest(path);
}

function requestedFixture({ target }: Case, { path, mention }: Found): Ruling | undefined {
  if (target.mention.fixture !== "defined" || mention.fixture !== "requested") return undefined;
  // A conftest.py serves its folder and a plugin every test, while a test file's fixture has to be imported.
  const isServed = isConftest(target.path)
    ? !posix.relative(posix.dirname(target.path), path).startsWith("../")
    : !/(?:^|\/)test_[^/]*$|_test\.py$/.test(target.path);
  return {
    verdict: "unverified",
    reason: "asks pytest for a fixture of this name",
    risk: isServed ? "high" : undefined,
  };
}

async function mockedExport({ resolver, family }: Case, { path, mention }: Found): Promise<Ruling | undefined> {
  const exported = mention.mocks ? await new ModuleNames(resolver.snapshot).imported(path, mention.mocks) : [];
  return exported.some((place) => family.declarations.has(keyOf(place)))
    ? { verdict: "unverified", reason: "may stand in for it in a mock of its module", risk: "high" }
    : undefined;
}
