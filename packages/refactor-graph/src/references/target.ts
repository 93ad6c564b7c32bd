import { clip } from "@neurospec/base/budget";
import type { Definition } from "@neurospec/core-index";
import type { Dialect } from "../languages/dialect.js";
import { dialectOf } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import { isText, type Mention } from "../syntax/mention.js";

export interface SymbolInfo {
  name: string;
  /** With the type or module that it belongs to: `Cart.total`. */
  qualifiedName: string;
  kind: Definition["kind"];
  path: string;
  line: number;
  signature: string;
}

/** The symbol in question, by one of its declarations. */
export interface Target extends Place {
  name: string;
  dialect: Dialect;
  mention: Mention;
  isMember: boolean;
  /** Only the block that declares it can name it. */
  isLocal: boolean;
  symbol: SymbolInfo;
  /** Declarations that are to be taken for the same symbol. */
  tied?: Place[];
}

export function qualifiedName({ name, container }: Pick<Definition, "name" | "container">): string {
  return container ? `${container}.${name}` : name;
}

/** In Java, C# and C++ a constructor has the name of its class. */
export function isConstructor({ name, dialect, symbol }: Target): boolean {
  return dialect.implicitReceiver === true && symbol.kind === "method" && symbol.qualifiedName === `${name}.${name}`;
}

export async function targetOf(snapshot: Snapshot, path: string, definition: Definition): Promise<Target | undefined> {
  const file = snapshot.file(path);
  const onLine = (await snapshot.mentions(path, definition.name)).filter(
    (mention) => file?.lineOf(mention.offset) === definition.line && !isText(mention),
  );
  const declarations = onLine.filter(({ declares }) => declares);
  // Two types on one line may each have a member of this name.
  const own = declarations.find(({ declares }) => declares?.owner?.name === definition.container);
  const mention = own ?? declarations[0] ?? onLine[0];
  return mention && describe(path, mention, definition);
}

/** The target for a declaration that an outline may lack, such as a parameter. */
export async function targetAt(snapshot: Snapshot, place: Place): Promise<Target | undefined> {
  const file = snapshot.file(place.path);
  const mention = await snapshot.mentionAt(place);
  if (!file || !mention) return undefined;
  const [name, line] = [file.wordAt(place.offset), file.lineOf(place.offset)];
  for (const definition of await snapshot.outline(place.path)) {
    const isHere = definition.name === name && definition.line === line && definition.kind !== "impl";
    const target = isHere ? await targetOf(snapshot, place.path, definition) : undefined;
    if (target?.offset === place.offset) return target;
  }
  const kind = isMemberForm(mention) ? "field" : "variable";
  const signature = clip(file.lineText(line).trim(), 160);
  return describe(place.path, mention, { name, kind, line, signature, container: mention.declares?.owner?.name });
}

function isMemberForm({ form, declares }: Mention): boolean {
  return form === "member" || form === "key" || declares?.owner !== undefined;
}

function describe(
  path: string,
  mention: Mention,
  definition: Pick<Definition, "name" | "kind" | "line" | "signature" | "container">,
): Target | undefined {
  const { name, kind, line, signature } = definition;
  const dialect = dialectOf(path);
  const isMember = isMemberForm(mention);
  const isLocal = !isMember && mention.declares?.local === true;
  const symbol = { name, qualifiedName: qualifiedName(definition), kind, path, line, signature };
  return dialect && { path, offset: mention.offset, name, dialect, mention, isMember, isLocal, symbol };
}
