// Turns the units that marking left over into a list, in which each says what else on the list uses it.
import type { Language } from "../../languages/language.js";
import { has } from "../../languages/model/model.js";
import { qualifiedName, symbolOf } from "../../references/target.js";
import { decoratorsOf, type PlacedSite } from "../../references/unnamed/sites.js";
import { findUses, type Graph } from "./marking.js";
import type { UnusedList } from "./result.js";
import type { Unit } from "./units.js";

type Test = (unit: Unit) => boolean;

export async function listUnits(graph: Graph, isLeft: Test, isInScope: Test): Promise<UnusedList> {
  const { analysis, units, hierarchy } = graph;
  const left = [...units.files.values(), ...units.parts].filter((unit) => unit.source.model && isLeft(unit));
  /** The listed unit that stands for one. */
  const entryFor = (unit: Unit): Unit => {
    const holder = [unit.parent, unit.owner].find((each) => each && isLeft(each));
    return holder ? entryFor(holder) : unit;
  };
  const users = new Map<Unit, Set<Unit>>();
  await analysis.snapshot.map(left, async (user) => {
    // A set also visits what is added while it is walked.
    const through = new Set(user.kind === "alias" ? [] : [user]);
    for (const each of through) {
      await findUses(graph, each, {
        wants: isLeft,
        add({ unit, doubt }) {
          if (doubt || !isLeft(unit)) return;
          if (unit.kind === "alias") through.add(unit);
          else if (entryFor(unit) !== entryFor(user))
            users.set(entryFor(unit), (users.get(entryFor(unit)) ?? new Set<Unit>()).add(entryFor(user)));
        },
      });
    }
  });
  const nameOf = ({ site, source }: Unit) => (site ? qualifiedName(site.definition) : source.path);
  const usedBy = (unit: Unit) =>
    [...new Set(Array.from(users.get(unit) ?? [], nameOf))].filter((name) => name !== nameOf(unit)).sort();

  const entries = left.filter((unit) => entryFor(unit) === unit && isInScope(unit));
  entries.sort((a, b) => (a.source === b.source ? a.start - b.start : a.source.path < b.source.path ? -1 : 1));
  const files = entries.filter(({ kind }) => kind === "file");
  const definitions = entries.filter(({ kind }) => kind === "definition");
  // A prototype or an overload's signature goes with its definition.
  const isRepeat = await analysis.snapshot.map(definitions, async (unit) =>
    (await hierarchy.tiesOf(unit)).some(
      (other) =>
        other.kind === "definition" &&
        nameOf(other) === nameOf(unit) &&
        (has(other.declaration, "definition") === has(unit.declaration, "definition")
          ? other.source === unit.source && other.start < unit.start
          : has(other.declaration, "definition")),
    ),
  );
  return {
    files: files.map((unit) => ({
      path: unit.source.path,
      lines: unit.source.text.trimEnd().split("\n").length,
      usedBy: usedBy(unit),
      definitions: [...new Set(unit.children.filter(({ kind }) => kind === "definition").map(nameOf))],
    })),
    definitions: definitions
      .filter((_, index) => !isRepeat[index])
      .map((unit) => {
        const site = unit.site as PlacedSite;
        const decorators = decoratorsOf(site, unit.source.language as Language);
        return {
          ...symbolOf(site.path, site.definition),
          lines: site.definition.endLine - site.definition.startLine + 1,
          usedBy: usedBy(unit),
          ...(decorators.length > 0 ? { decorators } : {}),
        };
      }),
  };
}
