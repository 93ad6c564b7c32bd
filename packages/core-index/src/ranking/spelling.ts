import { nearNames } from "@neurospec/base/near-names";
import { splitIdentifier, stem } from "@neurospec/base/tokens";
import { MARK, symbolKey } from "../indexing/keys.js";
import { isSymbol } from "../parsing/definition.js";
import { bestFirst } from "../sorted.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";

const MAX_EDITS = 2;
const MAX_SUGGESTIONS = 5;
/** Above this many files, only names with the right first letter are compared: the rest take too long to list. */
const WHOLE_VOCABULARY_FILES = 1500;

/** The defined names that `name` could be a misspelling of, closest first. */
export function nearSymbols(store: Store, catalogue: Catalogue, name: string): string[] {
  const names = nearKeys(store, catalogue, symbolKey(name)).flatMap((key) =>
    namesUnder(store, catalogue, key).filter((defined) => symbolKey(defined) === key),
  );
  return [...new Set(names)].slice(0, MAX_SUGGESTIONS);
}

/** The word inside defined names that `word` is most likely a misspelling of. */
export function nearNamePart(store: Store, catalogue: Catalogue, word: string): string | undefined {
  for (const key of nearKeys(store, catalogue, MARK.defined + stem(word))) {
    const parts = namesUnder(store, catalogue, key).flatMap(splitIdentifier);
    const [part] = nearNames(word, parts);
    if (part) return part;
  }
  return undefined;
}

function nearKeys(store: Store, catalogue: Catalogue, key: string): string[] {
  const prefix = key.slice(0, catalogue.totals.files > WHOLE_VOCABULARY_FILES ? 2 : 1);
  const known = store.keysLike(prefix, key.length - MAX_EDITS, key.length + MAX_EDITS).map((known) => known.slice(1));
  return nearNames(key.slice(1), known, 4 * MAX_SUGGESTIONS).map((near) => key.charAt(0) + near);
}

// Keys have lost their case and their endings, so the spelling comes from a few of the files.
function namesUnder(store: Store, catalogue: Catalogue, key: string): string[] {
  const files = store.idsWith([key]).flatMap((id) => catalogue.byId.get(id) ?? []);
  const chosen = bestFirst(
    files,
    ({ role }) => Number(role === "source"),
    ({ path }) => path,
  ).slice(0, 3);
  return chosen.flatMap((file) =>
    store
      .definitions(file)
      .filter(isSymbol)
      .map(({ name }) => name),
  );
}
