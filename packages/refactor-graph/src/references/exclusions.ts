import { posix } from "node:path";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import { sharesSpace } from "../syntax/declarations.js";
import type { Mention } from "../syntax/mention.js";
import { locate } from "./locations.js";
import type { Target } from "./target.js";

/** What an occurrence that nothing resolves must be, when its form alone rules the target out. */
export function cannotBe(
  snapshot: Snapshot,
  target: Target,
  { path, offset, mention }: Place & { mention: Mention },
): "other" | "text" | undefined {
  const { dialect, isMember, isLocal, symbol } = target;
  const { form } = mention;
  const isRust = target.path.endsWith(".rs");
  const before = snapshot.file(path)?.text.slice(Math.max(0, offset - 2), offset) ?? "";
  // A doc test is another crate, and sees only what is public.
  if (mention.use === "doc" && isRust && visibilityOf(snapshot, target) !== "public") return "text";
  if (isRust && !isLocal && !isVisibleFrom(snapshot, target, path)) return "other";
  if (isLocal) {
    const [start = 0, end = 0] = target.mention.declares?.visible ?? [];
    if (form === "key") return dialect.namedArguments ? undefined : "other";
    const isInScope = path === target.path && start <= offset && offset < end;
    return isInScope && form !== "member" && form !== "path" && !/(?<!\.)\.$/.test(before) ? undefined : "other";
  }
  const isFormatted = before.endsWith("{") || snapshot.file(path)?.text[offset + target.name.length] === "$";
  if (form === "quoted" && isRust && isFormatted && !locate(snapshot, { path, offset }).code.startsWith("#["))
    return /variable|constant/.test(symbol.kind) ? undefined : "text";
  if (!sharesSpace(mention.space, target.mention.space)) return "other";
  if (!isMember) {
    // Elsewhere a module is a value, whose members are its top-level names.
    return form === "key" || (isRust && /(?<!\.)\.$/.test(before)) ? "other" : undefined;
  }
  const needsReceiver = !dialect.implicitReceiver && symbol.kind !== "variant" && !path.endsWith(".py");
  if (form === "name" && needsReceiver) return "other";
  const isBare = !/(?:\.|::)$/.test(before) && !snapshot.file(path)?.text.startsWith(":", offset + target.name.length);
  return mention.use === "doc" && isBare && symbol.kind === "method" ? "other" : undefined;
}

function visibilityOf(
  snapshot: Snapshot,
  { path, offset, symbol, mention, isLocal }: Target,
): "public" | "crate" | "module" {
  const owner = mention.declares?.owner;
  const file = snapshot.file(path);
  const modifiers = file?.text.slice(file.startOf(symbol.line), offset) ?? "";
  if (isLocal) return "module";
  // These are as visible as their enum or trait.
  if (/^(?:variant|macro)$/.test(symbol.kind) || owner?.isInterface || owner?.bases.length) return "public";
  return /\bpub\s/.test(modifiers) ? "public" : /\bpub\(/.test(modifiers) ? "crate" : "module";
}

/** What is private in Rust can be named only in its module and in those below it. */
function isVisibleFrom(snapshot: Snapshot, target: Target, path: string): boolean {
  if (path === target.path || visibilityOf(snapshot, target) !== "module") return true;
  const { dir, name } = posix.parse(target.path);
  // The root of a crate keeps its modules beside it, and a `#[path]` or an `include!` may lead anywhere.
  const isRoot = /^(?:mod|lib|main|build)$/.test(name) || /(?:^|\/)(?:tests|examples|benches|bin)$/.test(dir);
  const isIrregular = /#\[path\b|\binclude!/.test(snapshot.file(target.path)?.text ?? "");
  return isIrregular || path.startsWith(posix.join(dir, isRoot ? "." : name, "/").replace(/^\.\//, ""));
}
