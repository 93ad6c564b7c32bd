import { posix } from "node:path";
import type { FindTestCommand } from "../test-command.js";

export const testCommand: FindTestCommand = (test, read) => {
  if (!test.endsWith("_test.go") || read("go.mod") === undefined) return undefined;
  const folder = posix.dirname(test);
  return { program: ["go", "test"], selector: folder === "." ? folder : `./${folder}` };
};
