// Dart. Its grammar is flat: a chain of selectors, the words of a type, and a signature and its body are all siblings.
// So `expressions` and `types` fold runs of nodes, and `declarations` pairs them up.
import type { Language } from "../language.js";
import { constantLookups } from "../model/constant-lookups.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";

const WIDGET = words("key createElement canUpdate debugFillProperties toStringShort");

export const dart: Language = {
  id: "dart",
  title: "Dart",
  parsedAs: ["dart"],
  grammar,
  liveness,
  library: {
    anything: words("dynamic Object"),
    containers: words("Iterable Iterator List Set Queue Future FutureOr Stream Enum"),
    maps: words("Map HashMap LinkedHashMap"),
    gives: {
      element: words(
        "first last single firstWhere lastWhere firstOrNull elementAt removeAt removeLast putIfAbsent current byName",
      ),
      same: words("where toList toSet reversed skip take sublist iterator"),
      values: ["values"],
      keys: ["keys"],
      mapped: ["map"],
    },
    visitors: words("forEach map where any every expand firstWhere lastWhere indexWhere removeWhere then listen"),
    primitives: [words("int double num"), ["bool"], ["String"]],
    supertypes: {
      Exception: [],
      Error: ["stackTrace"],
      FormatException: words("message source offset"),
      Iterator: words("current moveNext"),
      Comparable: ["compareTo"],
      Enum: words("index name values"),
      Equatable: words("props stringify"),
      ChangeNotifier: words("addListener removeListener notifyListeners hasListeners dispose"),
      StatelessWidget: [...WIDGET, "build"],
      StatefulWidget: [...WIDGET, "createState"],
      State: words(`widget context mounted build setState initState didChangeDependencies didUpdateWidget reassemble
        activate deactivate dispose debugFillProperties`),
    },
  },
  bareMembers: "in methods",
  implicitReceivers: "after all scopes",
  changesType: "by narrowing",
  callMember: "call",
  hasNamedArguments: true,
  // An outline does not tell the members of an extension from those of a class.
  isExtension: ({ container }) => container !== undefined,
  isStaticallyTyped: true,
  testCommand(test, read) {
    const manifest = test.endsWith("_test.dart") ? read("pubspec.yaml") : undefined;
    const program = [/\bsdk:\s*flutter\b/.test(manifest ?? "") ? "flutter" : "dart", "test"];
    return manifest === undefined ? undefined : { program, selector: test };
  },
  assess: constantLookups(/\bbyName\($/),
  naming: {
    identifier: /^[A-Za-z_$][\w$]*$/,
    keywords:
      words(`assert await break case catch class const continue default do else enum extends false final finally for
      if in is new null rethrow return super switch this throw true try var void while with yield`),
    calledByName: /^main$/,
    membersCalledByName: /^(?:call|toString|hashCode|noSuchMethod|runtimeType|toJson)$/,
    objection: ({ name }, newName) =>
      newName.startsWith("_") && !name.startsWith("_") ? "would make it private to its library" : undefined,
  },
  serialisation: /@(?:JsonSerializable|freezed|HiveType)\b/,
};
