// Puts questions about one snapshot to a language server. `pool` starts the servers, `session` shares one between calls,
// `documents` tracks what it has been shown, and `connection` speaks the protocol. Where a server has no answer, as in
// code for another system, syntax is asked.
import type { Location, LocationLink } from "vscode-languageserver-protocol";
import { FRAMEWORKS } from "../../frameworks/frameworks.js";
import { declarationsOf, declaredIn, isLocal, type Name, scopesFrom } from "../../languages/model/model.js";
import type { Ask, Diagnostic, LanguageServer } from "../../languages/server.js";
import type { Snapshot } from "../../project/snapshot.js";
import { isOutside, keyOf, type Place, SourceFile } from "../../project/source-file.js";
import type { TextEdit } from "../../project/text-edits.js";
import { resolvePastAlias } from "../aliases.js";
import { placeOf, type Resolution, type Resolver } from "../resolver.js";
import type { SyntaxResolver } from "../syntax/syntax-resolver.js";
import type { Session, View } from "./session.js";

const NO_HINTS: TextEdit[] = [];
const WORD = /[\p{ID_Continue}$]+/uy;
const QUALIFIERS = /^(?:\.[\p{ID_Continue}$]*)+$/u;

export class ServerResolver implements Resolver, View {
  readonly snapshot: Snapshot;
  readonly server: LanguageServer;
  readonly #session: Session;
  readonly #syntax: SyntaxResolver;
  /** The files that this view has opened, each with the edits that only the server sees. */
  readonly #hints = new Map<string, TextEdit[]>();

  constructor(session: Session, syntax: SyntaxResolver) {
    this.snapshot = syntax.snapshot;
    this.server = session.server;
    this.#session = session;
    this.#syntax = syntax;
  }

  in(snapshot: Snapshot): ServerResolver {
    return new ServerResolver(this.#session, this.#syntax.in(snapshot));
  }

  /** A server answers only for the projects that it has loaded, and it loads those of the files that are open. */
  async open(paths: string[]): Promise<void> {
    const added = await this.#prepare(paths);
    if (added.length > 0) await this.#session.inTurn(this, () => this.#show(added));
  }

  async display(paths: string[]): Promise<void> {
    await this.#prepare([...paths, ...this.snapshot.overlay.keys()]);
    this.#show([...this.#hints.keys()]);
  }

  async resolve(name: Name): Promise<Resolution> {
    const syntax = this.#syntax;
    // Scopes settle these, and for a shorthand a server would answer for both of its sides.
    if (isLocalVariable(name) || name.shorthand?.side === "value" || name.form === "label") return syntax.resolve(name);
    // It would also look through the variable of `const { load } = module`.
    const [variable] = name.form === "bare" ? declarationsOf(name) : [];
    const declaring = variable?.kind === "variable" ? await syntax.namesAt(placeOf(variable)) : [];
    if (declaring.some(({ shorthand }) => shorthand)) return syntax.resolve(name);
    const place = placeOf(name);
    const listed = await this.#locate("textDocument/definition", place);
    const excluded = new Set(name.declaration ? [] : [keyOf(place)]);
    const value = name.shorthand && (await syntax.namesAt(place)).find((each) => each.form === "bare");
    // For the key of a shorthand, a server also names its variable, and the member that the variable was taken from.
    for (const source of value ? (await syntax.resolve(value)).declarations : []) {
      const sources = isOutside(source) ? [] : await this.#locate("textDocument/definition", source);
      for (const each of [source, ...sources]) excluded.add(keyOf(each));
    }
    const found = await Promise.all(listed.map((each) => this.#declarationsAt(each, name.text)));
    const declarations = found.flat().filter((each) => !excluded.has(keyOf(each)));
    const isAlias = async () => (await syntax.resolve(name)).declarations.some((each) => !isOutside(each));
    // A server looks through `import { a as b }`, where `b` is a symbol of the project.
    const mayLookThrough = name.form === "bare" || name.declaration?.kind === "alias";
    // In a script, it also lists the global that a `require` hides.
    const isImported = variable?.kind === "alias";
    const isInDoubt = isImported ? declarations.some(isOutside) : mayLookThrough && declarations.every(isOutside);
    if (declarations.length > 0 && !(isInDoubt && (await isAlias()))) return { declarations };
    const isOwnKey = name.shorthand && name.declaration;
    return isOwnKey ? { declarations: [place] } : { ...(await syntax.resolve(name)), bySyntax: listed.length === 0 };
  }

  async resolveWord(place: Place, word: string): Promise<Resolution> {
    const listed = this.server.resolvesWords ? await this.definitionsAt(place) : [];
    return { declarations: (await Promise.all(listed.map((each) => this.#declarationsAt(each, word)))).flat() };
  }

  /** The server's own answer, without the place itself. */
  async definitionsAt(place: Place): Promise<Place[]> {
    return (await this.#locate("textDocument/definition", place)).filter((each) => keyOf(each) !== keyOf(place));
  }

  async references(place: Place): Promise<Place[]> {
    if (this.server.missesOverrides) return this.#locate("textDocument/definition", place);
    const ask = () => this.#locate("textDocument/references", place, { context: { includeDeclaration: true } });
    const found = await ask();
    // The server may decode a file that it reads by itself in another way, so positions count only in open files.
    const unopened = found.filter((each) => !isOutside(each) && !this.#session.documents.isOpen(each.path));
    await this.open(unopened.map(({ path }) => path));
    const listed = unopened.length > 0 ? await ask() : found;
    if (!this.server.guesses) return listed;
    const isSound = (each: Place) => isOutside(each) || this.#session.inTurn(this, () => this.#compiles(each));
    const sound = await this.snapshot.map(listed, isSound);
    return listed.filter((_, index) => sound[index]);
  }

  async relatives(member: Place): Promise<Place[]> {
    const { listsFamilies, findsOverrides, checks } = this.server;
    // In code that it does not check, a server knows only the plainest ways to inherit.
    if (this.server.missesOverrides || checks?.test(member.path) === false) return this.#syntax.relatives(member);
    if (listsFamilies && this.server.languageId(member.path)) return [];
    const methods = ["textDocument/declaration", "textDocument/implementation"];
    const listed = (await Promise.all(methods.map((method) => this.#locate(method, member))))
      .flat()
      .filter((place) => !this.server.isFalseRelative?.(place, this.#wordAt(member)));
    if (findsOverrides && listed.length > 0) return listed;
    return [...listed, ...(await this.#syntax.relatives(member)), ...(await this.#inLibraries(member))];
  }

  async diagnostics(path: string): Promise<Diagnostic[] | undefined> {
    await this.open([path]);
    return this.#session.inTurn(this, () =>
      this.#session.documents.isOpen(path) ? this.#session.diagnostics(path, this.snapshot) : undefined,
    );
  }

  /** The declarations of `text` that a place in a server's answer stands for. */
  async #declarationsAt(place: Place, text: string): Promise<Place[]> {
    if (isOutside(place)) return [place];
    // The answer for a quoted key starts at its quote.
    const offset = /["']/.test(this.snapshot.text(place.path)[place.offset] ?? "") ? place.offset + 1 : place.offset;
    const at = { path: place.path, offset };
    if (!this.snapshot.file(at.path)?.hasWordAt(text, offset)) return [];
    const names = (await this.#syntax.namesAt(at)).filter((each) => each.text === text);
    const declaration = names.find((each) => each.declaration)?.declaration;
    if (names.length === 0 || (declaration && declaration.kind !== "alias")) return [at];
    // An answer that ends at an import, an export or a later assignment is followed from there.
    const { declarations } = await this.#syntax.resolve(names.at(-1) as Name);
    return declarations.filter((each) => !isOutside(each));
  }

  /** A server lists no references in libraries, so it is asked what `Base.name` would mean on a last line of the file. */
  async #inLibraries(member: Place): Promise<Place[]> {
    const declaration = await this.#syntax.declarationAt(member);
    const { memberProbe } = this.server;
    if (!declaration || !memberProbe) return [];
    const found: Place[] = [];
    for (const base of (await this.#syntax.lineage(declaration)).bases) {
      if (!(await resolvePastAlias(this, this.#syntax, base)).declarations.some(isOutside)) continue;
      const { path } = base.scope;
      const text = this.snapshot.text(path);
      const type =
        /[\p{ID_Continue}.]+$/u.exec(text.slice(Math.max(0, base.offset - 200), base.offset + base.text.length))?.[0] ??
        "";
      const probed = `${text}\n${memberProbe(type, declaration.name)}`;
      const view = this.in(this.snapshot.with([new SourceFile(path, `${probed}\n`)]));
      found.push(
        ...(await view.#locate("textDocument/definition", { path, offset: probed.length - declaration.name.length })),
      );
    }
    return found;
  }

  #wordAt({ path, offset }: Place): string {
    WORD.lastIndex = offset;
    return WORD.exec(this.snapshot.text(path))?.[0] ?? "";
  }

  async #prepare(paths: string[]): Promise<string[]> {
    const { snapshot, server } = this;
    const isNew = (path: string) => server.languageId(path) && !this.#hints.has(path);
    // A planned text is always shown, or the server would answer from the one on disk.
    const room = (server.maxFiles ?? Number.POSITIVE_INFINITY) - this.#hints.size;
    const wanted = [...new Set(paths)]
      .filter(isNew)
      .filter((path, index) => index < room || snapshot.overlay.has(path));
    if (wanted.length === 0) return [];
    const project = { snapshot, model: (path: string) => this.#syntax.model(path) };
    const frameworks = FRAMEWORKS.filter(({ language }) => language.server === server);
    const all = await Promise.all([
      server.hints?.(snapshot, wanted),
      ...frameworks.map((each) => each.hints?.(project, wanted)),
    ]);
    const added = [...new Set([...wanted, ...all.flatMap((hints) => [...(hints?.keys() ?? [])])])].filter((path) =>
      server.languageId(path),
    );
    for (const path of added.filter(isNew)) {
      const file = snapshot.file(path);
      const own = (file && this.#session.launch.hintsFor?.(file)) ?? [];
      const edits = [...all.flatMap((hints) => hints?.get(path) ?? []), ...own].sort((a, b) => a.offset - b.offset);
      this.#hints.set(path, edits.length > 0 ? edits : NO_HINTS);
    }
    return added;
  }

  #show(paths: string[]): void {
    const { documents, unsettled, latest } = this.#session;
    for (const path of paths) {
      const isEmptied = this.server.emptiesRemoved && this.snapshot.overlay.has(path);
      const file = this.snapshot.file(path) ?? (isEmptied ? new SourceFile(path, "") : undefined);
      if (file) documents.show(file, this.#hints.get(path) ?? NO_HINTS);
      else documents.hide(path);
      if (this.snapshot.overlay.has(path) || this.snapshot.files !== latest.files) unsettled.add(path);
      else unsettled.delete(path);
    }
  }

  /** Whether the server could load a file, and has no error at a place in it. To be called in a turn. */
  async #compiles({ path, offset }: Place): Promise<boolean> {
    const session = this.#session;
    if (!session.documents.isOpen(path)) return false;
    const errors = await session.diagnostics(path, this.snapshot);
    // In `org.junit.Order`, only the first part that is unknown has the error.
    const spoils = ({ start, end }: Diagnostic) =>
      start <= offset && (offset < end || QUALIFIERS.test(this.snapshot.text(path).slice(end, offset)));
    return errors !== undefined && !errors.some(spoils);
  }

  async #locate(method: string, place: Place, extra?: object): Promise<Place[]> {
    const { connection, documents } = this.#session;
    const { guesses, define } = this.server;
    const ask: Ask = (request, params) => connection.ask(request, params, this.snapshot.signal);
    await this.open([place.path]);
    return this.#session.inTurn(this, async () => {
      const position = documents.positionOf(place);
      if (!position || (guesses && !(await this.#compiles(place)))) return [];
      const found =
        define && method === "textDocument/definition"
          ? await define(ask, position, this.#wordAt(place))
          : await ask<Location | (Location | LocationLink)[]>(method, { ...position, ...extra });
      return [found ?? []].flat().flatMap((each) => {
        const [uri, { start }] = "uri" in each ? [each.uri, each.range] : [each.targetUri, each.targetSelectionRange];
        const at = documents.placeOf(uri, start, this.snapshot);
        return documents.isAdded(at.path, start) ? [] : [at];
      });
    });
  }
}

function isLocalVariable(name: Name): boolean {
  if (name.form !== "bare" && !name.declaration) return false;
  let declaration = name.declaration;
  for (const scope of scopesFrom(name.scope)) declaration ??= declaredIn(scope, name)[0];
  return declaration?.kind === "variable" && isLocal(declaration) && !name.obstacle;
}
