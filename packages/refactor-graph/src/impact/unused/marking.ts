// Marks all that a set of roots reaches. Certain uses are followed before doubtful ones, so that a doubt is recorded only
// for what has nothing better.
import { type Declaration, has } from "../../languages/model/model.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { placeOf } from "../../resolvers/resolver.js";
import type { FileUses } from "./file-uses.js";
import type { Hierarchy } from "./hierarchy.js";
import type { NameUses } from "./name-uses.js";
import { ownRanges, type Unit, type Units, visibilityOf } from "./units.js";
import { DOUBTS, type Sink, type Use } from "./use.js";

/** Who needs a unit. The users of a library may call any public member of what they can reach. */
export type Audience = "library users" | "programs" | "tests";

export interface Graph {
  analysis: Analysis;
  units: Units;
  names: NameUses;
  files: FileUses;
  hierarchy: Hierarchy;
}

/** Finds the uses that the text of a unit makes. */
export async function findUses({ analysis, names, files, hierarchy }: Graph, unit: Unit, sink: Sink): Promise<void> {
  const { source, declaration, kind } = unit;
  if (kind === "alias") return names.behindAlias(declaration as Declaration, sink);
  // A file that is not judged is parsed only if it may matter.
  const takesUnnamed = () =>
    files
      .importsOf(source.path)
      .some((each) => each.files.length > 0 && each.names.some((name) => /^(?:\*|default)$/.test(name)));
  const matters = () => takesUnnamed() || !names.words(source, unit, sink).next().done;
  const model = source.model ?? (matters() ? await analysis.syntax.model(source.path) : undefined);
  if (kind === "file") files.ofFile(source, model, sink);
  for (const range of ownRanges(unit)) {
    await names.inRange(source, model, range, sink);
    await files.modulesIn(source, model, range, sink);
    await hierarchy.lookupsIn(unit, range, sink);
    files.pathsIn(source, model, range, sink);
  }
}

export class Marking implements Sink {
  readonly audiences: Map<Unit, Audience> = new Map();
  /** The uses on which nothing but a doubt keeps a unit. */
  readonly doubts: Use[] = [];
  readonly #graph: Graph;
  readonly #opened = new Set<Unit>();
  /** The conditional uses, by the unit that they wait for. */
  readonly #waiting = new Map<Unit, Map<Unit, Use>>();
  readonly #doubtful = new Map<Unit, Use>();
  #pending: (() => Promise<void>)[] = [];
  #audience: Audience = "programs";

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  readonly wants = (unit: Unit): boolean => !this.audiences.has(unit);

  add(use: Use): void {
    const { unit, doubt, isConditional, opens } = use;
    const condition = isConditional ? (unit.owner ?? unit.parent) : undefined;
    if (!this.wants(unit) && !opens) return;
    if (condition && this.wants(condition)) {
      this.#waiting.set(condition, (this.#waiting.get(condition) ?? new Map()).set(unit, use));
    } else if (doubt === undefined) this.#mark(use);
    else if (opens || !this.#doubtful.has(unit)) this.#doubtful.set(unit, use);
  }

  async spread(audience: Audience, roots: Use[]): Promise<void> {
    const { analysis } = this.#graph;
    this.#audience = audience;
    for (const root of roots) this.add(root);
    do {
      while (this.#pending.length + this.#doubtful.size > 0) {
        if (this.#pending.length === 0) this.#acceptDoubts();
        const steps = this.#pending.splice(0, 2000);
        await analysis.snapshot.map(steps, (step) => step());
        if (steps.length === 2000) analysis.report(`Following uses: ${this.audiences.size} reached`);
      }
      await this.#reviewRest();
    } while (this.#pending.length + this.#doubtful.size > 0);
  }

  #acceptDoubts(): void {
    const all = [...this.#doubtful.values()];
    // These reach the most, and so settle many of the other doubts.
    const first = [DOUBTS.file, DOUBTS.decorated, DOUBTS.library].find((doubt) =>
      all.some((use) => use.doubt === doubt),
    );
    const uses = first ? all.filter(({ doubt }) => doubt === first) : all;
    for (const { unit } of uses) this.#doubtful.delete(unit);
    if (this.#audience !== "tests") this.doubts.push(...uses.filter(({ unit }) => this.wants(unit)));
    for (const use of uses) this.#mark(use);
  }

  #mark({ unit, opens }: Use): void {
    if (this.wants(unit)) {
      this.audiences.set(unit, this.#audience);
      this.#pending.push(() => findUses(this.#graph, unit, this));
      // Overloads, accessors and variants for other systems are not told apart.
      const [name] = unit.names;
      const beside = name === undefined ? [] : this.#graph.units.called(name);
      const twins = beside.filter(
        (each) => each.parent === unit.parent && each.owner === unit.owner && each.names[0] === name,
      );
      for (const each of [unit.parent, unit.owner, ...twins]) if (each) this.#mark({ unit: each });
      for (const use of this.#waiting.get(unit)?.values() ?? []) this.add(use);
    }
    const isExposed = this.#audience === "library users" && unit.kind !== "file";
    if ((opens || isExposed) && !this.#opened.has(unit)) {
      this.#opened.add(unit);
      this.#pending.push(() => (unit.kind === "file" ? this.#openFile(unit) : this.#openValue(unit)));
    }
  }

  async #openValue(unit: Unit): Promise<void> {
    const { analysis, hierarchy, units } = this.#graph;
    const declaration = unit.declaration as Declaration;
    const isVisible = (member: Unit) =>
      member.kind === "block" ||
      (this.#audience === "library users" ? visibilityOf(member) === "public" : visibilityOf(member) !== "private");
    for (const member of unit.members.filter(isVisible)) this.#mark({ unit: member, opens: true });
    if (declaration.kind === "function" || (this.#audience === "library users" && unit.kind !== "alias")) return;
    const value = { kind: "declared", declaration } as const;
    for (const type of await hierarchy.typesOf([value], declaration.scope)) this.#mark({ unit: type, opens: true });
    const values =
      unit.kind === "alias" && declaration.isExportOnly ? await analysis.syntax.evaluate(value, declaration.scope) : [];
    for (const path of values.flatMap((each) => (each.kind === "module" ? each.paths : []))) {
      const file = units.files.get(path);
      if (file) this.#mark({ unit: file, opens: true });
    }
  }

  async #openFile(file: Unit): Promise<void> {
    const { analysis, units, names } = this.#graph;
    const { model, language, text } = file.source;
    if (!model || !language) return;
    const isPublished = this.#audience === "library users";
    for (const unit of file.children) {
      // What adds to one of the project's types is offered with that, and what adds to a library's by itself.
      const isOffered =
        !unit.owner && (unit.kind === "block" ? unit.declaration?.memberOf : visibilityOf(unit) === "public");
      if (isOffered) this.#mark({ unit, opens: true });
    }
    const passedOn = model.root.wildcards?.filter(({ serves }) => serves !== "scope").map(({ of }) => of) ?? [];
    for (const declaration of [...(model.root.declarations?.values() ?? [])].flat()) {
      const { kind, reach, offset, value } = declaration;
      if ((kind !== "alias" && kind !== "module") || has(declaration, "named by file") || reach) continue;
      if (language.liveness?.passesOn?.(declaration, text.slice(Math.max(0, offset - 2000), offset)) === false)
        continue;
      const own = units.at(placeOf(declaration));
      const origins = (await analysis.syntax.origins(declaration)).flatMap((each) => units.at(placeOf(each)) ?? []);
      for (const unit of [own, ...origins]) if (unit && unit.kind !== "file") this.#mark({ unit, opens: true });
      if (kind === "alias") await names.behindAlias(declaration, this);
      if (value && (isPublished || declaration.isExportOnly)) passedOn.push({ kind: "declared", declaration });
    }
    for (const each of passedOn) {
      for (const value of await analysis.syntax.evaluate(each, model.root)) {
        const files = value.kind === "module" ? value.paths.flatMap((path) => units.files.get(path) ?? []) : [];
        for (const unit of files) this.#mark({ unit, opens: true });
      }
    }
  }

  /** Asks, of what no word has reached, whether its place among the types needs it. */
  async #reviewRest(): Promise<void> {
    const { analysis, units, hierarchy } = this.#graph;
    const isUsed = (unit: Unit) => !this.wants(unit);
    // While only a library's surface is marked, most of the project is left, and the next roots will reach it.
    if (this.#audience === "library users") return;
    const rest = units.parts.filter(
      (unit) => unit.kind === "definition" && this.wants(unit) && (!unit.owner || isUsed(unit.owner)),
    );
    await analysis.snapshot.map(rest, async (unit) => {
      if ((await hierarchy.tiesOf(unit)).some((each) => isUsed(each) && (each.site || !each.source.model)))
        return this.add({ unit });
      const isMember = unit.owner !== undefined || unit.declaration?.memberOf !== undefined;
      const doubt =
        (await hierarchy.doubtAboutType(unit)) ??
        (isMember ? await hierarchy.doubtAboutMember(unit, isUsed) : undefined);
      if (doubt) this.add({ unit, doubt });
    });
  }
}
