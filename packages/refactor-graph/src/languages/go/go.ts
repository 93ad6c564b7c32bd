import { anyOf, argumentsOf, IDENTIFIER, type Language } from "../language.js";
import { isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { examplesOf } from "./examples.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { server } from "./server.js";
import { testCommand } from "./test-command.js";

const EXPORTED = /^\p{Lu}/u;

export const go: Language = {
  id: "go",
  title: "Go",
  parsedAs: ["go"],
  testCommand,
  sees: ["c"],
  templates: [{ files: /\.templ$/ }, { files: /\.(?:tmpl|gohtml|gotmpl|tpl|html)$/, code: /\{\{.*?\}\}/gs }],
  grammar,
  liveness,
  mover,
  server,
  library: {
    anything: ["any"],
    functions: { same: words("append slices.Clone maps.Clone") },
    supertypes: { error: ["Error"] },
    // Those of sort, heap, io, errors, fmt, flag, encoding, net, sql, http, sync and context.
    interfaceMethods: anyOf(
      /Len\(\) \(?(?:\w+ )?int\b/,
      /(?:Close|Flush|Err)\(\) \(?(?:\w+ )?error\b/,
      /(?:Push|Scan|As|Value)\((?:\w+ )?(?:any|interface\{\})\)/,
      /Pop\(\) \(?(?:\w+ )?(?:any|interface\{\})/,
      /(?:Read|Write)(?:At|Byte|Rune|String|From|To|Header)\(/,
      /(?:Seek|RoundTrip|LogValue|GobEncode|GobDecode|Hijack)\(/,
      /Is\((?:\w+ )?error\)/,
      /Set\((?:\w+ )?string\) error\b/,
      /Format\((?:\w+ )?fmt\.State/,
      /Value\(\) \((?:\w+ )?driver\.Value/,
      /Header\(\) http\.Header/,
      /(?:Timeout|Temporary|IsBoolFlag|IsZero)\(\) bool\b/,
      /Get\(\) (?:any|interface\{\})/,
      /(?:Unread(?:Byte|Rune)|Append(?:Text|Binary)|Set(?:Read|Write)?Deadline|Close(?:Read|Write|IdleConnections))\(/,
      /(?:Lock|Unlock|Flush)\(\)/,
    ),
  },
  hasOpenTypes: true,
  isStaticallyTyped: true,
  structuralTyping: "always",
  convertsByShape: true,
  promotesNearest: true,
  namesMember:
    argumentsOf(`On AssertCalled AssertNotCalled AssertNumberOfCalls MethodCalled Call RecordCall\\w* IgnoreFields
    FieldByName MethodByName Preload Association`),
  hazards: async (target, _uses, snapshot) => examplesOf(target, snapshot),
  naming: {
    identifier: IDENTIFIER,
    keywords: words(`_ break case chan const continue default defer else fallthrough for func go goto if import init
      interface map package range return select struct switch type var`),
    calledByName: /^(?:main|init)$/,
    protocols: anyOf(
      /(?:String|GoString|Error)\(\) \(?(?:\w+ )?string\b/,
      /Unwrap\(\) (?:\[\])?error\b/,
      /(?:Marshal|Unmarshal)(?:JSON|Text|Binary|XML|YAML)\(/,
      /(?:Read|Write)\((?:\w+ )?\[\]byte\) \((?:\w+ )?int, /,
      /(?:Less|Swap)\(\w+(?: int)?, \w+ int\)/,
      /ServeHTTP\(/,
    ),
    objection(declaration, newName) {
      // Reflection, and so every encoder, sees only the fields that start with a capital letter.
      const isField = declaration.kind === "variable" && isMember(declaration);
      return isField && EXPORTED.test(declaration.name) && !EXPORTED.test(newName)
        ? "would hide an exported field from encoders"
        : undefined;
    },
  },
  serialisation: /"encoding\/(?:json|xml|gob)"|\b(?:json|yaml|xml|toml|db|form):"/,
};
