// A runtime calls some methods by name. Code that loses or gains one may still compile, and then behaves differently.
import type { LanguageId } from "@neurospec/core-index/syntax";
import type { Target } from "../references/target.js";

/** Each pattern matches a method's name with the rest of its signature. */
const PROTOCOLS: Partial<Record<LanguageId, RegExp[]>> = {
  javascript: [/^(?:toJSON|toString|valueOf|then)(?:\(|$)/],
  java: [
    /^(?:toString|hashCode|clone|finalize|readResolve|writeReplace)\(\)/,
    /^equals\((?:@\w+ |final )*(?:java\.lang\.)?Object \w+\)/,
    /^(?:read|write)Object\([\w. ]*Object(?:In|Out)putStream \w+\)/,
  ],
  csharp: [/^(?:ToString|GetHashCode|GetEnumerator|GetAwaiter)\(\)/, /^Equals\(object\?? \w+\)/, /^Deconstruct\(out /],
  go: [
    /^(?:String|GoString|Error)\(\) \(?(?:\w+ )?string\b/,
    /^Unwrap\(\) (?:\[\])?error\b/,
    /^(?:Marshal|Unmarshal)(?:JSON|Text|Binary|XML|YAML)\(/,
    /^(?:Read|Write)\((?:\w+ )?\[\]byte\) \((?:\w+ )?int, /,
    /^(?:Less|Swap)\(\w+(?: int)?, \w+ int\)/,
    /^ServeHTTP\(/,
  ],
};

/** Whether the runtime or the standard library would call this method, if it had this name. */
export function isProtocolMethod({ symbol, dialect, name: ownName }: Target, name: string): boolean {
  if (symbol.kind !== "method") return false;
  const signature = symbol.signature.replace(/\s+/g, " ");
  const start = signature.indexOf(`${ownName}(`);
  const rest = start < 0 ? "" : signature.slice(start + ownName.length);
  const patterns = dialect.languages.flatMap((language) => PROTOCOLS[language] ?? []);
  return patterns.some((pattern) => pattern.test(name + rest));
}
