// C#, without a language server. `names` and `namespaces` say how a name is looked up, `declarations` and `patterns` what
// declares one, and `hazards` which uses cannot simply follow a rename.
import { anyOf, IDENTIFIER, type Language } from "../language.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { hazards } from "./hazards.js";
import { library } from "./library.js";
import { liveness } from "./liveness.js";
import { mover } from "./mover.js";
import { globalUsings } from "./namespaces.js";
import { testCommand } from "./test-command.js";

export const csharp: Language = {
  id: "csharp",
  title: "C#",
  parsedAs: ["csharp"],
  testCommand,
  templates: [{ files: /\.(?:cshtml|razor|xaml|vb|fs)$/ }],
  grammar,
  liveness,
  mover,
  library,
  bareMembers: "in methods",
  hasOverloads: true,
  // Interfaces, and any base that could not be resolved at all.
  implementsUnmarked: /^(?:I\p{Lu}|$)/u,
  hasNamedArguments: true,
  hasOpenTypes: true,
  isExtension: ({ signature }) => /\(\s*this\s/.test(signature),
  isStaticallyTyped: true,
  spellings: [{ of: (name) => /^(.+)Attribute$/.exec(name)?.[1] }],
  preludes: globalUsings,
  hazards,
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
