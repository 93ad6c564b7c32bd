// What .NET's base library does with the types that it is given.
import type { Library } from "../language.js";
import { words } from "../model/readers.js";

const containers =
  words(`IEnumerable IAsyncEnumerable ICollection IList IReadOnlyList IReadOnlyCollection ISet IQueryable
  List HashSet Queue Stack Span ReadOnlySpan ImmutableArray ImmutableList Task ValueTask DbSet`);
const maps = words("Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary SortedDictionary");
const pickers = words(`First FirstOrDefault Single SingleOrDefault Last LastOrDefault Find MinBy MaxBy`);

export const library: Library = {
  // A type of the project that shared a name and a `global using` with one of these would be ambiguous.
  prelude: words("List Dictionary HashSet IEnumerable Task Func Action"),
  anything: words("dynamic Object"),
  transparent: words("Expression Nullable"),
  containers,
  maps,
  gives: {
    element: [...pickers, ...words("ElementAt Dequeue Pop Peek Result GetValueOrDefault")],
    same: words(`Where OrderBy OrderByDescending ThenBy ThenByDescending Distinct Skip Take ToList ToArray ToHashSet
      AsReadOnly AsEnumerable AsQueryable AsNoTracking Include ConfigureAwait`),
    values: ["Values"],
    keys: ["Keys"],
    mapped: ["Select"],
  },
  visitors: [
    ...pickers,
    ...words(`Where Select SelectMany OrderBy OrderByDescending ThenBy ThenByDescending GroupBy Any All Count Sum Min Max
      Average ForEach RemoveAll Exists ToDictionary ToLookup Include AnyAsync CountAsync FirstOrDefaultAsync`),
  ],
  primitives: [words("byte short int uint long ulong float double decimal char"), ["bool"], ["string"], ["array"]],
  supertypes: {
    Attribute: words("TypeId Match"),
    Exception: words("Message Data InnerException Source StackTrace HResult"),
    EventArgs: [],
    IDisposable: ["Dispose"],
    IAsyncDisposable: ["DisposeAsync"],
    IEquatable: ["Equals"],
    IComparable: ["CompareTo"],
    IComparer: ["Compare"],
    IEqualityComparer: words("Equals GetHashCode"),
    IFormattable: ["ToString"],
    IFormatProvider: ["GetFormat"],
    ICloneable: ["Clone"],
  },
};
