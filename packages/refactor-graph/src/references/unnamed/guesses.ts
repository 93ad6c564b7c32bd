import { languageOf } from "../../languages/languages.js";
import type { Name } from "../../languages/model/model.js";
import { isOutside } from "../../project/source-file.js";
import type { Resolution } from "../../resolvers/resolver.js";
import type { SyntaxResolver } from "../../resolvers/syntax/syntax-resolver.js";

export const OF_SEVERAL_WORDS: RegExp = /[\p{Ll}\d]\p{Lu}|[^_]_[^_]|\p{Lu}{2}\p{Ll}/u;

/**
 * Whether syntax has only guessed that a member is a library's. Without static types, the project may have put its own
 * object on a global or into a library's, as in `window.events.emitPublic()`.
 */
export async function isGuessedForeign(
  syntax: SyntaxResolver,
  name: Name,
  { declarations }: Resolution,
): Promise<boolean> {
  const { form, receiver, scope, text } = name;
  if (form !== "member" || !receiver || !declarations.some(isOutside) || languageOf(scope.path)?.isStaticallyTyped)
    return false;
  const values = await syntax.evaluate(receiver, scope);
  if (values.every(({ kind }) => kind === "module")) return false;
  return OF_SEVERAL_WORDS.test(text) || values.some((each) => each.kind === "external" && each.path !== undefined);
}
