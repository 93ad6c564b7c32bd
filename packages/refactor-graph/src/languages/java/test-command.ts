// Maven and Gradle, which Kotlin and Scala use too. Both are run from the top of a build, where its wrapper is and from
// where a module's siblings are built.
import { posix } from "node:path";
import type { FindTestCommand, TestCommand } from "../test-command.js";

type Read = Parameters<FindTestCommand>[1];

export const testCommand: FindTestCommand = (test, read, isRoot) =>
  /Test|Spec|Suite/.test(read(test) ?? "") ? (maven(test, read) ?? gradle(test, read, isRoot)) : undefined;

/** The nearest folder above a file that has one of these. */
function moduleOf(test: string, read: Read, manifests: string[]): string | undefined {
  const folders = test.split("/").map((_, index, parts) => parts.slice(0, -index - 1).join("/"));
  return folders.find((folder) => manifests.some((name) => read(posix.join(folder, name)) !== undefined));
}

function maven(test: string, read: Read): TestCommand | undefined {
  const isModule = ["..", "../.."].some((folder) => read(`${folder}/pom.xml`)?.includes("<module>"));
  if (read("pom.xml") === undefined || isModule) return undefined;
  const module = moduleOf(test, read, ["pom.xml"]);
  const reactor = module
    ? ["-pl", module, "-am", "-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false"]
    : [];
  return {
    program: [read("mvnw") === undefined ? "mvn" : "./mvnw", "test", ...reactor],
    selector: posix.parse(test).name,
    select: (classes) => [`-Dtest=${classes.join(",")}`],
  };
}

function gradle(test: string, read: Read, isRoot: boolean): TestCommand | undefined {
  const isTop =
    isRoot || ["gradlew", "settings.gradle", "settings.gradle.kts"].some((path) => read(path) !== undefined);
  const manifests = ["build.gradle", "build.gradle.kts"];
  const module = isTop ? moduleOf(test, read, manifests) : undefined;
  if (module === undefined) return undefined;
  const program = [read("gradlew") === undefined ? "gradle" : "./gradlew", ...(module ? ["-p", module] : [])];
  const build = manifests.map((name) => read(posix.join(module, name))).join("");
  const sourceSet = /(?:^|\/)src\/(\w+Test)\//.exec(test)?.[1];
  // These tasks take no filter.
  if (sourceSet === "androidTest") return { program: [...program, "connectedAndroidTest"] };
  if (sourceSet === "commonTest") return { program: [...program, "allTests"] };
  if (/^android\s*\{/m.test(build)) return { program: [...program, "test"] };
  return {
    program: [...program, sourceSet ?? "test"],
    // Before Gradle 4.7 a class needs its package.
    selector: `*${posix.parse(test).name}`,
    select: (classes) => classes.flatMap((name) => ["--tests", name]),
  };
}
