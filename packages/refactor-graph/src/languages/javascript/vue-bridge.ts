// A program: the little of a language server that Vue files need. Vue's own answers nothing without an editor's
// tsserver, and runs the plugins that a project names. This one drives TypeScript 5's project service with Vue's
// translator. Its arguments are the paths of TypeScript, `@vue/language-core` and Volar's adapter.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type Diagnostic,
  DiagnosticSeverity,
  type DidChangeTextDocumentParams,
  type DidCloseTextDocumentParams,
  type DidOpenTextDocumentParams,
  type DocumentDiagnosticParams,
  type Location,
  type Range,
  type TextDocumentPositionParams,
} from "vscode-languageserver-protocol/node";

interface Span {
  start: number;
  length: number;
}

interface Definition {
  fileName: string;
  textSpan: Span;
}

/** What is used of TypeScript's language service. */
interface Service {
  getDefinitionAtPosition(file: string, offset: number): Definition[] | undefined;
  getSyntacticDiagnostics(file: string): Problem[];
  getSemanticDiagnostics(file: string): Problem[];
}

type Problem = Partial<Span> & { code: number; category: number; messageText: unknown };

const PLUGIN = "neurospec-vue";

const require = createRequire(import.meta.url);
const [ts, vue, volar] = process.argv.slice(2).map((path) => require(path));
// A comment in a component can name a plugin too, which the translator would load. So nothing more can be loaded.
for (const extension of Object.keys(require.extensions)) {
  require.extensions[extension] = (_module, path) => {
    throw new Error(`${path} is not loaded`);
  };
}

const plugin = volar.createLanguageServicePlugin(
  (_ts: unknown, { languageServiceHost }: { languageServiceHost: { getCompilationSettings(): unknown } }) => {
    const options = [languageServiceHost.getCompilationSettings(), vue.getDefaultCompilerOptions()];
    return { languagePlugins: [vue.createVueLanguagePlugin(ts, ...options, (id: string) => id)] };
  },
);
const nothing = () => {};
const unwatched = () => ({ close: nothing });
const projects = new ts.server.ProjectService({
  host: {
    ...ts.sys,
    ...{ watchFile: unwatched, watchDirectory: unwatched, writeFile: nothing, createDirectory: nothing },
    ...{ setTimeout, clearTimeout, setImmediate, clearImmediate },
    require: (_folder: string, name: string) => (name === PLUGIN ? { module: plugin } : { error: { message: name } }),
  },
  logger: new Proxy({}, { get: () => nothing }),
  cancellationToken: ts.server.nullCancellationToken,
  useSingleInferredProject: true,
  globalPlugins: [PLUGIN],
});
projects.setHostConfiguration({
  extraFileExtensions: [{ extension: "vue", isMixedContent: true, scriptKind: ts.ScriptKind.Deferred }],
  preferences: { includePackageJsonAutoImports: "off" },
});
projects.setCompilerOptionsForInferredProjects({
  allowJs: true,
  allowNonTsExtensions: true,
  jsx: ts.JsxEmit.Preserve,
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.ESNext,
});

function fileOf({ uri }: { uri: string }): string {
  return ts.server.toNormalizedPath(fileURLToPath(uri));
}

function serviceFor(file: string): Service {
  return projects.getDefaultProjectForFile(file, true).getLanguageService();
}

/** Without Vue's own types a template has none, and what it uses is missed without an error. */
function hasVue(file: string): boolean {
  return ts.findConfigFile(dirname(file), ts.sys.fileExists, "node_modules/vue/package.json") !== undefined;
}

function rangeOf(file: string, { start = 0, length = 0 }: Partial<Span>): Range {
  const positionAt = (at: number) => {
    const { line, offset } = projects.getScriptInfo(file).positionToLineOffset(at);
    return { line: line - 1, character: offset - 1 };
  };
  return { start: positionAt(start), end: positionAt(start + length) };
}

/** A build tool declares what it imports unasked as `total: typeof import("./cart")["total"]`. That is no symbol of its own. */
function isNoAutoImport({ fileName, textSpan }: Definition): boolean {
  const text = projects.getScriptInfo(fileName).getSnapshot();
  const rest = text.getText(textSpan.start, Math.min(text.getLength(), textSpan.start + textSpan.length + 40));
  return !/^.*\btypeof import\(/.test(rest);
}

function definitionsAt({ textDocument, position }: TextDocumentPositionParams): Location[] {
  const file = fileOf(textDocument);
  const offset = projects.getScriptInfo(file).lineOffsetToPosition(position.line + 1, position.character + 1);
  const found = hasVue(file) ? (serviceFor(file).getDefinitionAtPosition(file, offset) ?? []) : [];
  return found.filter(isNoAutoImport).map(({ fileName, textSpan }) => ({
    uri: pathToFileURL(fileName).href,
    range: rangeOf(fileName, textSpan),
  }));
}

function errorsIn(file: string): Diagnostic[] {
  if (!hasVue(file)) return [{ range: rangeOf(file, {}), code: "no-vue", message: "vue is not installed" }];
  const service = serviceFor(file);
  return [...service.getSyntacticDiagnostics(file), ...service.getSemanticDiagnostics(file)]
    .filter(({ category }) => category === ts.DiagnosticCategory.Error)
    .map((problem) => ({
      range: rangeOf(file, problem),
      severity: DiagnosticSeverity.Error,
      code: problem.code,
      message: ts.flattenDiagnosticMessageText(problem.messageText, "\n"),
    }));
}

const connection = createMessageConnection(process.stdin, process.stdout);
connection.onRequest("initialize", () => ({ capabilities: {} }));
connection.onRequest("textDocument/definition", definitionsAt);
connection.onRequest("textDocument/diagnostic", ({ textDocument }: DocumentDiagnosticParams) => ({
  kind: "full",
  items: errorsIn(fileOf(textDocument)),
}));
connection.onNotification("textDocument/didOpen", ({ textDocument }: DidOpenTextDocumentParams) => {
  projects.openClientFile(fileOf(textDocument), textDocument.text);
});
connection.onNotification("textDocument/didChange", ({ textDocument, contentChanges }: DidChangeTextDocumentParams) => {
  const script = projects.getScriptInfo(fileOf(textDocument));
  script.editContent(0, script.getSnapshot().getLength(), contentChanges[0]?.text);
});
connection.onNotification("textDocument/didClose", ({ textDocument }: DidCloseTextDocumentParams) => {
  projects.closeClientFile(fileOf(textDocument));
});
connection.onClose(() => process.exit());
connection.listen();
