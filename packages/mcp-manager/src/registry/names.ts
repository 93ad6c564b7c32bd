import { createHash } from "node:crypto";

const HASH_LENGTH = 8;

/**
 * `mcp__<server>__<tool>`, in characters that every client accepts. A name that had to be changed ends in a hash of
 * the original, so it is unique and does not depend on which other tools exist.
 */
export function qualifiedName(server: string, tool: string, maxLength: number): string {
  const whole = `mcp__${server}__${tool}`;
  const safe = whole.replace(/[^\w-]+/g, "_");
  if (safe === whole && whole.length <= maxLength) return whole;
  const hash = createHash("sha256").update(whole).digest("hex").slice(0, HASH_LENGTH);
  return `${safe.slice(0, maxLength - HASH_LENGTH - 1)}_${hash}`;
}

/** Whether a tool that is not registered could be one of this server's. Calls are never routed by this. */
export function mayBelongTo(server: string, name: string, maxLength: number): boolean {
  return name.startsWith(`mcp__${server}__`.slice(0, maxLength - HASH_LENGTH - 1));
}

/** Whether a name is one of `patterns`, in which `*` stands for any text. */
export function matchesAny(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => {
    const [head = "", ...parts] = pattern.split("*");
    const tail = parts.pop();
    if (tail === undefined) return name === head;
    let position = head.length;
    for (const part of parts) {
      const found = name.indexOf(part, position);
      if (found < 0) return false;
      position = found + part.length;
    }
    return name.startsWith(head) && name.slice(position).endsWith(tail);
  });
}
