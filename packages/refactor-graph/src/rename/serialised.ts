import type { Snapshot } from "../project/snapshot.js";

const MARKS = /\b(?:Serialize|Deserialize|BaseModel|JSON\.(?:parse|stringify))\b|encoding\/json|json:"/;

/** Whether a file shows signs of storing or sending data under the names of fields. */
export function serialises(snapshot: Snapshot, path: string): boolean {
  return MARKS.test(snapshot.file(path)?.text ?? "");
}
