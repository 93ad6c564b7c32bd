import type { Snapshot } from "../project/snapshot.js";
import { isText } from "../syntax/mention.js";
import type { Shaped } from "./probes.js";

const MARKS =
  /\b(?:Serialize|Deserialize|BaseModel|JSON\.(?:parse|stringify))\b|encoding\/json|json:"|\.json(?:\(\)|<)/;
/** How far from a type without a name its data may be read. */
const NEARBY = 500;

/** Whether a file shows signs of storing or sending data under the names of fields. */
export function serialises(snapshot: Snapshot, path: string): boolean {
  return MARKS.test(snapshot.file(path)?.text ?? "");
}

/** Whether a member's type may describe data from outside, which would keep the old name. */
export async function mayDescribeData(snapshot: Snapshot, { path, offset, mention }: Shaped): Promise<boolean> {
  if (mention.shape.isLiteral) return false;
  const type = mention.declares?.owner?.name;
  if (!type) return MARKS.test(snapshot.file(path)?.text.slice(Math.max(0, offset - NEARBY), offset + NEARBY) ?? "");
  const paths = (await snapshot.filesWith(type)).filter((each) => serialises(snapshot, each));
  const mentions = await Promise.all(paths.map((each) => snapshot.mentions(each, type)));
  return mentions.flat().some((each) => !isText(each) && each.form !== "key" && each.form !== "opaque");
}
