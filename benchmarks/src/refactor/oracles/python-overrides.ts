// pyright's references do not cross from a member to its overrides. This finds them from its answers on base classes.
import { keyOf, type Oracle, type Place } from "./oracle.js";

const CLASS = /^(\s*class )\w+/;

/** Says whether two declarations are members of classes of which one inherits from the other. */
export function pythonOverrides(oracle: Oracle, sources: Map<string, string[]>): NonNullable<Oracle["overrides"]> {
  const lineages = new Map<string, Set<string>>();

  async function lineageOf(type: Place): Promise<Set<string>> {
    const known = lineages.get(keyOf(type));
    if (known) return known;
    const lineage = new Set([keyOf(type)]);
    lineages.set(keyOf(type), lineage);
    const lines = sources.get(type.path) ?? [];
    if (!CLASS.test(lines[type.line - 1] ?? "")) return lineage;
    for (let line = type.line; line <= lines.length; line++) {
      const [header = "", ...body] = (lines[line - 1] ?? "").split(":");
      // Type arguments are no base classes.
      const bases = header.replace(/\[.*?\]/g, (text) => " ".repeat(text.length));
      for (const { index } of bases.matchAll(/\w+/g)) {
        for (const base of await oracle.definitions({ path: type.path, line, column: index + 1 })) {
          for (const key of await lineageOf(base)) lineage.add(key);
        }
      }
      if (body.length > 0) break;
    }
    return lineage;
  }

  function classOf({ path, line, column }: Place): Place | undefined {
    const lines = sources.get(path) ?? [];
    const own = lines[line - 1] ?? "";
    let indent = own.search(/\S/);
    const isAttribute = own.slice(0, column - 1).endsWith("self.");
    const isMember = /^\s*(?:(?:async )?def |class )?$/.test(own.slice(0, column - 1));
    for (let row = line - 1; row > 0 && indent > 0 && (isAttribute || isMember); row--) {
      const text = lines[row - 1] ?? "";
      const depth = text.search(/\S/);
      if (!/^\s*\w/.test(text) || depth >= indent) continue;
      const keyword = CLASS.exec(text)?.[1];
      if (keyword) return { path, line: row, column: keyword.length + 1 };
      if (!isAttribute && /^\s*(?:async )?def /.test(text)) return undefined;
      indent = depth;
    }
    return undefined;
  }

  return async (a, b) => {
    const [first, second] = [classOf(a), classOf(b)];
    if (!first || !second) return false;
    return (await lineageOf(first)).has(keyOf(second)) || (await lineageOf(second)).has(keyOf(first));
  };
}
