// Kotlin, which shares its packages with Java. `classes` and `declarations` read what is declared, `calls` the calls
// with the lambdas that they give a receiver, and `expressions` labels, templates and the tests that narrow a type.
import { propertySpellings } from "../java/accessors.js";
import { java } from "../java/java.js";
import { mover } from "../java/move/mover.js";
import { anyOf, IDENTIFIER, type Language, type Spelling } from "../language.js";
import { constantLookups } from "../model/constant-lookups.js";
import { type Declaration, has } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";

const FLAG = /^is\p{Lu}/u;

function accessor(of: (name: string, capitalised: string) => string): Spelling {
  const isFor = (declaration: Declaration) => declaration.kind === "variable" || has(declaration, "getter");
  return {
    of: (name) => of(name, name.charAt(0).toUpperCase() + name.slice(1)),
    foreign: { id: "java", isFor: (declaration) => isFor(declaration) && !has(declaration, "private") },
  };
}

const inAnyPackage = (names: string) => words(names).map((name) => `*.${name}`);

export const kotlin: Language = {
  id: "kotlin",
  title: "Kotlin",
  parsedAs: ["kotlin"],
  sees: ["java", "scala"],
  templates: [
    { files: /\.(?:groovy|jsp|pro)$/ },
    { files: /\.(?:html|ftlh?|vm)$/, code: /[$*]\{[^}]*\}/g },
    // Android names classes in tags and attributes, and members in bindings.
    {
      files: /(?<!(?:^|\/)pom)\.xml$/,
      code: /<\/?\w+\.[\w.]+|(?:android:name|class|\w*[tT]ype|onClick|context|Activity\w*)="[^"]*"|[@#$]=?\{[^}]*\}/g,
    },
  ],
  grammar,
  liveness,
  mover,
  library: {
    anything: words("Any Object"),
    containers: words(`Array Iterable Iterator Collection MutableCollection List MutableList ArrayList ArrayDeque Set
      MutableSet HashSet Sequence Flow SharedFlow StateFlow MutableSharedFlow MutableStateFlow State MutableState LiveData
      MutableLiveData Lazy Deferred Optional AtomicReference Enum`),
    maps: words("Map MutableMap HashMap LinkedHashMap ConcurrentHashMap"),
    gives: {
      element: words(`get getValue getOrNull getOrPut first firstOrNull last lastOrNull single singleOrNull find random
        next removeAt removeFirst removeLast minBy maxBy minByOrNull maxByOrNull value await valueOf`),
      same: words(`filter filterNot filterNotNull sorted sortedBy sortedByDescending sortedWith distinct distinctBy reversed
        take drop onEach orEmpty iterator toList toMutableList toSet toMutableSet asSequence asStateFlow stateIn flowOn
        distinctUntilChanged collectAsState collectAsStateWithLifecycle`),
      values: ["values"],
      keys: ["keys"],
      mapped: words("map mapNotNull mapLatest"),
    },
    visitors:
      words(`forEach onEach filter filterNot map mapNotNull flatMap any all none count find first firstOrNull last
      lastOrNull single indexOfFirst sumOf sortedBy sortedByDescending distinctBy groupBy associate associateBy
      associateWith partition minBy maxBy minByOrNull maxByOrNull removeAll joinToString collect collectLatest mapLatest
      flatMapLatest update`),
    functions: {
      same: inAnyPackage("requireNotNull checkNotNull"),
      wrapped:
        inAnyPackage(`listOf listOfNotNull mutableListOf arrayListOf emptyList setOf mutableSetOf emptySet arrayOf
        sequenceOf flowOf MutableStateFlow MutableSharedFlow MutableLiveData mutableStateOf ArrayList ArrayDeque`),
    },
    primitives: [
      words("Byte Short Int Long Float Double byte short int long float double Integer"),
      words("Char char"),
      words("Boolean boolean"),
      ["String"],
    ],
    supertypes: {
      ...java.library.supertypes,
      Enum: words("name ordinal compareTo values valueOf entries"),
      ViewModel: words("onCleared addCloseable getCloseable"),
      Parcelable: words("describeContents writeToParcel"),
    },
  },
  bareMembers: "in methods",
  implicitReceivers: "after local scopes",
  hasScopedExtensions: true,
  changesType: "by narrowing",
  callMember: "invoke",
  hasOverloads: true,
  hasNamedArguments: true,
  isStaticallyTyped: true,
  spellings: [
    accessor((name, capitalised) => (FLAG.test(name) ? name : `get${capitalised}`)),
    accessor((name, capitalised) => `set${FLAG.test(name) ? name.slice(2) : capitalised}`),
    // An override of Java's accessor is still read as a property.
    ...propertySpellings((declaration) => declaration.kind === "function" && has(declaration, "override")),
  ],
  testCommand: java.testCommand,
  assess: constantLookups(/\b(?:valueOf|enumValueOf<\w+>)\($/),
  naming: {
    identifier: IDENTIFIER,
    keywords: words(`_ as break class continue do else false for fun if in interface is null object package return super
      this throw true try typealias typeof val var when while`),
    calledByName: /^main$/,
    protocols: anyOf(/(?:toString|hashCode)\(\)/, /equals\(\w+: Any\?\)/, /main\(\w+: Array<String>/),
  },
  serialisation: /\b(?:Serializable|ObjectMapper|Gson|Moshi|RestController)\b|@(?:Json|Entity|Parcelize)/,
};
