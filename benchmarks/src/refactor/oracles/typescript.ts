import { join, relative } from "node:path";
import ts from "typescript-5";
import type { Oracle, Place } from "./oracle.js";

/** TypeScript 5's language service, on one program of all the files with the options of the root's tsconfig. */
export function typescriptOracle(root: string, paths: string[]): Oracle {
  const { config = {} } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const options: ts.CompilerOptions = {
    target: ts.ScriptTarget.ESNext,
    jsx: ts.JsxEmit.Preserve,
    ...ts.parseJsonConfigFileContent(config, ts.sys, root).options,
    allowJs: true,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCurrentDirectory: () => root,
    getCompilationSettings: () => options,
    getProjectVersion: () => "1",
    getScriptVersion: () => "1",
    getScriptFileNames: () => paths.map((path) => join(root, path)),
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(ts.sys.readFile(file) ?? ""),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
  const sourceOf = (file: string) => service.getProgram()?.getSourceFile(file);

  const asking =
    (find: (file: string, offset: number) => readonly ts.DocumentSpan[] | undefined) =>
    async ({ path, line, column }: Place): Promise<Place[]> => {
      const source = sourceOf(join(root, path));
      const found = source && find(source.fileName, source.getPositionOfLineAndCharacter(line - 1, column - 1));
      return (found ?? []).flatMap(({ fileName, textSpan }) => {
        const start = sourceOf(fileName)?.getLineAndCharacterOfPosition(textSpan.start);
        return start ? { path: relative(root, fileName), line: start.line + 1, column: start.character + 1 } : [];
      });
    };
  return {
    definitions: asking((file, offset) =>
      // An import of what is not installed leads to itself.
      service.getDefinitionAtPosition(file, offset)?.filter(({ kind }) => kind !== ts.ScriptElementKind.alias),
    ),
    references: asking(service.getReferencesAtPosition),
    close: () => service.dispose(),
  };
}
