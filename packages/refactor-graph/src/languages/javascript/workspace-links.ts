// TypeScript finds a workspace package only through `node_modules`, which may be absent or lead to built output. So
// the text that it is shown imports the package's source by a relative path.
import { posix } from "node:path";
import { importedBy } from "../../project/import-reach.js";
import type { ResolvedImport, Snapshot } from "../../project/snapshot.js";
import type { SourceFile } from "../../project/source-file.js";
import type { TextEdit } from "../../project/text-edits.js";
import { packageOf, packagesOf } from "./specifiers.js";

const SPECIFIER = /(?<=\b(?:from|import|require)\s*\(?\s*["'])[^"'\s.][^"'\s]*(?=["'])/g;

export async function workspaceLinks(snapshot: Snapshot, paths: string[]): Promise<Map<string, TextEdit[]>> {
  const links = new Map<string, TextEdit[]>();
  const packages = packagesOf(snapshot).own;
  // A type may reach these files through another that imports it from a workspace package.
  for (const [path, imports] of packages.size > 0 ? await importedBy(snapshot, paths) : []) {
    const linked = imports.filter((each) => isLinked(each, packages));
    const file = linked.length > 0 && snapshot.file(path);
    if (file) links.set(path, linksIn(file, linked));
  }
  return links;
}

function isLinked({ specifier, files }: ResolvedImport, packages: Set<string>): boolean {
  return files.length > 0 && packages.has(packageOf(specifier));
}

function linksIn({ path, text }: SourceFile, linked: ResolvedImport[]): TextEdit[] {
  return Array.from(text.matchAll(SPECIFIER)).flatMap(({ index, 0: written }) => {
    const [target] = linked.find(({ specifier }) => specifier === written)?.files ?? [];
    if (!target) return [];
    // Every kind of module resolution takes `.js` to mean the TypeScript beside it.
    const relative = posix.relative(posix.dirname(`/${path}`), `/${target}`).replace(/(?:\.d)?\.([cm]?)tsx?$/, ".$1js");
    return [{ offset: index, length: written.length, text: `./${relative}` }];
  });
}
