// An occurrence that resolves to something else may still have to keep the target's name.
import { posix } from "node:path";
import { roleOf } from "@neurospec/core-index/syntax";
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { isMemberDeclaration, type Owner } from "../syntax/mention.js";
import { ancestryOf } from "./ancestry.js";
import type { Case, Found, Ruling } from "./judge.js";
import { locate } from "./locations.js";
import type { Meaning } from "./meaning.js";
import { isOutside } from "./resolver.js";
import { isInjected } from "./stand-ins.js";
import type { Target } from "./target.js";

export async function doubtAbout(context: Case, found: Found, meaning: Meaning): Promise<Ruling | undefined> {
  const doubt =
    describedByStub(context, found) ??
    otherConfiguration(context, found, meaning) ??
    untypedKey(context, found, meaning) ??
    (await fittingType(context, meaning));
  return doubt && { verdict: "unverified", ...doubt };
}

type Doubt = Pick<Ruling, "reason" | "risk"> | undefined;

/** Why a declaration of the symbol itself may be tied to its name by something that cannot be seen. */
export async function doubtAboutOwn({ resolver, target }: Case, found: Found): Promise<Doubt> {
  const { declares } = found.mention;
  if (!declares || found.mention.link) return undefined;
  if (isInjected(found)) return { reason: "pytest chooses its value by its name", risk: "high" };
  const signature = resolver.snapshot.file(found.path)?.text.slice(found.offset, found.offset + 200) ?? "";
  if (declares.owner && !resolver.server && target.dialect.standardMethods?.test(signature)) {
    return { reason: "may implement an interface of the standard library", risk: "high" };
  }
  const base =
    declares.owner && canOverride(target) && (await ancestryOf(resolver, found.path, declares.owner)).unknown;
  if (base) return { reason: `may override a member of ${base}`, risk: "high" };
  const isAmbient =
    /\.d\.[cm]?ts$/.test(found.path) || /^(?:export )?declare /.test(locate(resolver.snapshot, found).code);
  const isValue = !declares.local && /^(?:function|class|variable|constant)$/.test(target.symbol.kind);
  return isAmbient && isValue
    ? { reason: "only describes something that is defined elsewhere", risk: "high" }
    : undefined;
}

function canOverride({ name, path, symbol: { kind, signature } }: Target): boolean {
  if (name.startsWith("#") || (path.endsWith(".java") && kind !== "method")) return false;
  // Elsewhere a base class may read a static member of its subclass, or call a private one.
  return !/\.(?:java|cs)$/.test(path) || !/\b(?:private|static)\s/.test(signature.replace(/\([^()]*\)|[={].*/gs, ""));
}

/** A compiler reads `cart.d.ts` or `cart.pyi` instead of the code that runs, and never compares the two. */
function describedByStub({ target }: Case, { path, mention }: Found): Doubt {
  const stem = (file: string) => file.replace(/(?:\.d\.[cm]?ts|\.[cm]?js|\.pyi?)$/, "");
  const isPair =
    path !== target.path && stem(path) === stem(target.path) && /\.d\.[cm]?ts|\.pyi/.test(path + target.path);
  const isPeer = mention.declares && mention.declares.owner?.name === target.mention.declares?.owner?.name;
  return isPair && isPeer && !target.isLocal
    ? { reason: "a stub and its code both declare it", risk: "high" }
    : undefined;
}

/** rust-analyzer sees only the code for this system. */
function otherConfiguration({ target }: Case, { path, mention }: Found, { unseen }: Meaning): Doubt {
  const { declares, link } = mention;
  const isPeer = declares && !link && !target.isLocal && (declares.owner || !declares.local);
  if (!unseen || !isPeer || !path.endsWith(".rs") || declares.owner?.name !== target.mention.declares?.owner?.name)
    return undefined;
  const risk = posix.dirname(path) === posix.dirname(target.path) ? "high" : undefined;
  return { reason: "may be its variant for another configuration", risk };
}

/** A literal without a type can stand in for one whose field is optional, or be compared with it, and still compile. */
function untypedKey({ resolver: { snapshot }, target }: Case, found: Found, meaning: Meaning): Doubt {
  const { path, mention } = found;
  if (!mention.literal || target.symbol.kind !== "field" || !isUntyped(found, meaning)) return undefined;
  const reason = "a key of an untyped literal, which may have to match";
  const mayFill = mention.literal === "stored" && isOptional(snapshot, target, target.name);
  if (mention.literal === "merged" || mayFill) return { reason };
  return roleOf(path) === "test" ? { reason, risk: "low" } : undefined;
}

/** Whether a member of a literal belongs to no type. It then leads only to itself, or as a shorthand to its variable. */
export function isUntyped(found: Found, meaning: Meaning | undefined): boolean {
  const places = meaning?.places ?? [];
  const isSpelledOut = /^(?:key|member)$/.test(found.mention.form);
  return isSpelledOut ? places.every((place) => keyOf(place) === keyOf(found)) : places.length === 1;
}

export function isOptional(snapshot: Snapshot, { path, offset }: Place, name: string): boolean {
  return snapshot.file(path)?.text[offset + name.length] === "?";
}

/** A class needs no `implements` to be used through an interface. Where there is a compiler, it has the last word. */
async function fittingType({ resolver, target }: Case, { places: [place], unseen }: Meaning): Promise<Doubt> {
  const { snapshot, server } = resolver;
  const own = target.mention.declares?.owner;
  if (!own || !place || isOutside(place) || (server && target.path.endsWith(".go"))) return undefined;
  const isOtherwiseTied = !target.dialect.structural && server && !unseen;
  const declaration = isOtherwiseTied || target.symbol.kind !== "method" ? undefined : await snapshot.mentionAt(place);
  const other = declaration && isMemberDeclaration(declaration) ? declaration.declares?.owner : undefined;
  if (!other || own.isInterface === other.isInterface) return undefined;
  const [ours, theirs] = await Promise.all([membersOf(snapshot, target, own), membersOf(snapshot, place, other)]);
  const [needed, offered, type] = own.isInterface ? [ours, theirs, other] : [theirs, ours, own];
  const fits = target.dialect.structural
    ? needed.every((name) => offered.includes(name))
    : type.bases.length > 0 && target.path.endsWith(".rs");
  return fits
    ? { reason: `${other.name} and ${own.name} may be used for each other`, risk: server ? "low" : "high" }
    : undefined;
}

async function membersOf(snapshot: Snapshot, { path }: Place, { name }: Owner): Promise<string[]> {
  // Go spreads the methods of a type over the files of its package.
  const siblings = snapshot.files
    .map((file) => file.path)
    .filter((other) => posix.dirname(other) === posix.dirname(path));
  const outlines = await Promise.all((path.endsWith(".go") ? siblings : [path]).map((each) => snapshot.outline(each)));
  return outlines
    .flat()
    .filter(({ container }) => container === name)
    .map((member) => member.name);
}
