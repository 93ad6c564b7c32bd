// Takes names out of the statements that import or export them, and takes a statement out when it has none left.
import type { Removal } from "../../languages/removal.js";
import type { Range } from "../../references/unnamed/sites.js";

export interface Statement extends Range {
  list: Range;
  stays: boolean;
}

/** A range to remove, or to replace with `text`. */
export type Cut = Range & { text?: string };

interface Item extends Range {
  /** Past the separator after it, if there is one. */
  through: number;
}

export function statementsIn(code: string, removal: Removal | undefined): Statement[] {
  return (removal?.lists ?? []).flatMap((pattern) =>
    Array.from(code.matchAll(pattern), ({ index, 0: whole, indices, groups }) => {
      const [start = index, end = index] = indices?.groups?.list ?? [];
      return { start: index, end: index + whole.length, list: { start, end }, stays: groups?.stays !== undefined };
    }),
  );
}

/** The cuts that take the items at `offsets` out of a statement. */
export function cutItems(code: string, statement: Statement, offsets: number[], separator = ","): Cut[] {
  const cutsIn = (list: Range, mayVanish: boolean): Cut[] | "all" => {
    const items = itemsOf(code, list, separator);
    const outcomes = items.map((item): Cut[] | "all" => {
      const opening = code.slice(item.start, item.end).search(/[{(]/);
      const inner = opening < 0 ? undefined : { start: item.start + opening + 1, end: item.end - 1 };
      if (offsets.some((offset) => item.start <= offset && offset < (inner?.start ?? item.end))) return "all";
      return inner ? cutsIn(inner, true) : [];
    });
    if (mayVanish && items.length > 0 && outcomes.every((each) => each === "all")) return "all";
    const cuts = items.flatMap(({ start, through }, index) => {
      const outcome = outcomes[index] ?? [];
      return outcome === "all" ? [{ start, end: through }] : outcome;
    });
    const kept = items.filter((_, index) => outcomes[index] !== "all");
    const [survivor, last] = [kept.at(-1), items.at(-1)];
    // A tuple of one item needs its comma.
    const isTuple = statement.stays && kept.length === 1 && code[list.start - 1] === "(";
    const endsBare = survivor && survivor !== last && last?.through === last?.end && survivor.through > survivor.end;
    return endsBare && !isTuple ? [...cuts, { start: survivor.through - 1, end: survivor.through }] : cuts;
  };
  const cuts = cutsIn(statement.list, !statement.stays);
  return cuts === "all" ? [{ start: statement.start, end: statement.end }] : cuts;
}

function itemsOf(code: string, { start, end }: Range, separator: string): Item[] {
  const items: Item[] = [];
  let [depth, from] = [0, start];
  for (let at = start; at <= end; at++) {
    const character = code[at] ?? "";
    if (at < end && (character !== separator || depth > 0)) {
      depth += "{(".includes(character) ? 1 : "})".includes(character) ? -1 : 0;
      continue;
    }
    const written = code.slice(from, at);
    const own = { start: at - written.trimStart().length, end: from + written.trimEnd().length };
    if (own.start < own.end) items.push({ ...own, through: at < end && separator.trim() ? at + 1 : own.end });
    from = at + 1;
  }
  return items;
}
