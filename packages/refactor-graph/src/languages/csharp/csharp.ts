import { anyOf, IDENTIFIER, type Language } from "../language.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { testCommand } from "./test-command.js";

export const csharp: Language = {
  id: "csharp",
  title: "C#",
  parsedAs: ["csharp"],
  testCommand,
  templates: [{ files: /\.(?:cshtml|razor|xaml|vb|fs)$/ }],
  grammar,
  library: {
    anything: words("dynamic Object"),
    containers: words(
      "IEnumerable ICollection IList IReadOnlyList IReadOnlyCollection IQueryable List HashSet Queue Stack Task ValueTask DbSet",
    ),
    maps: words("Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary"),
    gives: {
      element: words("First FirstOrDefault Single SingleOrDefault Last LastOrDefault Find Dequeue Pop Peek Result"),
      same: words("Where OrderBy OrderByDescending ThenBy Distinct Skip Take ToList ToArray ConfigureAwait"),
      values: ["Values"],
      keys: ["Keys"],
      mapped: ["Select"],
    },
    visitors: words(`Where Select SelectMany OrderBy OrderByDescending ThenBy GroupBy Any All Count Sum ForEach First
      FirstOrDefault Single SingleOrDefault`),
    primitives: [words("byte short int long float double decimal char"), ["bool"], ["string"], ["array"]],
    supertypes: {
      Attribute: words("TypeId Match"),
      IDisposable: ["Dispose"],
      Exception: words("Message Data InnerException Source"),
    },
  },
  bareMembers: "in methods",
  hasOverloads: true,
  hasNamedArguments: true,
  hasOpenTypes: true,
  isExtension: ({ signature }) => /\(\s*this\s/.test(signature),
  isStaticallyTyped: true,
  spellings: [{ of: (name) => /^(.+)Attribute$/.exec(name)?.[1] }],
  naming: {
    identifier: IDENTIFIER,
    keywords:
      words(`abstract as base bool break byte case catch char checked class const continue decimal default delegate
      do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
      internal is lock long namespace new null object operator out override params private protected public readonly ref
      return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
      unchecked unsafe ushort using virtual void volatile while`),
    membersCalledByName: /^Main$/,
    protocols: anyOf(
      /(?:ToString|GetHashCode|GetEnumerator|GetAwaiter)\(\)/,
      /Equals\(object\?? \w+\)/,
      /Deconstruct\(out /,
    ),
  },
  serialisation: /\b(?:JsonSerializer|JsonConvert|DataContract|Serializable|ApiController)\b/,
};
