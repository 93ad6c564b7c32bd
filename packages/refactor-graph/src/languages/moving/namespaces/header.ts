// Writes the namespace and the imports of a file.
import type { MovePlan } from "../../mover.js";
import { indentAt, lineEnd, lineStart, removal } from "../lookups.js";
import { type Dialect, type Import, type Imported, isSame } from "./dialect.js";
import { declaredNamespaces } from "./symbols.js";

const LICENCE = /^(?:\s*\/\*(?!\*)[\s\S]*?\*\/\s*\n)?/;

/** `mended` has each import of the file with what it becomes, if it stays. */
export function writeHeader(
  plan: MovePlan,
  dialect: Dialect,
  path: string,
  namespace: string[],
  mended: Map<Import, Imported | undefined>,
  added: Imported[],
): void {
  const text = plan.before.text(path);
  const replace = (start: number, end: number, written: string) =>
    plan.edit(path, { offset: start, length: end - start, text: written });
  const [declared] = declaredNamespaces(text, dialect);
  const imports = [...mended.keys()];
  const [first] = imports;
  const top = first ? lineStart(text, first.start) : (LICENCE.exec(text)?.[0].length ?? 0);
  const name = namespace.join(dialect.separator);
  if (declared && name) replace(declared.offset, declared.offset + declared.length, name);
  else if (declared)
    plan.edit(path, removal(text, lineStart(text, declared.offset), lineEnd(text, declared.offset) - 1));
  else if (name) replace(top, top, `${dialect.declare(name)}\n\n`);

  const lines = added.map((each) => dialect.write(each)).sort();
  const kept = imports.filter((each) => mended.get(each));
  if (kept.length > 0) {
    mendStatements(plan, dialect, path, mended);
    const plain = kept.filter(({ modifier }) => !modifier);
    const keyOf = (each: Import) => dialect.write(mended.get(each) ?? each).replace(/;$/, "");
    for (const line of lines) {
      // It follows the import that precedes it in the alphabet, which keeps it in its group.
      const earlier = plain
        .filter((each) => keyOf(each) < line.replace(/;$/, ""))
        .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
      const { start, end } = (earlier.at(-1) ?? plain[0] ?? kept.at(-1)) as Import;
      const at =
        earlier.length === 0 && plain.length > 0
          ? start
          : text
                .slice(end, lineEnd(text, end))
                .replace(/\/\/.*/, "")
                .trim()
            ? end
            : undefined;
      const indent = indentAt(text, start);
      if (at === undefined) replace(lineEnd(text, end), lineEnd(text, end), `${indent}${line}\n`);
      else replace(at, at, at === start ? `${line}\n${indent}` : ` ${line}`);
    }
  } else if (first) {
    const end = imports.at(-1)?.end ?? first.end;
    if (lines.length > 0) replace(first.start, end, lines.join(`\n${indentAt(text, first.start)}`));
    else plan.edit(path, removal(text, first.start, end));
  } else if (lines.length > 0) {
    const block = `${lines.join("\n")}\n`;
    if (declared && !dialect.importsNamespaces) {
      const end = declared.offset + declared.length;
      const closed = end + (/^\s*[;{]/.exec(text.slice(end))?.[0].length ?? 0);
      const at = text
        .slice(closed, lineEnd(text, closed))
        .replace(/\/\/.*/, "")
        .trim()
        ? closed
        : lineEnd(text, closed);
      replace(at, at, `\n${block}`);
    } else {
      const at = declared ? lineStart(text, declared.offset) : top;
      replace(at, at, `${block}\n`);
    }
  }
}

/** A statement that holds several imports becomes one for each. */
function mendStatements(
  plan: MovePlan,
  dialect: Dialect,
  path: string,
  mended: Map<Import, Imported | undefined>,
): void {
  const text = plan.before.text(path);
  const imports = [...mended.keys()];
  for (const { start, end, written, alias } of new Map(imports.map((each) => [each.start, each])).values()) {
    const own = imports.filter((each) => each.start === start);
    const items = own.flatMap((each) => mended.get(each) ?? []);
    const [only] = items;
    if (items.length === own.length && own.every((each, index) => isSame(each, items[index] as Imported))) continue;
    if (!only) plan.edit(path, removal(text, start, end));
    else if (own.length === 1 && written && only.alias === alias)
      plan.edit(path, { ...written, text: only.path.join(dialect.separator) });
    else {
      const lines = items.map((each) => dialect.write(each));
      plan.edit(path, { offset: start, length: end - start, text: lines.join(`\n${indentAt(text, start)}`) });
    }
  }
}
