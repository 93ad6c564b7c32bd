import { posix } from "node:path";
import type { FindTestCommand } from "../test-command.js";

export const testCommand: FindTestCommand = (test, read) => {
  if (!/Test/.test(read(test) ?? "")) return undefined;
  const selector = posix.parse(test).name;
  const has = (path: string) => read(path) !== undefined;
  if (has("pom.xml")) {
    const program = [has("mvnw") ? "./mvnw" : "mvn", "test"];
    return { program, selector, select: (classes) => [`-Dtest=${classes.join(",")}`] };
  }
  if (!has("build.gradle") && !has("build.gradle.kts")) return undefined;
  const program = [has("gradlew") ? "./gradlew" : "gradle", "test"];
  return { program, selector, select: (classes) => classes.flatMap((name) => ["--tests", name]) };
};
