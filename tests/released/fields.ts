import { recording } from "./release.js";

/** Programs branch on these fields, so their values are held too. */
const DISCRIMINANT = /\.(status|mode|state|what)$|\.(error|refusal)\.code$/;
/** The keys of these objects are data. */
const DICTIONARY = /\.addedTerms$/;

/** The fields of a JSON value as facts, such as `impact.dependants[].line: number`. */
export function fieldsOf(path: string, value: unknown): string[] {
  if (Array.isArray(value)) {
    // A list of notes or gaps may rightly become empty. A list of objects must show that it still has its fields.
    const items = value.length === 0 && !recording ? [""] : value;
    return [`${path}: array`, ...items.flatMap((item) => fieldsOf(`${path}[]`, item))];
  }
  if (value === null) return [`${path}: null`];
  if (typeof value !== "object") return [`${path}: ${DISCRIMINANT.test(path) ? JSON.stringify(value) : typeof value}`];
  return [
    `${path}: object`,
    ...Object.entries(value).flatMap(([key, field]) => fieldsOf(`${path}.${DICTIONARY.test(path) ? "*" : key}`, field)),
  ];
}
