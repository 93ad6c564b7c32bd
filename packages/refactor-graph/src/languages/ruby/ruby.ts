// Ruby. `constants` reads classes and modules, `definitions` methods and variables, and `calls` the calls, which also
// declare much. Few receivers have a visible type, so a method that the project declares once is resolved by its name.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import { anyOf, type Language, type Move } from "../language.js";
import { blank, keepMatches } from "../model/blanking.js";
import { type Declaration, isLocal, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { KEY_OBSTACLE } from "./calls.js";
import { snakeCase } from "./constants.js";
import { grammar } from "./grammar.js";
import { hazards } from "./hazards.js";
import { library } from "./library.js";
import { liveness } from "./liveness.js";

/** A string that is a name, a constant's path, or an action such as `"issues#show"`. */
const NAME_STRING = /^["']?(?:[\w/]*#|[\w:]*::|@)?[\p{L}\w]+[?!=]?["']?$/u;

/** The end of a text inside an open tag of ERB, Liquid or Mustache. */
const IN_TEMPLATE_TAG = /(?:\{[{%]|<%)[^}>]*$/;
const RUNNABLE_TEST = /(?:_spec|_test|(?:^|\/)test_(?!helper\.)[^/]*)\.rb$/;

/** The code of an ERB template. Each tag ends in a line break, which also ends a comment in it. */
function erbCode(text: string): string {
  return keepMatches(text, /(<%(?!%)[=-]*)(.*?)(-?%>)/gs, ([tag, opening = "", code = "", closing = ""]) =>
    code.startsWith("#") ? blank(tag) : `${blank(opening)}${code}\n${blank(closing.slice(1))}`,
  );
}

/** An autoloader finds a constant in the file, and its contents in the folder, that is named after it. */
function autoloadedMoves({ name, space, scope }: Declaration, newName: string, snapshot: Snapshot): Move[] {
  if (space !== "constant") return [];
  const stem = snakeCase(name);
  const ruby = snapshot.files.map(({ path }) => path).filter((path) => /\.(?:rb|rake|gemspec)$/.test(path));
  const hasAutoloader = ruby.some(
    (path) => path.endsWith("config/application.rb") || /\bZeitwerk::/.test(snapshot.text(path)),
  );
  const parts = scope.path.replace(/\.rb$/, "").split("/");
  const base = parts.slice(0, parts.lastIndexOf(stem) + 1).join("/");
  const required = new RegExp(`\\b(?:require\\w*|load|autoload)\\b.*["'/]${stem}["'/.]`);
  if (!hasAutoloader || !base || ruby.some((path) => required.test(snapshot.text(path)))) return [];
  const renamed = posix.join(posix.dirname(base), snakeCase(newName));
  const file = ruby.includes(`${base}.rb`) ? [{ from: `${base}.rb`, to: `${renamed}.rb` }] : [];
  const folder = ruby.some((path) => path.startsWith(`${base}/`)) ? [{ from: base, to: renamed }] : [];
  return renamed === base ? [] : [...file, ...folder];
}

export const ruby: Language = {
  id: "ruby",
  title: "Ruby",
  parsedAs: ["ruby"],
  embedded: [
    { files: /\.(?:erb|rhtml)$/, parsedAs: "template.rb", code: erbCode },
    { files: /\.(?:j?builder|rabl|rsb|thor)$|^exe\/[^./]+$/, parsedAs: "template.rb", code: (text) => text },
  ],
  templates: [
    { files: /\.(?:haml|slim|rbs|rbi)$|(?:^|\/)(?:bin|exe|script)\/[^./]+$/ },
    { files: /\.liquid$/, code: /\{\{.*?\}\}|\{%.*?%\}/gs },
    { files: /(?<!locales\/.*)\.ya?ml$/, code: /<%.*?%>|\b\w*(?:class|type|job|worker)\w*: ["']?[A-Z][\w:]*/gs },
  ],
  grammar,
  liveness,
  library,
  hasNamedArguments: true,
  gainsMembers: true,
  resolvesByName: ["method"],
  async assess(target, { path, offset, name, span }, snapshot) {
    if (span?.kind === "string") {
      const text = snapshot.text(path);
      const [before, after] = [text.slice(span.start, offset), text.slice(offset + target.name.length, span.end)];
      const isInPath = target.space === "constant" && (before.endsWith("::") || after.startsWith("::"));
      // A heredoc may be code that is evaluated somewhere else.
      const isCallInHeredoc = /^\r?\n/.test(before) && /(?:^|[\s(;])[a-z_@]\w*\.$/.test(before.slice(-80));
      const mayName =
        isInPath ||
        (isCallInHeredoc && isMember(target)) ||
        IN_TEMPLATE_TAG.test(before.slice(-200)) ||
        NAME_STRING.test(before + target.name + after);
      return mayName && !isLocal(target) ? "high" : undefined;
    }
    // Keys are often handed to writers of their name, and seldom to other methods.
    const isWritable = target.kind === "variable" || snapshot.text(target.scope.path).includes(`${target.name}=`);
    return name?.obstacle === KEY_OBSTACLE && !isWritable ? "low" : undefined;
  },
  hazards,
  testCommand(test, read, isRoot) {
    const bundler = read("Gemfile") === undefined ? [] : ["bundle", "exec"];
    if (!RUNNABLE_TEST.test(test) || (bundler.length === 0 && !isRoot)) return undefined;
    if (test.endsWith("_spec.rb") && !/minitest/.test(read("spec/spec_helper.rb") ?? ""))
      return { program: [...bundler, "rspec"], selector: test };
    if (read("bin/rails") !== undefined) return { program: words("bin/rails test"), selector: test };
    const script = 'require "./#{ARGV.shift}" while ARGV[0]';
    return { program: [...bundler, ...words("ruby -Ilib -Itest -Ispec -e"), script], selector: test };
  },
  naming: {
    identifier: /^[\p{ID_Start}_]\p{ID_Continue}*[?!]?$/u,
    affixes: /^@+|(?<=\w)=$/g,
    keywords:
      words(`BEGIN END __FILE__ __LINE__ __ENCODING__ alias and begin break case class def defined? do else elsif
      end ensure false for if in module next nil not or redo rescue retry return self super then true undef unless until
      when while yield`),
    membersCalledByName: anyOf(
      /[-+*/%<>=!~^&|[`]/,
      /(?:initialize(?:_copy|_dup|_clone)?|method_missing|respond_to_missing\?|const_missing|coerce|hash|eql\?|inspect)$/,
      /(?:inherited|included|extended|prepended|method_added|marshal_(?:dump|load)|deconstruct(?:_keys)?)$/,
      /to_(?:s|str|a|ary|h|hash|i|int|proc|sym|io|path)$/,
    ),
    objection(declaration, newName) {
      const isCapitalised = /^\p{Lu}/u.test(newName);
      if (declaration.space === "constant" && !isCapitalised)
        return "cannot name a constant, which starts with a capital";
      if (declaration.space !== "constant" && isCapitalised) return "would be read as a constant";
      const isMethod = isMember(declaration) && declaration.kind === "function";
      if (isMethod && declaration.name.startsWith("test_") && !newName.startsWith("test_"))
        return "would no longer be run as a test";
      const isAssigned = declaration.scope.declarations
        ?.get(declaration.name)
        ?.some((each) => each.kind === "variable");
      return /[?!]$/.test(newName) && (!isMethod || isAssigned)
        ? "can name only a method that is no attribute"
        : undefined;
    },
  },
  serialisation: /\b(?:Marshal|YAML|Psych|to_yaml|as_json|instance_variables|instance_values)\b/,
  moves: autoloadedMoves,
};
