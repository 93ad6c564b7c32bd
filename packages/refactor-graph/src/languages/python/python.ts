import { anyOf, type Evidence, IDENTIFIER, type Language, scriptsOf } from "../language.js";
import { type Declaration, type Expression, isLocal, isMember, quotesOnly } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { hazards, MANGLED } from "./hazards.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { server } from "./server.js";
import { testCommand } from "./test-command.js";

const EXCEPTIONS =
  words(`Exception BaseException ValueError TypeError KeyError IndexError RuntimeError AttributeError LookupError
  AssertionError NotImplementedError ArithmeticError Warning UserWarning DeprecationWarning`);
const SEQUENCE = words("append clear copy count extend index insert pop remove reverse sort");
const MAPPING = words("clear copy fromkeys get items keys pop popitem setdefault update values");
const TEST_CASE = words(`setUp tearDown setUpClass tearDownClass setUpTestData run debug id fail client client_class
  fixtures databases maxDiff longMessage addCleanup subTest skipTest shortDescription`);

/** A module's dotted name is some end of its path, and a package may pass on what its modules define. */
function namesModule(written: string[], { scope }: Declaration): Evidence {
  const path = `/${scope.path.replace(/(?:\/__init__)?\.pyi?$/, "")}/`;
  const part = `/${written.join("/")}/`;
  if (path.endsWith(part) && written.length > 1) return "surely";
  return path.includes(part) && scope.kind === "file" ? "perhaps" : undefined;
}

function isKeyOfDictionary({ scope: { owner } }: Declaration): boolean {
  const isTypedDict = (base: Expression) =>
    base.kind === "instance" && base.of.kind === "name" && /Dict$/.test(base.of.text);
  return owner?.bases?.some(isTypedDict) ?? false;
}

export const python: Language = {
  id: "python",
  title: "Python",
  parsedAs: ["python"],
  testCommand,
  templates: [
    { files: /\.(?:pyx|pxd|ipynb|wsgi|tac|mako|robot)$|(?:^|\/)SCons(?:truct|cript)$/ },
    scriptsOf("python[\\d.]*|uv"),
    { files: /\.(?:html|jinja2?|j2)$/, code: /\{\{.*?\}\}|\{%.*?%\}/gs },
  ],
  grammar,
  liveness,
  mover,
  server,
  library: {
    anything: words(`Any object Callable Hashable Sized type Mock MagicMock AsyncMock SimpleNamespace LocalProxy
      SimpleLazyObject`),
    proxies: /^\w+\.(?:g|current_\w+)$/,
    transparent: words("Optional Annotated Final ClassVar Required NotRequired"),
    containers:
      words(`list List set Set frozenset FrozenSet deque Deque Sequence MutableSequence Collection Iterable Iterator
      Generator AsyncIterable AsyncIterator AsyncGenerator Awaitable ContextManager ContextVar QuerySet`),
    maps: words("dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping"),
    cells: new Map([
      ["ExceptionInfo", "value"],
      ["RaisesContext", "exception"],
    ]),
    loopsOverKeys: true,
    elementMethods: { index: "__getitem__", loop: "__iter__" },
    closedTypes: words("str bytes int float bool open Path"),
    handsBack: words("get getenv pop setdefault"),
    repeatsCall: /^(?:assert_(?:called|awaited)\w*_with|assert_any_(?:call|await)|call)$/,
    closedModules: /^(?:os|re|time|datetime|codecs|subprocess|tempfile|uuid|hashlib|base64|math|shutil)\./,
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
      /^(?:\p{Lu}.*|dict|replace|evolve|partial\w*|patch|object|multiple|create_autospec|configure_mock|set_defaults|filter_by|get_\w+_or_404)$/u,
    // Those of files and mappings, which `print`, `json`, `closing` and `dict` call on whatever they are given.
    interfaceMethods: anyOf(
      /(?:write|writelines)\(self, \w+(?::[^,()]*)?\)/,
      /(?:close|keys|items|flush|fileno|isatty|tell)\(self\)/,
      /(?:readline|readinto|seek)\(self\b/,
      /read\(self(?:\)|, (?:size|n|amt)\b)/,
    ),
    supertypes: {
      ...Object.fromEntries(words("ABC Generic Protocol TypedDict").map((type) => [type, []])),
      ...Object.fromEntries(words("Enum IntEnum StrEnum Flag").map((type) => [type, words("name value")])),
      ...Object.fromEntries(EXCEPTIONS.map((type) => [type, words("args with_traceback add_note")])),
      ...Object.fromEntries(words("Sequence MutableSequence list List").map((type) => [type, SEQUENCE])),
      ...Object.fromEntries(words("Mapping MutableMapping dict Dict").map((type) => [type, MAPPING])),
      NamedTuple: words("count index"),
      TestCase: TEST_CASE,
    },
  },
  bareMembers: "in the type's body",
  callMember: "__call__",
  checksArguments: true,
  hasNamedArguments: true,
  rebindsImports: true,
  setsByName: /\b(?:setattr|__dict__|vars|__[gs]etattr__)\b/,
  ignoresAnnotations: true,
  infersParameters: true,
  structuralTyping: "always",
  isLibraryImport: (specifier) => !specifier.startsWith("."),
  submodule: (parent, name) => parent && (parent.endsWith(".") ? parent + name : `${parent}.${name}`),
  namesModule,
  namesMember: /\b__dict__\.(?:get|pop)\(.$/,
  async assess(target, { path, name, span }, snapshot) {
    const isWholeString = span && !name && quotesOnly(span, target.name);
    if (isWholeString && isKeyOfDictionary(target)) return "high";
    // Modules are seldom handed around as values, unless they are loaded by name.
    const isOnValue =
      name?.form === "member" && !name.isQuoted && name.use !== "import" && !isMember(target) && !isLocal(target);
    return isOnValue && !/\b(?:import_module|__import__|sys\.modules)\b/.test(snapshot.text(path)) ? "low" : undefined;
  },
  hazards,
  isStubOf: async (stub, code) => (stub.scope.path === `${code.scope.path}i` ? "surely" : undefined),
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
