import { CALLED_BY_NAME, type Entry, type Layout, type Liveness, pathIn, WANTED } from "../liveness.js";

function entryOf(path: string, project: Layout): Entry | undefined {
  const own = project.packageOf(path);
  const inside = pathIn(own, path);
  const library = /^\[lib\][^[]*?^path\s*=\s*"([^"]+)"/ms.exec(own.manifest)?.[1] ?? "src/lib.rs";
  if (inside !== library && !path.endsWith("/lib.rs"))
    return /(?:^|\/)(?:main|build)\.rs$/.test(inside) ? "run" : undefined;
  return /^publish\s*=\s*false|^tauri\s*=/m.test(own.manifest) && !/cdylib"\]/.test(own.manifest) ? "run" : "published";
}

export const liveness: Liveness = {
  manifests: /^Cargo\.toml$/,
  entryOf,
  visibility({ header, definition }) {
    if (/\bpub\s|macro_export/.test(header)) return "public";
    return /\bpub\(/.test(header) || definition.kind === "macro" ? "internal" : "private";
  },
  passesOn: (_declaration, before) => /\bpub (?:use|mod)\b[^;]*$/.test(before),
  starts: /^main$/,
  keeps({ header, definition, owner }) {
    if (/\b(?:allow|expect)\([^)]*\b(?:dead_code|unused)\b/.test(header + (owner?.header ?? ""))) return WANTED;
    if (owner?.definition.kind === "impl" && /\sfor\s/.test(owner.definition.signature)) return CALLED_BY_NAME;
    if (!owner && definition.startColumn > 1) return "is given to a macro";
    return definition.name.startsWith("_") ? WANTED : undefined;
  },
  decorators: {
    pattern: /#\[(?:unsafe\()?[\w:]+/g,
    inert:
      /^#\[(?:cfg|cfg_attr|derive|serde|allow|warn|deny|forbid|expect|inline|cold|repr|doc|must_use|deprecated|non_exhaustive|track_caller|async_trait|macro_export|error|(?:tracing::)?instrument|(?:rustfmt|clippy)::\w+)$/,
  },
  // A constant is computed by the compiler, and a lazy value only when it is read.
  pureCalls: /^/,
  takesNamedFiles: "in code",
  stringsReach: "nothing",
  requiresOverride: true,
  removal: {
    lists: [/(?:#\[[^\]\n]*\]\s*)*\b(?:pub(?:\([^)]*\))?\s+)?use\s+(?<list>[^;]+);/dg],
    // A trait serves the calls of its methods, which do not name it.
    keepsImport: (name, { gone, rest }) =>
      /\w\(/.test(rest) && new RegExp(`(?:\\b(?:impl|dyn)(?:<[^>]*>)? |\\b[A-Z]\\w*: |\\+ )${name}\\b`).test(gone),
  },
};
