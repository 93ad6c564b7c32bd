// Scala 2 and 3, which share their packages with Java. A class and its companion object are two sides of one type.
// Implicit conversions are not followed, so a member that a type lacks is unverified wherever the project has one.
import { java } from "../java/java.js";
import { anyOf, type Language } from "../language.js";
import { constantLookups } from "../model/constant-lookups.js";
import { has } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";
import { testCommand } from "./test-command.js";

export const scala: Language = {
  id: "scala",
  title: "Scala",
  parsedAs: ["scala"],
  sees: ["java", "kotlin"],
  // Twirl's templates, and the routes of Play.
  templates: [{ files: /\.scala\.(?:html|txt|xml|js)$|(?:^|[/.])routes$|\.(?:groovy|jsp|ssp)$/ }],
  grammar,
  liveness,
  library: {
    anything: words("Any AnyRef Object"),
    containers: words(
      "Option Some List Seq IndexedSeq Vector Set Array Iterable Iterator LazyList ListBuffer ArrayBuffer Future Try",
    ),
    maps: ["Map"],
    gives: {
      element: words("get getOrElse head last orNull next maxBy minBy"),
      same: words(`filter filterNot find headOption lastOption tail reverse distinct sorted sortBy take drop orElse iterator
        toList toSeq toSet toVector toArray`),
      mapped: ["map"],
    },
    visitors: words(
      "map flatMap foreach filter filterNot find exists forall count collect sortBy groupBy maxBy minBy partition",
    ),
    functions: { wrapped: words("Some Option List Seq Vector Set Array").map((name) => `*.${name}`) },
    primitives: [
      words("Byte Short Int Long Float Double Char int long float double"),
      words("Boolean boolean"),
      ["String"],
    ],
    supertypes: { ...java.library.supertypes, AnyVal: [], Product: words("productArity productElement productPrefix") },
  },
  bareMembers: "in methods",
  implicitReceivers: "from the inside out",
  hasScopedExtensions: true,
  changesType: "by conversion",
  callMember: "apply",
  hasOverloads: true,
  hasNamedArguments: true,
  isStaticallyTyped: true,
  testCommand,
  assess: constantLookups(/\b(?:valueOf|withName)\($/),
  async hazards({ name, scope: { owner } }, _uses, snapshot) {
    const prefix = `${owner?.name}$.MODULE$.`;
    const paths = has(owner, "static") ? await snapshot.filesWith(name) : [];
    return paths.flatMap((path) =>
      (snapshot.file(path)?.offsetsOf(name) ?? [])
        .filter((offset) => snapshot.text(path).endsWith(prefix, offset))
        .map((offset) => ({ path, offset, reason: "Java's way to a member of an object", risk: "high" as const })),
    );
  },
  naming: {
    identifier: /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
    keywords:
      words(`_ abstract case catch class def do else enum export extends false final finally for forSome given if
      implicit import lazy match new null object override package private protected return sealed super then this throw
      trait true try type val var while with yield`),
    // What a call, a pattern, an assignment and a `for` are rewritten to.
    membersCalledByName: /^(?:apply|unapply(?:Seq)?|update|map|flatMap|withFilter|foreach|toString|hashCode)$/,
    protocols: anyOf(/equals\(\w+: Any\)/, /main\(\w+: Array\[String\]/),
  },
  serialisation: /\b(?:Serializable|Json\w*|derive\w+|Formats)\b/,
};
