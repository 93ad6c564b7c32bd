// An example is named after what it shows, as `ExampleCart_Total` is. `go vet` and `go test` fail when that is gone.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard } from "../language.js";
import { type Declaration, isLocal, isMember } from "../model/model.js";

const EXAMPLE = /(?<=^func )Example(\p{Lu}[\p{L}\d]*)(?:_(\p{Lu}[\p{L}\d]*))?/gmu;

export function examplesOf(target: Declaration, snapshot: Snapshot): Hazard[] {
  if (isLocal(target)) return [];
  const folder = posix.dirname(target.scope.path);
  const part = isMember(target) ? 2 : 1;
  return snapshot.files
    .filter(({ path }) => path.endsWith("_test.go") && posix.dirname(path) === folder)
    .flatMap(({ path }) =>
      [...snapshot.text(path).matchAll(EXAMPLE)]
        .filter((match) => match[part] === target.name)
        .map(({ index }) => ({ path, offset: index, reason: "an example that is named after it", risk: "high" })),
    );
}
