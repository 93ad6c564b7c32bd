import { posix } from "node:path";
import { testCommand as javaCommand } from "../java/test-command.js";
import type { FindTestCommand } from "../test-command.js";

export const testCommand: FindTestCommand = (test, read, isRoot) => {
  if (read("build.sbt") === undefined) return javaCommand(test, read, isRoot);
  const select = (classes: string[]) => [`testOnly ${classes.join(" ")}`];
  return { program: ["sbt"], selector: `*${posix.parse(test).name}`, select };
};
