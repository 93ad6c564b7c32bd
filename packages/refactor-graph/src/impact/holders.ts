import type { Definition } from "@neurospec/core-index";
import type { Snapshot } from "../project/snapshot.js";
import { SourceFile } from "../project/source-file.js";
import type { Location } from "../references/locations.js";

/** From the outermost inwards. An outline has no columns, so on a shared line the order of the names decides. */
export async function definitionsAround(snapshot: Snapshot, { path, line, column }: Location): Promise<Definition[]> {
  const around = (await snapshot.outline(path)).filter(
    ({ startLine, endLine }) => startLine <= line && line <= endLine,
  );
  const text = new SourceFile(path, snapshot.file(path)?.lineText(line) ?? "");
  return around.filter((each) => {
    if (each.line !== line) return true;
    const [start = 0] = text.offsetsOf(each.name);
    // In Java and C the type comes before the name.
    if (start >= column) return !/\.(?:[cm]?[jt]sx?|rs)$/.test(path);
    const isSuite = path.endsWith(".py") && !/^(?:variable|constant|field)$/.test(each.kind);
    return isSuite || each.endLine !== line || !endsStatement(text.text.slice(start, column - 1));
  });
}

/** Whether there is a semicolon outside strings and brackets. */
function endsStatement(code: string): boolean {
  let depth = 0;
  for (const [token] of code.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[;()[\]{}]/g)) {
    if (token === ";" && depth <= 0) return true;
    depth += "([{".includes(token) ? 1 : ")]}".includes(token) ? -1 : 0;
  }
  return false;
}
