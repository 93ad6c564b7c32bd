import { clip } from "@neurospec/base/budget";
import type { Definition } from "@neurospec/core-index";
import { type Language, withoutAffixes } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import { type Declaration, isMember } from "../languages/model/model.js";
import { isOutside, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";

export interface SymbolInfo {
  name: string;
  /** With the type or module that it belongs to: `Cart.total`. */
  qualifiedName: string;
  kind: Definition["kind"];
  path: string;
  line: number;
  signature: string;
}

/** The symbol in question, by one of its declarations. */
export interface Target extends Place {
  name: string;
  language: Language;
  declaration: Declaration;
  symbol: SymbolInfo;
  /** `symbol` is a constructor that has the name of its class, and `declaration` is that class. */
  isConstructor?: boolean;
}

export function qualifiedName({ name, container }: Pick<Definition, "name" | "container">): string {
  return container ? `${container}.${name}` : name;
}

export function symbolOf(
  path: string,
  definition: Pick<Definition, "name" | "container" | "kind" | "line" | "signature">,
): SymbolInfo {
  const { name, kind, line, signature } = definition;
  return { name, qualifiedName: qualifiedName(definition), kind, path, line, signature };
}

/** The target for a definition of the index. */
export async function targetOf(
  { snapshot, syntax }: Analysis,
  path: string,
  definition: Definition,
): Promise<Target | undefined> {
  const [file, language, model] = [snapshot.file(path), languageOf(path), await syntax.model(path)];
  if (!file || !language || !model) return undefined;
  const offset = file.startOf(definition.line) + definition.column - 1;
  // A quoted name starts after its quote, and a default export has no name of its own.
  const named = [
    ...(await syntax.namesAt({ path, offset })),
    ...(await syntax.namesAt({ path, offset: offset + 1 })),
  ].filter(({ text }) => text === withoutAffixes(definition.name, language));
  const declared = named.flatMap(({ declaration }) => declaration ?? []);
  const [meant] = declared.length === 0 && named[0] ? (await syntax.resolve(named[0])).declarations : [];
  const declaration =
    declared.find(isMember) ??
    declared[0] ??
    (meant && !isOutside(meant)
      ? await syntax.declarationAt(meant)
      : model.root.declarations?.get(definition.name)?.find(({ isExportOnly }) => isExportOnly));
  const isConstructor = declaration?.kind === "type" && definition.kind === "method";
  return (
    declaration && {
      ...placeOf(declaration),
      name: declaration.name,
      language,
      declaration,
      symbol: symbolOf(path, definition),
      isConstructor,
    }
  );
}

/** The target for any declaration, also one that an outline lacks, such as a parameter. */
export async function targetFor({ snapshot }: Analysis, declaration: Declaration): Promise<Target> {
  const { name, kind: declared, offset, scope } = declaration;
  const file = snapshot.file(scope.path);
  const line = file?.lineOf(offset) ?? 1;
  const column = offset - (file?.startOf(line) ?? 0) + 1;
  const listed = (await snapshot.outline(scope.path)).find(
    (each) =>
      each.line === line &&
      withoutAffixes(each.name, languageOf(scope.path)) === name &&
      Math.abs(each.column - column) <= 1,
  );
  const member = isMember(declaration);
  const kind =
    declared === "function"
      ? member
        ? "method"
        : "function"
      : declared === "type"
        ? "type"
        : member
          ? "field"
          : "variable";
  const container = member ? scope.owner?.name : undefined;
  const signature = clip(file?.lineText(line).slice(0, 2000).trim() ?? "", 160);
  const symbol = symbolOf(scope.path, listed ?? { name, kind, line, signature, container });
  return { ...placeOf(declaration), name, language: languageOf(scope.path) as Language, declaration, symbol };
}
