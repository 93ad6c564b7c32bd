// Chooses a server by file, for a language that has several. A companion starts when one of its files is first asked
// about, and only says what the names there refer to. Without it, the main resolver answers for them from syntax.
import { isMember, type Name } from "../../languages/model/model.js";
import type { Companion, Diagnostic, LanguageServer } from "../../languages/server.js";
import type { Snapshot } from "../../project/snapshot.js";
import { isOutside, keyOf, type Place } from "../../project/source-file.js";
import { placeOf, type Resolution, type Resolver } from "../resolver.js";
import { namesOf } from "../syntax/models.js";
import type { SyntaxResolver } from "../syntax/syntax-resolver.js";
import type { ServerResolver } from "./server-resolver.js";

/** How much of a template around a word shows whether it is a shorthand. */
const CONTEXT = 2000;

type Connect = (companion: Companion) => Promise<ServerResolver | undefined>;

export class RoutingResolver implements Resolver {
  readonly snapshot: Snapshot;
  readonly server: LanguageServer | undefined;
  readonly #main: Resolver;
  readonly #syntax: SyntaxResolver;
  readonly #companions: Companion[];
  readonly #connect: Connect;
  readonly #connected = new Map<Companion, Promise<ServerResolver | undefined>>();

  constructor(main: Resolver, syntax: SyntaxResolver, companions: Companion[], connect: Connect) {
    this.snapshot = main.snapshot;
    this.server = main.server;
    this.#main = main;
    this.#syntax = syntax;
    this.#companions = companions;
    this.#connect = connect;
  }

  in(snapshot: Snapshot): Resolver {
    const connect: Connect = async (companion) => (await this.#resolverOf(companion))?.in(snapshot);
    return new RoutingResolver(this.#main.in(snapshot), this.#syntax.in(snapshot), this.#companions, connect);
  }

  async open(paths: string[]): Promise<void> {
    const opening = this.#companions.map(async (companion) => {
      const own = paths.filter((path) => companion.files.test(path));
      if (own.length > 0) await (await this.#resolverOf(companion))?.open(own);
    });
    await Promise.all([this.#main.open(paths), ...opening]);
  }

  async resolve(name: Name): Promise<Resolution> {
    // In a template, a server looks through the variables of the script. It is asked only what syntax leaves open.
    const known = name.isInTemplate ? await this.#syntax.resolve(name) : undefined;
    if (known && (name.form !== "member" || (known.declarations.length > 0 && !known.isOpen))) return known;
    const resolver = await this.#resolverFor(name.scope.path);
    const resolution = await resolver.resolve(name);
    return resolver !== this.#main && name.form === "member" ? this.#membersOnly(resolution) : resolution;
  }

  async resolveWord(place: Place, word: string): Promise<Resolution> {
    const companion = this.#companionFor(place.path);
    const resolver = companion && !this.#isShorthand(place) ? await this.#resolverOf(companion) : undefined;
    if (!companion || !resolver) return { declarations: [] };
    const text = this.snapshot.text(place.path);
    const model = await this.#syntax.model(place.path);
    const isQualified = /(?<!\.\.)\.\s*$/.test(text.slice(Math.max(0, place.offset - CONTEXT), place.offset));
    const topLevel = namesOf(model, word).find(({ declaration }) => declaration && declaration.scope === model?.root);
    if (topLevel && !isQualified && companion.seesTopLevel(text)) {
      // A server looks through an import or a destructuring, and gives the same answer at the name that this declares.
      const meanings = [placeOf(topLevel), ...(await resolver.definitionsAt(placeOf(topLevel)))].map(keyOf);
      const isMeant = (await resolver.definitionsAt(place)).some((each) => meanings.includes(keyOf(each)));
      if (isMeant)
        return topLevel.declaration?.kind === "alias"
          ? resolver.resolve(topLevel)
          : { declarations: [placeOf(topLevel)] };
    }
    return this.#membersOnly(await resolver.resolveWord(place, word));
  }

  relatives(member: Place): Promise<Place[]> {
    return this.#main.relatives(member);
  }

  async references(declaration: Place): Promise<Place[]> {
    const resolver = await this.#resolverFor(declaration.path);
    const listed = await resolver.references(declaration);
    return resolver === this.#main ? listed : listed.filter((place) => !this.#isShorthand(place));
  }

  async diagnostics(path: string): Promise<Diagnostic[] | undefined> {
    return (await this.#resolverFor(path)).diagnostics(path);
  }

  /** For a call of a member, a companion also names the function that the member holds. */
  async #membersOnly(resolution: Resolution): Promise<Resolution> {
    const declaresMember = async (place: Place) =>
      !isOutside(place) &&
      (await this.#syntax.namesAt(place)).some(({ declaration }) => declaration && isMember(declaration));
    const verdicts = await Promise.all(resolution.declarations.map(declaresMember));
    const members = resolution.declarations.filter((_, index) => verdicts[index]);
    return members.length > 0 ? { ...resolution, declarations: members } : resolution;
  }

  #isShorthand({ path, offset }: Place): boolean {
    const companion = this.#companionFor(path);
    if (!companion) return false;
    const text = this.snapshot.text(path);
    const after = text.slice(offset, offset + CONTEXT).replace(/^[\p{ID_Continue}$-]+/u, "");
    return companion.isShorthand(text.slice(Math.max(0, offset - CONTEXT), offset), after);
  }

  #companionFor(path: string): Companion | undefined {
    return this.#companions.find(({ files }) => files.test(path));
  }

  async #resolverFor(path: string): Promise<Resolver> {
    const companion = this.#companionFor(path);
    return (companion && (await this.#resolverOf(companion))) ?? this.#main;
  }

  #resolverOf(companion: Companion): Promise<ServerResolver | undefined> {
    const resolver = this.#connected.get(companion) ?? this.#connect(companion);
    this.#connected.set(companion, resolver);
    return resolver;
  }
}
