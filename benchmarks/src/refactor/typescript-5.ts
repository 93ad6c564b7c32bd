// The compiler that is written in JavaScript, as a witness that shares no code with the bundled language server.
import { dirname, join, relative } from "node:path";
import ts from "typescript-5";
import { filesUnder } from "./files.js";

type Declaration = { name: string; kind: string; path: string; line: number };

/** One program at a time, for each tsconfig that has files of its own. */
function* programsOf(root: string): Generator<{ program: ts.Program; files: ts.SourceFile[] }> {
  const seen = new Set<string>();
  for (const path of filesUnder(root).filter((each) => /(?:^|\/)tsconfig(?!\.base)[^/]*\.json$/.test(each))) {
    const { config } = ts.readConfigFile(join(root, path), ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(join(root, path)));
    if (fileNames.every((name) => seen.has(name))) continue;
    const program = ts.createProgram(fileNames, { ...options, noEmit: true, composite: false, declaration: false });
    const files = program
      .getSourceFiles()
      .filter(
        ({ fileName }) => fileName.startsWith(root) && !fileName.includes("/node_modules/") && !seen.has(fileName),
      );
    for (const { fileName } of files) seen.add(fileName);
    yield { program, files };
  }
}

export function typescriptErrors(root: string): string[] {
  const errors: string[] = [];
  for (const { program, files } of programsOf(root)) {
    for (const file of files) {
      for (const found of [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]) {
        const { line } = file.getLineAndCharacterOfPosition(found.start ?? 0);
        const message = ts.flattenDiagnosticMessageText(found.messageText, " ");
        errors.push(`${relative(root, file.fileName)}:${line + 1} TS${found.code}\t${message}`);
      }
    }
  }
  return errors;
}

type Declared = Omit<Declaration, "kind">;

/** Named declarations outside functions, the members of classes and named types, and what constructors assign. */
export function declarationsIn(root: string, paths: string[]): Declaration[] {
  return paths.flatMap((path) => {
    const file = ts.createSourceFile(path, ts.sys.readFile(join(root, path)) ?? "", ts.ScriptTarget.Latest, true);
    const found: Declaration[] = [];
    const visit = (node: ts.Node): void => {
      const name = declaredName(node);
      if (name && ts.isMemberName(name)) {
        const { line } = file.getLineAndCharacterOfPosition(name.getStart());
        const kind = ts.isBinaryExpression(node) ? "Property" : ts.SyntaxKind[node.kind].replace(/Declaration$/, "");
        found.push({ name: name.text, kind, path, line: line + 1 });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return found;
  });
}

function declaredName(node: ts.Node): ts.Node | undefined {
  const holder = ts.findAncestor(node.parent, ts.isFunctionLike);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
    if (!ts.isPropertyAccessExpression(node.left)) return undefined;
    const owner = node.left.expression.getText();
    const isField = owner === "this" && holder && ts.isConstructorDeclaration(holder);
    // TypeScript declares its fields elsewhere.
    const isScript = !/\.tsx?$/.test(node.getSourceFile().fileName);
    return isScript && (isField || owner.endsWith(".prototype")) ? node.left.name : undefined;
  }
  if (ts.isClassElement(node) || ts.isEnumMember(node)) return node.name;
  if (holder) return undefined;
  if (ts.isVariableDeclaration(node)) {
    return node.initializer?.getText().startsWith("require(") ? undefined : node.name;
  }
  const isNamed =
    ts.isTypeElement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node);
  return isNamed ? node.name : undefined;
}

/** For each symbol, the files in which a name resolves to its declaration. `checked` has all that a tsconfig covers. */
export function dependentFiles(root: string, symbols: Declared[]): { dependants: Set<string>[]; checked: Set<string> } {
  const result = { dependants: symbols.map(() => new Set<string>()), checked: new Set<string>() };
  for (const { program, files } of programsOf(root)) {
    const checker = program.getTypeChecker();
    const declares = (node: ts.Declaration, { path, line }: Declared) =>
      node.getSourceFile().fileName === join(root, path) &&
      node.getSourceFile().getLineAndCharacterOfPosition((ts.getNameOfDeclaration(node) ?? node).getStart()).line ===
        line - 1;
    for (const file of files) {
      const path = relative(root, file.fileName);
      result.checked.add(path);
      const visit = (node: ts.Node): void => {
        for (const [index, symbol] of symbols.entries()) {
          if (!(ts.isIdentifier(node) || ts.isStringLiteral(node)) || node.text !== symbol.name) continue;
          const declarations = symbolAt(checker, node)?.declarations ?? [];
          const isUse = !declarations.some((each) => each === node.parent);
          if (isUse && declarations.some((each) => declares(each, symbol))) result.dependants[index]?.add(path);
        }
        ts.forEachChild(node, visit);
      };
      visit(file);
    }
  }
  return result;
}

function symbolAt(checker: ts.TypeChecker, node: ts.Identifier | ts.StringLiteral): ts.Symbol | undefined {
  if (ts.isBindingElement(node.parent) && ts.isObjectBindingPattern(node.parent.parent)) {
    return checker.getTypeAtLocation(node.parent.parent).getProperty(node.text);
  }
  const symbol = checker.getSymbolAtLocation(node);
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
