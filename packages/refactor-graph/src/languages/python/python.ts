import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import { type Doubt, IDENTIFIER, type Language, type Sighting } from "../language.js";
import { builtNameLookups } from "../model/built-names.js";
import { type Declaration, has, isLocal, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { server } from "./server.js";
import { testCommand } from "./test-command.js";

/** Python rewrites such a name inside a class. */
const MANGLED = /^__(?!.*__$)/;
const EXCEPTIONS = words(
  "Exception BaseException ValueError TypeError KeyError RuntimeError AttributeError LookupError Warning",
);
const TEST_CASE = words(`setUp tearDown setUpClass tearDownClass setUpTestData run debug id fail client client_class
  fixtures databases maxDiff longMessage addCleanup subTest skipTest shortDescription`);

async function hazards(target: Declaration, _uses: Sighting[], snapshot: Snapshot): Promise<(Place & Doubt)[]> {
  if (has(target, "parameter")) return forwardingCalls(target, snapshot);
  const lookup = (start: string) =>
    new RegExp(`\\b(?:get|has)attr\\([^,]+,\\s*f?["']${start}(?:\\{|%s|["']\\s*\\+)`, "g");
  return isLocal(target) ? [] : builtNameLookups(target.name, snapshot, /\.py$/, lookup);
}

/** The calls of a parameter's function that spread a dictionary, whose keys may name it. */
async function forwardingCalls({ scope: { owner } }: Declaration, snapshot: Snapshot): Promise<(Place & Doubt)[]> {
  const called = (has(owner, "constructor") ? owner?.scope.owner : owner)?.name;
  const paths = called ? (await snapshot.filesWith(called)).filter((path) => path.endsWith(".py")) : [];
  const call = new RegExp(`(?<!\\w|def |class )${called}\\((?:[^()]|\\([^()]*\\)){0,500}?(?<=[(,]\\s*)\\*\\*`, "g");
  const reason = "spreads a dictionary, which may hold this argument";
  return paths.flatMap((path) =>
    Array.from(snapshot.text(path).matchAll(call), ({ index }) => ({
      path,
      offset: index,
      reason,
      risk: "high" as const,
    })),
  );
}

export const python: Language = {
  id: "python",
  title: "Python",
  parsedAs: ["python"],
  testCommand,
  templates: [{ files: /\.(?:pyx|pxd|ipynb)$/ }, { files: /\.(?:html|jinja2?|j2)$/, code: /\{\{.*?\}\}|\{%.*?%\}/gs }],
  grammar,
  liveness,
  mover,
  server,
  library: {
    anything: words("Any object Callable type Mock MagicMock AsyncMock SimpleNamespace LocalProxy SimpleLazyObject"),
    transparent: words("Optional Annotated Final ClassVar Required NotRequired"),
    containers:
      words(`list List set Set frozenset FrozenSet deque Deque Sequence MutableSequence Collection Iterable Iterator
      Generator AsyncIterable AsyncIterator AsyncGenerator Awaitable ContextManager QuerySet`),
    maps: words("dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping"),
    loopsOverKeys: true,
    gives: {
      element: words("get pop popleft setdefault first last __enter__ create earliest latest"),
      same: words(
        "copy all filter exclude order_by distinct annotate select_related prefetch_related select_for_update only defer using none iterator",
      ),
      values: ["values"],
      keys: ["keys"],
      entries: ["items"],
    },
    functions: {
      same: words("copy.copy copy.deepcopy dataclasses.replace"),
      copied: words("list set frozenset tuple sorted reversed iter"),
      element: words("next random.choice"),
      numbered: ["enumerate"],
      instance: ["shortcuts.get_object_or_404"],
    },
    constructors: /^(?:\p{Lu}.*|dict|str|int|open)$/u,
    forwardsNames:
      /^(?:\p{Lu}.*|dict|replace|evolve|partial\w*|patch|object|multiple|create_autospec|get_\w+_or_404)$/u,
    supertypes: {
      ...Object.fromEntries(words("ABC Generic Protocol TypedDict").map((type) => [type, []])),
      ...Object.fromEntries(words("Enum IntEnum StrEnum Flag").map((type) => [type, words("name value")])),
      ...Object.fromEntries(EXCEPTIONS.map((type) => [type, words("args with_traceback add_note")])),
      NamedTuple: words("count index"),
      TestCase: TEST_CASE,
    },
  },
  bareMembers: "in the type's body",
  hasNamedArguments: true,
  ignoresAnnotations: true,
  structuralTyping: "always",
  isLibraryImport: (specifier) => !specifier.startsWith("."),
  submodule: (parent, name) => parent && (parent.endsWith(".") ? parent + name : `${parent}.${name}`),
  async assess(target, { path, name }, snapshot) {
    // Modules are seldom handed around as values, unless they are loaded by name.
    const isOnValue =
      name?.form === "member" && !name.isQuoted && name.use !== "import" && !isMember(target) && !isLocal(target);
    return isOnValue && !/\b(?:import_module|__import__|sys\.modules)\b/.test(snapshot.text(path)) ? "low" : undefined;
  },
  hazards,
  counterpart: ({ scope: { path } }, { scope: { path: other } }) =>
    path === `${other}i` || other === `${path}i`
      ? { reason: "a stub and its code both declare it", risk: "high" }
      : undefined,
  naming: {
    identifier: IDENTIFIER,
    keywords: words(`False None True and as assert async await break class continue def del elif else except finally for
      from global if import in is lambda nonlocal not or pass raise return try while with yield`),
    calledByName: /^__\w+__$/,
    objection: (declaration, newName) =>
      isMember(declaration) && MANGLED.test(newName) && !MANGLED.test(declaration.name)
        ? "would hide it from all code outside its class"
        : undefined,
    membersCalledByName: /^__\w+__$/,
  },
  serialisation: /\b(?:BaseModel|json\.(?:dumps?|loads?)|pickle|asdict|__dict__|models\.Model|Serializer)\b/,
};
