// An oracle is a compiler or a language server that is asked directly what each name refers to.

/** The start of a name. Lines and columns count from 1. A library's path starts with `..`. */
export interface Place {
  path: string;
  line: number;
  column: number;
}

export interface Oracle {
  /** The declarations that the name at a place refers to. It is empty where the oracle cannot tell. */
  definitions(place: Place): Promise<Place[]>;
  /** The declarations and uses of a symbol, with those of the members that it overrides or that override it. */
  references(place: Place): Promise<Place[]>;
  /** Where `references` leaves overrides out: whether either of two declarations of one name overrides the other. */
  overrides?(a: Place, b: Place): Promise<boolean>;
  /** What the function at a place calls in the project, outside itself. `undefined` if it is no function. */
  callees?(place: Place): Promise<{ path: string; name: string }[] | undefined>;
  close(): void;
}

export function keyOf({ path, line, column }: Place): string {
  return `${path}:${line}:${column}`;
}

export function placeOf(key: string): Place {
  const [, path = "", line, column] = /^(.*):(\d+):(\d+)$/.exec(key) ?? [];
  return { path, line: Number(line), column: Number(column) };
}
