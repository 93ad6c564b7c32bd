// TypeScript and JavaScript, and the scripts of Vue and Svelte files.
import { posix } from "node:path";
import { argumentsOf, type Language, scriptsOf } from "../language.js";
import { builtNameLookups, dispatchesOnType } from "../model/built-names.js";
import { isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";
import { mover } from "./move/mover.js";
import { assess } from "./reach.js";
import { server } from "./server.js";
import { CODE, isLibraryImport } from "./specifiers.js";
import { STANDARD_MEMBERS } from "./standard-types.js";
import { isStubOf } from "./stubs.js";
import { testCommand } from "./test-command.js";

/** Scripts, event handlers, and the bindings and blocks of templates that are written as HTML. */
const CODE_IN_PAGE =
  /(?<=<script\b[^>]*>).*?<\/script|\s(?:on\w+|[[(*:@#]\S*|(?:[vx]|ng|data)-\S+)=(?:"[^"]*"|'[^']*')|\{\{.*?\}\}|<%.*?%>|@\w+\s*\([^\n]*\)/gis;
const BY_CLASS_NAME = /["'`](\w{2,})(?:\$\{|["']\s*\+\s*)[\w.]{1,40}\.constructor\.name\b/g;
const PRIMITIVE_TYPES = /^(?:any|unknown|never|number|bigint|boolean|string|symbol|object)$/;

export const javascript: Language = {
  id: "javascript",
  title: "TypeScript and JavaScript",
  parsedAs: words("typescript tsx javascript vue svelte"),
  sees: ["prisma"],
  testTitle: /\b(?:describe|it|test)\(.$/,
  testCommand,
  templates: [
    { files: /\.(?:astro|mdx|ejs|marko|coffee|pug|hbs|gjs|gts|riot)$/ },
    scriptsOf("node|nodejs|bun|deno|tsx|ts-node|zx"),
    { files: /\.html?$/, code: CODE_IN_PAGE },
  ],
  grammar,
  liveness,
  mover,
  server,
  library: {
    anything: words("Record Object Function Proxy"),
    transparent: words("Partial Required Readonly NonNullable Omit Pick"),
    containers: words("Array ReadonlyArray ArrayLike Set ReadonlySet Iterable AsyncIterable PromiseLike"),
    maps: words("Map ReadonlyMap WeakMap"),
    cells: new Map(words("Ref ShallowRef ComputedRef WritableComputedRef ModelRef").map((type) => [type, "value"])),
    gives: {
      element: words("at find findLast get pop shift"),
      same: words("concat filter finally reverse slice sort splice toReversed toSorted"),
      values: ["values"],
      keys: ["keys"],
      mapped: ["map"],
      chained: ["then"],
    },
    plainTypes: new Map(
      Object.entries({ string: String, number: Number, array: Array, Promise }).map(([name, type]) => [
        name,
        (member) => member in type.prototype,
      ]),
    ),
    handsBack: words("map flatMap reduce reduceRight then catch concat"),
    invoker: "call",
    closedModules: /^(?:(?:node:)?(?:path|os|crypto)|Math|Number|String|Date)\./,
    lambdaTypes: new Map(words("FC FunctionComponent").map((type) => [type, [0]])),
    closedTypes: words("string number boolean bigint expect"),
    constructors: /^expect$/,
    // Those of iterators, listeners and streams.
    interfaceMethods: /^(?:next|handleEvent|write|removeListener)\(/,
    comparers: words("sort toSorted"),
    visitors: words("every filter find findIndex findLast flatMap forEach map some then"),
    functions: {
      same: ["Object.freeze", "structuredClone"],
      copied: ["Array.from"],
      promised: ["Promise.resolve"],
      gathered: ["Promise.all"],
    },
    supertypes: STANDARD_MEMBERS,
  },
  setsByName: /\bObject\.assign\(\s*this\b|\bthis\[/,
  infersParameters: true,
  structuralTyping: "where assigned",
  isLibraryImport,
  passesNamesOn: /\bexport\s*(?:type\s*)?[*=]|\bexports\b/,
  // Vue's templates may write `PriceTag` as `price-tag` or `priceTag`.
  spellings: [
    {
      of: (name) => (/[A-Z]/.test(name) ? name.replace(/\B(?=[A-Z])/g, "-").toLowerCase() : undefined),
      after: /(?:<\/?|\s[:@]?)$/,
      files: /\.vue$/,
    },
    {
      of: (name) => (/^[A-Z].*[A-Z]/.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : undefined),
      files: /\.vue$/,
    },
  ],
  assess,
  hazards: async (target, _uses, snapshot) =>
    isMember(target)
      ? builtNameLookups(
          target.name,
          snapshot,
          CODE,
          (start) => new RegExp(`(?<=[\\w)\\]]|\\?\\.)\\[\\s*(?:\`${start}\\$\\{|["']${start}["']\\s*\\+)`, "g"),
        )
      : target.kind === "type"
        ? dispatchesOnType(target.name, snapshot, "constructor", BY_CLASS_NAME)
        : [],
  namesMember: argumentsOf(
    `register setValue getValues resetField setError sortBy orderBy groupBy keyBy uniqBy sumBy countBy minBy maxBy pluck
    omit pick bindAll createSpyObj hasOwnProperty toHaveProperty accessor`,
    "accessorKey dataIndex dataKey rowKey",
  ),
  isStubOf,
  // A platform such as AWS Lambda is given its entry point as `handler: src/orders.create`.
  namesModule: (written, { scope }, line) =>
    /\bhandler\b/i.test(line) && scope.kind === "file" && written.join() === posix.parse(scope.path).name
      ? "perhaps"
      : undefined,
  naming: {
    identifier: /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
    keywords:
      words(`arguments await break case catch class const continue debugger default delete do else enum eval export
      extends false finally for function if implements import in instanceof interface let new null package private
      protected public return static super switch this throw true try typeof undefined var void while with yield`),
    memberKeywords: words("constructor prototype __proto__ #constructor"),
    membersCalledByName: /^constructor$/,
    protocols: /^(?:toJSON|toString|valueOf|then)(?:\(|$)/,
    objection({ name, kind }, newName) {
      if (newName.startsWith("#") !== name.startsWith("#")) return `would change whether ${name} is private`;
      return kind === "type" && PRIMITIVE_TYPES.test(newName) ? "is the name of a built-in type" : undefined;
    },
  },
  serialisation: /\bJSON\.(?:parse|stringify)\b|\.json(?:\(\)|<)|\bz\.object\(/,
};
