import { dialectOf } from "../languages/dialects.js";
import { keyOf, type Place, SourceFile } from "../project/source-file.js";
import { isText, type Owner } from "../syntax/mention.js";
import { meaningOf } from "./meaning.js";
import { isOutside, type Resolver } from "./resolver.js";

/** They add no member that a subclass could override by accident. */
const MARKERS = /^(?:ABC|Protocol|Generic|object|Enum|IntEnum|StrEnum|TypedDict|NamedTuple|Send|Sync|Sized)$/;

interface Ancestry {
  /** The project's own supertypes, at any distance, by `keyOf` their names. */
  types: Set<string>;
  /** A supertype whose members cannot be looked at, as when its library is not installed. */
  unknown?: string;
  /** Where the names of the supertypes that libraries define end. */
  fromLibraries: Place[];
}

/** What a type extends or implements. */
export async function ancestryOf(resolver: Resolver, path: string, owner: Owner): Promise<Ancestry> {
  const { snapshot } = resolver;
  const ancestry: Ancestry = { types: new Set(), fromLibraries: [] };
  const pending = [{ path, offset: owner.offset, bases: owner.bases }];
  for (const type of pending) {
    for (const base of type.bases.filter((name) => !MARKERS.test(name))) {
      const distance = ({ offset }: { offset: number }) => Math.abs(offset - type.offset);
      const written = (await snapshot.mentions(type.path, base)).filter(
        (each) => !isText(each) && !each.declares && !each.link,
      );
      const [nearest] = written.sort((a, b) => distance(a) - distance(b));
      await resolver.load([type.path]);
      const meaning = nearest && (await meaningOf(resolver, { path: type.path, offset: nearest.offset }));
      const places: Place[] = meaning?.places ?? [];
      const isHidden = places.every(isOutside) && (meaning?.unseen || !resolver.server);
      if (places.length === 0 || isHidden) ancestry.unknown ??= base;
      else if (nearest && places.some(isOutside)) {
        ancestry.fromLibraries.push({ path: type.path, offset: nearest.offset + base.length });
      }
      for (const place of places.filter((each) => !isOutside(each) && !ancestry.types.has(keyOf(each)))) {
        ancestry.types.add(keyOf(place));
        pending.push({ ...place, bases: (await snapshot.mentionAt(place))?.bases ?? [] });
      }
    }
  }
  return ancestry;
}

/** The members of this name that are declared by a supertype or a subtype of a member's type. */
export async function inheritedRelatives(resolver: Resolver, place: Place, name: string): Promise<Place[]> {
  const { snapshot } = resolver;
  const own = (await snapshot.mentionAt(place))?.declares?.owner;
  if (!own) return [];
  const { types: above, fromLibraries } = await ancestryOf(resolver, place.path, own);
  const ownKey = keyOf({ path: place.path, offset: own.offset });
  const relatives: Place[] = [];
  for (const end of fromLibraries) relatives.push(...(await libraryMember(resolver, end, name)));
  for (const path of await snapshot.filesWith(name)) {
    if (dialectOf(path) !== dialectOf(place.path)) continue;
    for (const { offset, declares } of await snapshot.mentions(path, name)) {
      const other = declares?.owner;
      if (!other) continue;
      const isAbove = above.has(keyOf({ path, offset: other.offset }));
      if (isAbove || (await ancestryOf(resolver, path, other)).types.has(ownKey)) relatives.push({ path, offset });
    }
  }
  return relatives;
}

/** Asks what `Base.name` would mean on a last line of the file, since a server lists no references in libraries. */
function libraryMember(resolver: Resolver, { path, offset }: Place, name: string): Promise<Place[]> {
  const text = resolver.snapshot.file(path)?.text ?? "";
  const probe = `${text}\n${/[\p{ID_Continue}.]+$/u.exec(text.slice(Math.max(0, offset - 200), offset))?.[0]}.`;
  return resolver.supposing([new SourceFile(path, `${probe}${name}\n`)], (supposed) =>
    supposed.definitions({ path, offset: probe.length }),
  );
}
