import { posix } from "node:path";
import type { Snapshot } from "../project/snapshot.js";
import type { Place, SourceFile } from "../project/source-file.js";
import { type CompilerError, ELSEWHERE, isOutside, type Resolver } from "../references/resolver.js";
import { sharesSpace } from "./declarations.js";
import { isMemberDeclaration, type Link, type Mention } from "./mention.js";
import { ModuleNames } from "./module-names.js";

/** Resolves names by scopes, imports and the declared types of receivers. Where it would have to guess, it is silent. */
export class SyntaxResolver implements Resolver {
  readonly snapshot: Snapshot;
  readonly #modules: ModuleNames;

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.#modules = new ModuleNames(snapshot);
  }

  async load(): Promise<void> {}

  async references(): Promise<Place[]> {
    return [];
  }

  async errors(): Promise<CompilerError[]> {
    return [];
  }

  supposing<Result>(changed: SourceFile[], work: (resolver: Resolver) => Promise<Result>): Promise<Result> {
    return work(new SyntaxResolver(this.snapshot.with(changed)));
  }

  async definitions({ path, offset }: Place): Promise<Place[]> {
    const word = this.snapshot.file(path)?.wordAt(offset) ?? "";
    const mentions = await this.snapshot.mentions(path, word);
    const mention = mentions.find((each) => each.offset === offset);
    if (!mention) return [];
    if (mention.link) return this.#follow({ path, offset }, mention.link, mention.space);
    if (mention.declares?.owner) return this.#members(path, mention.declares.owner.name, word, mention);
    if (mention.declares) return this.#modules.twins(path, word, mention);
    if (mention.form === "quoted" && !path.endsWith(".rs")) return [];
    if (mention.binding !== undefined) return this.definitions({ path, offset: mention.binding });
    if (mention.form === "name" || mention.form === "shorthand")
      return this.#modules.unbound(path, word, mention.space);
    if (mention.qualifier && !/^[A-Z<]/.test(mention.receiver?.name ?? "")) {
      const link = { specifier: await this.#modules.expand(path, `${mention.qualifier}::${word}`), name: word };
      return this.#modules.imported(path, link, mention.space);
    }
    const isHidden = (found: Place) =>
      path.endsWith(".go") && !/^\p{Lu}/u.test(word) && posix.dirname(found.path) !== posix.dirname(path);
    return (await this.#throughReceiver(path, word, mention)).filter((found) => !isHidden(found));
  }

  /** The declarations of one name in one scope, without following those that are imports. */
  twins({ path, offset }: Place, mention: Mention): Promise<Place[]> {
    return this.#modules.twins(path, this.snapshot.file(path)?.wordAt(offset) ?? "", mention);
  }

  relatives(place: Place): Promise<Place[]> {
    return this.definitions(place);
  }

  async #follow(place: Place, link: Link, space: string | undefined): Promise<Place[]> {
    if (link.name === "*") return [place];
    const word = this.snapshot.file(place.path)?.wordAt(place.offset) ?? "";
    if (link.name !== "default") return this.#modules.imported(place.path, link, space);
    const [path = ""] = await this.snapshot.resolveImport(place.path, link.specifier, "default");
    const exported = /^export\s+default\s+(?:(?:async|function\*?|abstract|class)\s+)*/m.exec(
      this.snapshot.file(path)?.text ?? "",
    );
    const offset = exported ? exported.index + exported[0].length : -1;
    const isSameName = exported && this.snapshot.file(path)?.wordAt(offset) === word;
    return isSameName ? this.#modules.exported([path], word, space) : [place];
  }

  async #throughReceiver(path: string, word: string, mention: Mention): Promise<Place[]> {
    const { receiver } = mention;
    if (!receiver) return [];
    const modules = await this.#modules.namedBy(path, receiver);
    if (modules?.length === 0) return receiver.generic ? [] : [ELSEWHERE];
    if (modules) return receiver.qualified ? [] : this.#modules.exported(modules, word, mention.space);
    const [type] = await this.definitions({ path, offset: receiver.offset });
    if (type && !isOutside(type))
      return receiver.qualified ? [] : this.#members(type.path, receiver.name, word, mention);
    const isForeign =
      type || (/^(?!Self$)[A-Z]\w/.test(receiver.name) && !(await this.snapshot.definitions(receiver.name)).length);
    return isForeign && !receiver.generic && !(path.endsWith(".rs") && (await this.#isInTrait(word)))
      ? [ELSEWHERE]
      : [];
  }

  /** A trait of the project may add methods to a foreign type. */
  async #isInTrait(word: string): Promise<boolean> {
    const containers = new Set((await this.snapshot.definitions(word)).flatMap(({ container }) => container ?? []));
    const types = await Promise.all([...containers].map((name) => this.snapshot.definitions(name)));
    return types.flat().some(({ kind }) => kind === "trait");
  }

  async #members(path: string, type: string, word: string, { space, declares }: Mention): Promise<Place[]> {
    const homes = new Set([path]);
    // Rust and Go declare methods outside their type, and perhaps in another file.
    if (/\.(?:rs|go)$/.test(path)) {
      const isUnique = (await this.snapshot.definitions(type)).filter(({ kind }) => kind !== "variant").length === 1;
      const defining = (await this.snapshot.definitions(word)).filter(({ container }) => container === type);
      for (const other of [...defining.map((each) => each.path), ...this.snapshot.supposed]) {
        if (path.endsWith(".go") ? posix.dirname(other) === posix.dirname(path) : isUnique) homes.add(other);
      }
    }
    const found: Place[] = [];
    for (const home of homes) {
      for (const member of await this.snapshot.mentions(home, word)) {
        const owner = member.declares?.owner;
        if (owner?.name !== type || !sharesSpace(member.space, space)) continue;
        if (type === "" && owner.offset !== declares?.owner?.offset) continue;
        found[isMemberDeclaration(member) ? "unshift" : "push"]({ path: home, offset: member.offset });
      }
    }
    return found;
  }
}
