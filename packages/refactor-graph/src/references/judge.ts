import { keyOf, type Place } from "../project/source-file.js";
import { isText, type Mention } from "../syntax/mention.js";
import { doubtAbout, doubtAboutOwn } from "./doubts.js";
import { cannotBe } from "./exclusions.js";
import type { Family } from "./family.js";
import { locate } from "./locations.js";
import type { Meaning } from "./meaning.js";
import { mayBeOnModuleObject } from "./module-objects.js";
import { isOutside, type Resolver } from "./resolver.js";
import { doubtAboutStandIn } from "./stand-ins.js";
import type { Target } from "./target.js";

export interface Ruling {
  verdict: "use" | "other" | "text" | "unverified";
  /** Why it is unverified. */
  reason?: string;
  /** Whether to take it for a use. Default: only if its file imports the symbol. */
  risk?: "high" | "low";
}

export interface Case {
  resolver: Resolver;
  target: Target;
  family: Family;
}

export type Found = Place & { mention: Mention };

/** Decides what one occurrence is. It has no `meaning` when it is text, or already known to be of the family. */
export async function judge(context: Case, found: Found, meaning: Meaning | undefined): Promise<Ruling> {
  const { resolver, target, family } = context;
  const { mention } = found;
  if (family.references.has(keyOf(found)) || family.declarations.has(keyOf(found))) {
    return { verdict: "use", ...(await doubtAboutOwn(context, found)) };
  }
  const standIn = await doubtAboutStandIn(context, found);
  if (standIn) return standIn;
  // `include_str!("cart/tax.txt")` would lose its file when the module `cart` moves.
  const line = () => locate(resolver.snapshot, found).code;
  if (mention.form === "string" && target.symbol.kind === "module" && /\binclude\w*!|#\[path\b/.test(line())) {
    return { verdict: "unverified", reason: "a path that may lead into the module's folder", risk: "high" };
  }
  if (!meaning || isText(mention)) return { verdict: "text" };
  if (meaning.places.length === 0) {
    if (guardsUse(context, found)) return { verdict: "use" };
    const isOnValue = mention.form === "member" && !target.isMember;
    if (isOnValue && !(await mayBeOnModuleObject(resolver.snapshot, target, found.path))) return { verdict: "other" };
    const exclusion = cannotBe(resolver.snapshot, target, found);
    if (exclusion) return { verdict: exclusion };
    // `Cart["total"]` does nothing at run time, and stops compiling if it loses its member.
    const isChecked = resolver.server && mention.form === "quoted" && mention.use === "type";
    return { verdict: "unverified", reason: obstacleOf(mention, resolver), risk: isChecked ? "low" : undefined };
  }
  if (await leadsToFamily(context, found, meaning)) return { verdict: "use" };
  return (await doubtAbout(context, found, meaning)) ?? { verdict: "other" };
}

async function leadsToFamily({ resolver, target, family }: Case, found: Found, meaning: Meaning): Promise<boolean> {
  const { path, mention } = found;
  const { places, unseen } = meaning;
  const isDeclaration = (place: Place) => family.declarations.has(keyOf(place));
  // After `const { total } = cart`, TypeScript leads from the variable to the member as well.
  const isVariable = mention.binding !== undefined && target.isMember && !target.dialect.implicitReceiver;
  const countsAll = target.isMember ? !isVariable : unseen || !resolver.server || mention.declares !== undefined;
  if (countsAll && places.some(isDeclaration)) return true;
  // But a shorthand may lead to the member by its literal's type, which the references miss in a callback's result.
  if (isVariable && mention.literal && places.some(isDeclaration)) {
    return !(await resolver.definitions({ path, offset: mention.binding ?? 0 })).some(isDeclaration);
  }
  const [first] = places;
  if (!first || isOutside(first)) return false;
  if (isDeclaration(first)) return true;
  // `require` leads to `module.exports = { total }`, which passes the symbol on under its name.
  const passer = target.isMember ? undefined : await resolver.snapshot.mentionAt(first);
  if (passer?.use !== "import" && passer?.use !== "re-export" && !passer?.embeds) return false;
  return family.references.has(keyOf(first)) || (await resolver.definitions(first)).some(isDeclaration);
}

/** In `"total" in cart && cart.total`, the test is about whichever member is then read. */
function guardsUse({ resolver, target, family }: Case, { path, offset, mention }: Found): boolean {
  const start = offset + target.name.length;
  const after = mention.form === "quoted" ? (resolver.snapshot.file(path)?.text.slice(start, start + 400) ?? "") : "";
  const subject = /^.\s+in\s+([\w$.]+)/.exec(after)?.[1];
  const at = subject ? after.indexOf(`${subject}.${target.name}`) : -1;
  return at >= 0 && family.references.has(keyOf({ path, offset: start + at + `${subject}.`.length }));
}

function obstacleOf({ obstacle, form }: Mention, { server }: Resolver): string {
  if (obstacle) return obstacle;
  if (form === "quoted") return "a string that is read as a name";
  if (form === "member" || form === "key") return "the type is unknown";
  return server ? `${server.name} cannot resolve it` : "its declaration is unknown";
}
