// PHP. `names` reads namespaces, `declarations` classes and functions, `variables` what they hold, and `docblocks` the
// types that only comments give. A method on a value of unknown type is resolved by its name if the project declares it once.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import { IDENTIFIER, type Language, type Move } from "../language.js";
import { closestScope, type Declaration, has, isLocal, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { bladeCode } from "./blade.js";
import { grammar } from "./grammar.js";
import { hazards } from "./hazards.js";
import { LIBRARY_METHODS } from "./library-methods.js";
import { liveness } from "./liveness.js";
import { mover } from "./mover.js";

const KEYWORDS =
  words(`abstract and array as break callable case catch class clone const continue declare default die do
  echo else elseif empty enddeclare endfor endforeach endif endswitch endwhile eval exit extends final finally fn for
  foreach function global goto if implements include include_once instanceof insteadof interface isset list match
  namespace new or print private protected public readonly require require_once return static switch throw trait try
  unset use var while xor yield true false null`);
const TYPE_KEYWORDS = words("self parent int float bool string void iterable object mixed never");
const EXCEPTIONS =
  words(`Throwable Exception Error ErrorException RuntimeException LogicException InvalidArgumentException
  DomainException OutOfBoundsException OutOfRangeException UnexpectedValueException BadMethodCallException`);
const THROWABLE = words(
  `message code file line getMessage getCode getFile getLine getTrace getTraceAsString getPrevious`,
);

/** A string that is a name, a class's full name, or a callable such as `'Cart::total'` or `'Cart@total'`. */
const NAME_STRING = /^["'][\w\\]*(?:(?:::|@)\w+)?["']$/;

/** Under PSR-4 a class's file has its name, and under PSR-0 each underscore of the name is a folder. */
function classMoves({ name, space, kind, scope: { path } }: Declaration, newName: string, snapshot: Snapshot): Move[] {
  const fileFor = (className: string) =>
    `${posix.basename(path) === `${name}.php` ? className : className.replaceAll("_", "/")}.php`;
  if (space !== "type" || kind !== "type" || !`/${path}`.endsWith(`/${fileFor(name)}`)) return [];
  // A file that is loaded by its path keeps it.
  const included = new RegExp(`\\b(?:require|include).*["'/]${posix.basename(path, ".php")}\\.php`);
  if (snapshot.files.some((file) => file.path.endsWith(".php") && included.test(snapshot.text(file.path)))) return [];
  return [{ from: path, to: path.slice(0, -fileFor(name).length) + fileFor(newName) }];
}

export const php: Language = {
  id: "php",
  title: "PHP",
  parsedAs: ["php"],
  embedded: [{ files: /\.blade\.php$/, parsedAs: "template.php", code: bladeCode }],
  templates: [
    { files: /\.twig$/, code: /\{\{.*?\}\}|\{%.*?%\}/gs },
    { files: /\.(?:inc|module|install|theme|tpl|latte)$|(?:^|\/)(?:artisan|bin\/[^./]+)$/ },
    // Configuration names classes in full, and their methods after them.
    {
      files: /\.(?:ya?ml|xml|neon)(?:\.dist)?$|(?:^|\/)composer\.json$/,
      code: /\w+(?:\\+\w+)+(?:::\w+)?|\bmethod\W+\w+/g,
    },
  ],
  grammar,
  liveness,
  mover,
  library: {
    anything: words("stdClass Closure MockObject MockInterface"),
    containers: words("Collection Generator Iterator Traversable ArrayIterator"),
    gives: { element: words("first last current"), same: words("all filter values sortBy reverse") },
    members: new Set(words(LIBRARY_METHODS)),
    supertypes: {
      ...Object.fromEntries(EXCEPTIONS.map((type) => [type, THROWABLE])),
      Stringable: [],
      Countable: ["count"],
      JsonSerializable: ["jsonSerialize"],
      IteratorAggregate: ["getIterator"],
      Iterator: words("current key next rewind valid"),
      ArrayAccess: words("offsetExists offsetGet offsetSet offsetUnset"),
    },
  },
  hasNamedArguments: true,
  gainsMembers: true,
  resolvesByName: ["method"],
  // A class is often named in full in a string, also where its namespace is one word.
  namesModule: (written, declaration) =>
    (declaration.kind === "type" || isMember(declaration)) &&
    closestScope(declaration.scope, "module").namespace === written.join(".")
      ? "surely"
      : undefined,
  async assess(target, { path, offset, span }, snapshot) {
    if (span?.kind !== "string") return undefined;
    const text = snapshot.text(path);
    const [before, after] = [text.slice(Math.max(0, span.start - 40), span.start), text.slice(span.end, span.end + 9)];
    if (target.space === "variable") return before.endsWith("$GLOBALS[") && !isLocal(target) ? "high" : undefined;
    // A key may name a property that others can set, or a relation to load.
    const isKey = /^\s*=>/.test(after) || (/[\w\])]\[$/.test(before) && after.startsWith("]"));
    if (isKey && (has(target, "private") || target.space === "function")) return undefined;
    const isRelationPath = isMember(target) && /\b(?:with|load|has|whereHas)\w*\([^()]*$/.test(before);
    const isCode =
      /(?:::|->)\$?$/.test(text.slice(offset - 3, offset)) ||
      /^.{0,20}<\?php/s.test(text.slice(span.start, span.start + 30));
    return isRelationPath || isCode || NAME_STRING.test(text.slice(span.start, span.end)) ? "high" : undefined;
  },
  hazards,
  testCommand(test, read) {
    const manifest = test.endsWith("Test.php") ? read("composer.json") : undefined;
    if (manifest === undefined) return undefined;
    const runner = `vendor/bin/${manifest.includes('"pestphp/pest"') ? "pest" : "phpunit"}`;
    // PHPUnit 9 runs only the first of several paths, and a filter needs the suites of a config.
    const hasConfig = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"].some((path) => read(path) !== undefined);
    const select = (tests: string[]) => ["--filter", tests.map((path) => posix.basename(path, ".php")).join("|")];
    return hasConfig ? { program: [runner], selector: test, select } : { program: [runner, test] };
  },
  naming: {
    identifier: IDENTIFIER,
    affixes: /^\$/g,
    // A variable or a member may have a keyword's name.
    keywords: ["this"],
    membersCalledByName: /^__/,
    objection(declaration, newName) {
      const word = newName.toLowerCase();
      if (isMember(declaration))
        return declaration.space === "constant" && word === "class" ? "is reserved in PHP" : undefined;
      const reserved = declaration.space === "type" ? [...KEYWORDS, ...TYPE_KEYWORDS] : KEYWORDS;
      return declaration.space !== "variable" && reserved.includes(word) ? "is reserved in PHP" : undefined;
    },
  },
  serialisation: /\b(?:json_encode|(?:un)?serialize|get_object_vars|JsonSerializable)\b|ORM\\/,
  moves: classMoves,
};
