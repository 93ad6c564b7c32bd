import type { Name } from "../languages/model/model.js";
import { isOutside } from "../project/source-file.js";
import type { Resolution } from "./resolver.js";
import type { SyntaxResolver } from "./syntax/syntax-resolver.js";

/** A name that an import has changed resolves to that import. This gives what the import stands for. */
export async function resolvePastAlias(
  resolver: { resolve(name: Name): Promise<Resolution> },
  syntax: SyntaxResolver,
  name: Name,
): Promise<Resolution> {
  const resolution = await resolver.resolve(name);
  const [first] = resolution.declarations;
  const found = first && !isOutside(first) ? await syntax.declarationAt(first) : undefined;
  return found?.kind === "alias" && found.value?.kind === "name" ? resolver.resolve(found.value) : resolution;
}
