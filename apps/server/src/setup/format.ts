/** A config file's syntax, edited in place so that comments and layout stay. */
export interface Format {
  /** Throws an error that says where the text is wrong. */
  parse(text: string): unknown;
  /** Sets the value at a path of keys, and creates the objects above it. In JSON, `undefined` removes it. */
  set(text: string, path: string[], value: unknown): string;
}

/** `nested(["a", "b"], 1)` is `{ a: { b: 1 } }`. */
export function nested(path: string[], value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}
