import type { Definition } from "@neurospec/core-index";
import { CALLED_BY_NAME, type Entry, type Layout, type Liveness, pathIn, type Site } from "../liveness.js";

const CORE =
  /^(?:Object|Kernel|Module|Class|String|Symbol|Array|Hash|Integer|Float|Numeric|Range|Regexp|Time|Date\w*|File|Dir|IO|Enumerable|Comparable|Exception|Proc|(?:Nil|True|False)Class)$/;
/** Rails and its gems find these by a name that they derive from a route, a model or an option. */
const DERIVED =
  /(?:Controller|Helper|Policy|Serializer|Decorator|Presenter|Validator|Channel|Mailbox|Generator|Input|Ability|ClassMethods|Scope)$/;
const PROTOCOLS =
  /^(?:call|each|perform|read|write|close|flush|rewind|to_\w+|as_json|\w+=|model_name|persisted\?|cache_key\w*|deliver\w*!?|load|dump)$/;

const snakeCase = (name: string) => name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();

function entryOf(path: string, project: Layout): Entry | undefined {
  const own = project.packageOf(path);
  const inside = pathIn(own, path);
  if (/^(?:db|config|bin|exe|script|extra)\/|\/(?:generators|plugins|core_ext|patches)\/|(?<!\.rb)$/.test(inside))
    return "foreign";
  return /Gem::Specification/.test(own.manifest) ? "published" : undefined;
}

/** A class that has no file of its name may be a library's, which is opened again to change it. */
function mayReopen({ definition, path, text, owner }: Site): boolean {
  if (owner || definition.supertypes?.length || !/^(?:class|module)$/.test(definition.kind)) return false;
  const isNamespace = definition.name.includes("::") || /^\s+(?:class|module) [A-Z]/m.test(text);
  return CORE.test(definition.name) || (isNamespace && !path.includes(snakeCase(definition.name)));
}

/** `has_many :line_items` means `LineItem`. */
function wordsFor({ name, kind }: Definition): string[] {
  if (kind !== "class" && kind !== "module") return [];
  const word = snakeCase(name);
  return [word, `${word}s`, `${word}es`, word.replace(/y$/, "ies")];
}

export const liveness: Liveness = {
  manifests: /\.gemspec$|^Gemfile$/,
  entryOf,
  // `private` hides a method neither from subclasses nor from `send`.
  visibility: ({ declaration, owner, text }) =>
    declaration.kind === "function" && /^\s*private\s*$/m.test(owner?.text.slice(0, owner.text.indexOf(text)) ?? "")
      ? "internal"
      : "public",
  keeps(site) {
    const { name, kind } = site.definition;
    for (let each: Site | undefined = site; each; each = each.owner) if (mayReopen(each)) return "may change a library";
    if (kind !== "class" && kind !== "module") return PROTOCOLS.test(name) ? CALLED_BY_NAME : undefined;
    if (/^ *[\w:.]+[ (].*\bself\b(?![.:])/m.test(site.text.replace(/^( *)def .*?^\1end\b/gms, "")))
      return "hands itself on";
    return DERIVED.test(name) ? CALLED_BY_NAME : undefined;
  },
  pureCalls:
    /(?:^|\.)(?:freeze|map|join|to_\w+|(?:second|minute|hour|day|week)s?)$|^(?:Struct|Set|Regexp|Hash|Class)\.new$/,
  isDuckTyped: true,
  stringsReach: "private too",
  isScanned: true,
  reflection:
    /(?:(\w+)\.|(?<![\w.]))(?:(?:public_|__)?send(?:__)?|try!?|method|const_get)[( ]\s*(?!:\w+[?!=]?\s*[,)\n]|["']\w+["'])[\w"':@]|\.(?:safe_)?constantize\b|\b(?:public_)?instance_methods\b/g,
  computedLoad: /\bDir(?:\.glob|\[)/,
  findsSubtypes: /\bdef self\.inherited\b|\.(?:subclasses|descendants)\b/,
  wordsFor,
};
