import { posix } from "node:path";
import type { FindTestCommand } from "../test-command.js";

/** A test project is a folder with a project file of the same name. */
export const testCommand: FindTestCommand = (test, read) => {
  const [folder = ""] = test.split("/");
  if (read(`${folder}/${folder}.csproj`) === undefined) return undefined;
  return {
    program: ["dotnet", "test", folder],
    selector: `FullyQualifiedName~${posix.parse(test).name}`,
    select: (filters) => ["--filter", filters.join("|")],
  };
};
