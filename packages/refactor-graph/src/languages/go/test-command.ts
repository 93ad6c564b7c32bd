import { posix } from "node:path";
import type { FindTestCommand } from "../test-command.js";

export const testCommand: FindTestCommand = (test, read) => {
  if (!test.endsWith("_test.go") || read("go.mod") === undefined) return undefined;
  const folder = posix.dirname(test);
  // Without its tag a file is left out, and the package passes.
  const tags = /^\/\/go:build (\w+(?: && \w+)*)\r?$/m.exec(read(test) ?? "")?.[1]?.split(" && ");
  return {
    program: ["go", "test", ...(tags ? [`-tags=${tags.join(",")}`] : [])],
    selector: folder === "." ? folder : `./${folder}`,
  };
};
