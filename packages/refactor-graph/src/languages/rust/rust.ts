// Rust. `items`, `expressions`, `patterns` and `paths` read the language itself, and `macros`, `attributes` and
// `doc-tests` the code that its grammar leaves as tokens or comments. This file has the rules of visibility and modules.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import { type Assessment, IDENTIFIER, type Language, type Move, type Sighting } from "../language.js";
import { type Declaration, has, isLocal, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { IN_DERIVE } from "./attributes.js";
import { grammar } from "./grammar.js";
import { library } from "./library.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { server } from "./server.js";
import { testCommand } from "./test-command.js";

function visibilityOf(declaration: Declaration, snapshot: Snapshot): "public" | "crate" | "module" {
  const { scope, offset, space } = declaration;
  const file = snapshot.file(scope.path);
  const modifiers = file?.text.slice(file.startOf(file.lineOf(offset)), offset) ?? "";
  if (isLocal(declaration)) return "module";
  // Variants, and the members of traits, are as visible as their type.
  const isVariant = isMember(declaration) && (declaration.kind === "type" || scope.owner?.bases);
  if (space === "macro" || isVariant || has(scope.owner, "interface")) return "public";
  return /\bpub\s/.test(modifiers) ? "public" : /\bpub\(/.test(modifiers) ? "crate" : "module";
}

/** What is private can be named only in its module and in those below it. */
function isVisibleFrom(path: string, declaration: Declaration, snapshot: Snapshot): boolean {
  const home = declaration.scope.path;
  if (path === home || visibilityOf(declaration, snapshot) !== "module") return true;
  const { dir, name } = posix.parse(home);
  // The root of a crate keeps its modules beside it, and a `#[path]` or an `include!` may lead anywhere.
  const isRoot = /^(?:mod|lib|main|build)$/.test(name) || /(?:^|\/)(?:tests|examples|benches|bin)$/.test(dir);
  const isIrregular = /#\[path\b|\binclude!/.test(snapshot.text(home));
  return isIrregular || path.startsWith(posix.join(dir, isRoot ? "." : name, "/").replace(/^\.\//, ""));
}

async function assess(
  target: Declaration,
  { path, offset, name, span }: Sighting,
  snapshot: Snapshot,
): Promise<Assessment | undefined> {
  const text = snapshot.text(path);
  if (span?.kind === "string" && !name) {
    // `include_str!("cart/tax.txt")` would lose its file when the module `cart` moves.
    const namesFile = /(?:\binclude\w*!\(|#\[path\s*=)\s*$/.test(text.slice(Math.max(0, span.start - 30), span.start));
    return target.kind === "module" && namesFile ? "high" : undefined;
  }
  // A doc test is another crate, and sees only what is public.
  if ((name ?? span)?.use === "doc" && visibilityOf(target, snapshot) !== "public") return "text";
  // A derive is a macro, though one `use` may import it together with the trait of its name.
  if (span?.obstacle === IN_DERIVE && target.kind !== "module" && !has(target, "interface")) return "other";
  if (!isVisibleFrom(path, target, snapshot)) return "other";
  if (name?.isQuoted && name.form === "bare") return target.kind === "variable" ? undefined : "text";
  const before = text.slice(Math.max(0, offset - 2), offset);
  if (!isMember(target)) return /(?<!\.)\.$/.test(before) ? "other" : undefined;
  const isBare = !/(?:\.|::)$/.test(before) && !text.startsWith(":", offset + target.name.length);
  return span?.use === "doc" && isBare && target.kind === "function" ? "other" : undefined;
}

/** A module takes its file and its folder along. */
function moves({ kind, name, offset, scope, body }: Declaration, newName: string, snapshot: Snapshot): Move[] {
  const hasOwnPath = /#\[path\s*=[^;{}]*$/.test(snapshot.text(scope.path).slice(Math.max(0, offset - 300), offset));
  if (kind !== "module" || hasOwnPath) return [];
  const { dir, name: stem } = posix.parse(scope.path);
  // The root of a crate, such as `tests/all.rs`, keeps its modules beside it.
  const folders = /^(?:mod|lib|main)$/.test(stem) ? [dir] : [posix.join(dir, stem), ...(body ? [] : [dir])];
  const exists = ({ from }: Move) =>
    snapshot.files.some(({ path }) => path.endsWith(".rs") && `${path}/`.startsWith(`${from}/`));
  const movesIn = (folder: string) =>
    (body ? [""] : [".rs", ""])
      .map((ending) => ({ from: posix.join(folder, name + ending), to: posix.join(folder, newName + ending) }))
      .filter(exists);
  return (
    folders.map((folder) => movesIn(posix.join(folder, scope.owner?.name ?? ""))).find(({ length }) => length > 0) ?? []
  );
}

export const rust: Language = {
  id: "rust",
  title: "Rust",
  parsedAs: ["rust"],
  testCommand,
  grammar,
  liveness,
  mover,
  server,
  library,
  hasOpenTypes: true,
  isExtension: ({ kind }) => kind === "method",
  isLibraryImport: (specifier) => !/^(?:crate|self|super)\b/.test(specifier),
  submodule: (parent, name) => (parent === undefined && /^[a-z]/.test(name) ? name : undefined),
  assess,
  // The `pub` of a `use` may stand lines above the name.
  passesWildcard: (declaration, into, snapshot) =>
    declaration.kind === "alias" || isVisibleFrom(into, declaration, snapshot),
  counterpart(target, other, isUnseen) {
    // rust-analyzer sees only the code for this system.
    if (!isUnseen) return undefined;
    const [home, path] = [target.scope.path, other.scope.path];
    return {
      reason: "may be its variant for another configuration",
      risk: posix.dirname(home) === posix.dirname(path) ? "high" : undefined,
    };
  },
  naming: {
    identifier: IDENTIFIER,
    keywords:
      words(`_ abstract as async await become box break const continue crate do dyn else enum extern false final fn
      for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super
      trait true try type typeof unsafe unsized use virtual where while yield`),
    calledByName: /^main$/,
  },
  serialisation: /\b(?:Serialize|Deserialize)\b/,
  moves,
  testModules: /^tests?$/,
};
