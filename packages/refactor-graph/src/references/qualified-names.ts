// Strings and configuration load code by its full name: `Class.forName("com.shop.Cart")`, `shop.cli:main`.
import { roleOf } from "@neurospec/core-index/syntax";
import type { Evidence } from "../languages/language.js";
import { closestScope, type Declaration, has, isLocal, isMember, scopesFrom } from "../languages/model/model.js";
import { holderOf } from "../resolvers/syntax/models.js";
import type { Candidate, Subject, Verdict } from "./occurrence.js";

const QUALIFIER = /(?:[\p{ID_Continue}]+(?:[.$#]|::?|\\+))+$/u;
const MAX_LENGTH = 300;
/** What these say about the past has to stay as it is. */
const HISTORY = /(?:^|\/)(?:migrations?|migrate|changelogs?)\//;
const UNVERIFIED: Verdict = {
  verdict: "unverified",
  doubt: { reason: "its qualified name, in a string or a setting", risk: "high" },
};

/** The verdict on a word in a string or in a file without code, if a qualifier before it leads to the target. */
export function judgeQualified(
  { analysis, target }: Subject,
  { path, offset, span, region }: Candidate,
): Verdict | undefined {
  const { declaration, language } = target;
  if (isLocal(declaration) || /^(?:docs|changelog|generated)$/.test(roleOf(path)) || HISTORY.test(path))
    return undefined;
  const { owner } = declaration.scope;
  const before = analysis.snapshot.text(path).slice(Math.max(0, offset - MAX_LENGTH), offset);
  const written = QUALIFIER.exec(before)?.[0].match(/\p{ID_Continue}+/gu) ?? [];
  // `get(config, "db.host")` and `t("nav.home")` walk the keys of nested literals.
  const parent = owner && has(owner, "literal") && holderOf(owner);
  if (parent) return isMember(parent) && parent.name === written.at(-1) ? UNVERIFIED : undefined;
  const types = enclosingTypes(declaration);
  const module = written.slice(0, written.length - types.length);
  if (module.length === 0 || written.slice(module.length).join() !== types.join()) return undefined;

  const evidence = (language.namesModule ?? namesNamespace)(
    module,
    declaration,
    before.slice(before.lastIndexOf("\n") + 1),
  );
  // A full name in another package is that of another type.
  if (!evidence && region === "template" && !language.namesModule && declaration.kind === "type" && module.length > 2)
    return { verdict: "other" };
  const isSentence = span && /\s/.test(analysis.snapshot.text(path).slice(span.start, span.end));
  if (!evidence || (evidence === "perhaps" && isSentence)) return undefined;
  // The name of a method does not tell its overloads apart.
  if (evidence === "surely" && (declaration.kind === "type" || !isMember(declaration) || !language.hasOverloads))
    return { verdict: "use" };
  return UNVERIFIED;
}

/** From the outside in. */
function enclosingTypes({ scope }: Declaration): string[] {
  return Array.from(scopesFrom(scope), ({ kind, owner }) => (kind === "type" && owner ? owner.name : []))
    .flat()
    .reverse();
}

/** Messages often name a function with its package, so only types count. One word before the dot may be chance. */
function namesNamespace(written: string[], declaration: Declaration): Evidence {
  const isOfType = declaration.kind === "type" || declaration.scope.kind === "type";
  if (!isOfType || closestScope(declaration.scope, "module").namespace !== written.join(".")) return undefined;
  return written.length > 1 ? "surely" : declaration.kind === "type" ? "perhaps" : undefined;
}
