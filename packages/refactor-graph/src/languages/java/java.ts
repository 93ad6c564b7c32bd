import { posix } from "node:path";
import { anyOf, argumentsOf, IDENTIFIER, type Language } from "../language.js";
import { constantLookups } from "../model/constant-lookups.js";
import { has, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { propertySpellings } from "./accessors.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { server } from "./server.js";
import { testCommand } from "./test-command.js";

const THROWABLE = words(
  "getMessage getLocalizedMessage getCause initCause printStackTrace fillInStackTrace getStackTrace",
);
const EXCEPTIONS = words(
  "Throwable Error Exception RuntimeException IOException IllegalArgumentException IllegalStateException",
);

const valueOfLookups = constantLookups(/\bvalueOf\((?:[\w.]+, *)?$/);

export const java: Language = {
  id: "java",
  title: "Java",
  parsedAs: ["java"],
  sees: ["kotlin", "scala"],
  testCommand,
  templates: [
    { files: /\.(?:groovy|jspx?|xhtml|clj|aj)$/ },
    { files: /\.(?:html|ftlh?|vm)$/, code: /[$*]\{[^}]*\}/g },
    {
      files: /(?<!(?:^|\/)pom)\.xml$/,
      code: /(?<=\b(?:id|name|property|class|\w*[tT]ype|namespace|test|\w*method)=)"[^"]*"|[#$]\{[^}]*\}/g,
    },
  ],
  grammar,
  liveness,
  mover,
  server,
  library: {
    anything: ["Object"],
    containers:
      words(`Iterable Iterator Collection List ArrayList LinkedList Set HashSet LinkedHashSet TreeSet SortedSet Queue
      Deque ArrayDeque Stack Vector Stream Optional Supplier ThreadLocal AtomicReference Future CompletableFuture Page Enum`),
    maps: words("Map HashMap LinkedHashMap TreeMap SortedMap ConcurrentMap ConcurrentHashMap EnumMap"),
    gives: {
      element: words(
        `get getFirst getLast getOrDefault computeIfAbsent next peek poll pop orElse orElseGet orElseThrow join valueOf`,
      ),
      same: words(`iterator stream parallelStream filter sorted distinct limit skip findFirst findAny min max toList subList
        getContent`),
      values: ["values"],
      keys: ["keySet"],
      mapped: ["map"],
    },
    lambdaTypes: new Map<string, readonly number[]>([
      ...words("Consumer Predicate Function ToIntFunction ToLongFunction UnaryOperator").map(
        (type) => [type, [0]] as const,
      ),
      ...words("BiConsumer BiPredicate BiFunction").map((type) => [type, [0, 1]] as const),
      ...words("Comparator BinaryOperator").map((type) => [type, [0, 0]] as const),
    ]),
    mapVisitor: "forEach",
    comparers: words("sort sorted min max"),
    visitors: words("forEach filter map flatMap mapToInt anyMatch allMatch noneMatch removeIf ifPresent peek"),
    functions: {
      same: ["Objects.requireNonNull"],
      wrapped: words("List.of Set.of Stream.of Arrays.asList Optional.of Optional.ofNullable"),
      copied: words("Arrays.stream List.copyOf Collections.unmodifiableList"),
    },
    primitives: [
      words("byte short int long float double char Byte Short Integer Long Float Double Character"),
      words("boolean Boolean"),
      ["String"],
      ["array"],
    ],
    supertypes: {
      ...Object.fromEntries(EXCEPTIONS.map((type) => [type, THROWABLE])),
      Serializable: [],
      Cloneable: [],
      Comparable: ["compareTo"],
      Comparator: words("compare reversed thenComparing"),
      Runnable: ["run"],
      Supplier: ["get"],
      Consumer: words("accept andThen"),
      Function: words("apply andThen compose"),
      Predicate: words("test and or negate"),
      Appendable: ["append"],
      Callable: ["call"],
      Closeable: ["close"],
      AutoCloseable: ["close"],
      Iterable: words("iterator forEach spliterator"),
      Iterator: words("hasNext next remove forEachRemaining"),
      Enum: words("name ordinal compareTo values valueOf"),
    },
  },
  bareMembers: "in methods",
  hasOverloads: true,
  marksOverrides: true,
  isStaticallyTyped: true,
  spellings: propertySpellings(({ kind, parameters = [] }) => kind === "function" && parameters.length <= 1),
  namesMember:
    argumentsOf(`[gs]etField invokeMethod extracting flatExtracting hasProperty hasFieldOrProperty\\w* ignoringFields
    Sort\\.by root\\.get`),
  async assess(target, sighting, snapshot) {
    // XML reaches a member through its class, which a bean or a mapper has to name.
    const owner =
      isMember(target) && !sighting.name && sighting.path.endsWith(".xml") ? target.scope.owner?.name : undefined;
    const before = owner ? snapshot.text(sighting.path).slice(Math.max(0, sighting.offset - 8), sighting.offset) : "";
    if (/(?:[tT]ype|class)="$/.test(before) && target.kind !== "type") return "text";
    if (owner && !snapshot.text(sighting.path).toLowerCase().includes(owner.toLowerCase())) return "low";
    return valueOfLookups?.(target, sighting, snapshot);
  },
  naming: {
    objection: ({ name, scope }) =>
      name === "value" && has(scope.owner, "annotation")
        ? "cannot replace value, which is the element that an annotation sets when it names none"
        : undefined,
    identifier: IDENTIFIER,
    keywords:
      words(`_ abstract assert boolean break byte case catch char class const continue default do double else enum
      extends false final finally float for goto if implements import instanceof int interface long native new null
      package private protected public return short static strictfp super switch synchronized this throw throws
      transient true try void volatile while`),
    membersCalledByName: /^serialVersionUID$/,
    protocols: anyOf(
      /(?:toString|hashCode|clone|finalize|readResolve|writeReplace)\(\)/,
      /main\((?:final )?String/,
      /equals\((?:@\w+ |final )*(?:java\.lang\.)?Object \w+\)/,
      /(?:read|write)Object\([\w. ]*Object(?:In|Out)putStream \w+\)/,
    ),
  },
  serialisation: /\b(?:ObjectMapper|Gson|ResponseBody|RestController)\b/,
  serialisable: /\bSerializable\b|@(?:Json|Xml|Entity|MappedSuperclass)/,
  moves(declaration, newName) {
    const { dir, name } = posix.parse(declaration.scope.path);
    const ownsFile = declaration.kind === "type" && !isMember(declaration) && name === declaration.name;
    return ownsFile ? [{ from: declaration.scope.path, to: posix.join(dir, `${newName}.java`) }] : [];
  },
};
