// Universal Ctags 6.1 or later. Several of its parsers guess, and tag keywords, lambdas, keys or half a word. So a tag
// counts only if it is a whole name on its line, and for those parsers only if that line looks like a declaration.
import { execFileSync } from "node:child_process";
import type { Listed, Lister } from "./lister.js";

interface Parser {
  name: string;
  kinds: string;
  /** The part of a tag that is the definition's own name. */
  own?: RegExp;
  /** Whether each equation or clause of a function is tagged, wherever it stands. */
  repeats?: boolean;
  /** What the tag's line must match, with `NAME` in the tag's place. */
  shape?: RegExp;
  /** What encloses the blocks of text whose examples are tagged too. */
  textBlock?: string;
}

const LAST_PART = /[^.]+$/;
/** An outline names a test by its arguments, and leaves out include guards. */
const NO_TEST_OR_GUARD = /^(?!NAME\(\w+, \w+\)(?: \{|$)|#define NAME$)/;
/** `app.get = function` is tagged as a class `app` too. */
const NOT_AN_OWNER = /NAME(?![.[])/;
const C_KINDS = "macro enumerator function enum member struct typedef union variable";

const PARSERS: Record<string, Parser> = {
  bash: { name: "Sh", kinds: "alias function" },
  c: { name: "C", shape: NO_TEST_OR_GUARD, kinds: C_KINDS },
  cpp: { name: "C++", shape: NO_TEST_OR_GUARD, kinds: `${C_KINDS} class namespace`, own: /^operator.*|[^:]+$/ },
  csharp: { name: "C#", kinds: "class enumerator event field enum interface method property struct", own: LAST_PART },
  elixir: {
    name: "Elixir",
    textBlock: '"""',
    kinds: "macro callback delegate function guard module protocol record type",
    own: LAST_PART,
  },
  go: { name: "Go", kinds: "talias const func interface member methodSpec struct type var" },
  haskell: {
    name: "Haskell",
    shape:
      /^(?:module|data|type|newtype) +(?:family +)?NAME(?!\.)|^NAME(?! [A-Z]\w* .*(?:<-|=))|^(?:data .*| *)[=|] *NAME/,
    kinds: "constructor function module type",
    repeats: true,
  },
  hcl: {
    name: "Terraform",
    shape: /^\w.*"NAME"|^ {2}NAME *=/,
    kinds: "data local module output provider resource variable",
  },
  java: { name: "Java", kinds: "annotation class enumConstant field enum interface method" },
  javascript: {
    name: "JavaScript",
    shape: NOT_AN_OWNER,
    kinds: "class function generator getter setter",
    own: LAST_PART,
  },
  kotlin: {
    name: "Kotlin",
    shape: /\b(?:va[lr]|fun|class|interface|object|typealias) (?:[^=(]*[ .(`])?NAME/,
    kinds: "constant typealias class interface method object variable",
  },
  lua: { name: "Lua", shape: /\bfunction [\w.:]*NAME|NAME *= *function\b/, kinds: "function", own: /[^.:]+$/ },
  objc: {
    name: "ObjectiveC",
    kinds: "field implementation protocol function interface method property",
    own: /^[^:]+/,
  },
  ocaml: {
    name: "OCaml",
    shape: /^(?!.*\bin$| {3,}let )/,
    kinds: "Constructor module class Exception function method val RecordField type var",
  },
  php: { name: "PHP", kinds: "class define function interface namespace trait variable", repeats: true },
  protobuf: { name: "Protobuf", kinds: "enumerator field enum message oneof package rpc service" },
  python: { name: "Python", kinds: "class function member variable" },
  ruby: {
    name: "Ruby",
    shape: /^(?!\s*(?:it|describe|context) ["']|\s*NAME =>)/,
    kinds: "accessor constant singletonMethod alias class method module",
  },
  rust: {
    name: "Rust",
    kinds: "constant macro method enumerator function enum interface field module struct typedef variable",
  },
  sql: { name: "SQL", kinds: "domain field schema trigger view function index type procedure table" },
  typescript: {
    name: "TypeScript",
    shape: /^(?!import )/,
    kinds: "alias class enumerator function generator enum interface method namespace",
  },
};

const VALUES = /^(?:constant|variable)$/;
const FUNCTIONS = /^(?:method|function)$/;

export function ctags(id: string): Lister | undefined {
  const parser = PARSERS[id];
  if (!parser) return undefined;
  const kinds = parser.kinds.replace(/(\w+) ?/g, "{$1}");
  const options = [
    `--language-force=${parser.name}`,
    `--kinds-${parser.name}=${kinds}`,
    "--extras=-{anonymous}{subparser}",
  ];
  return {
    name: "ctags",
    list(root, texts) {
      const linesOf = new Map([...texts].map(([path, text]) => [path, text.split(/\r?\n/)]));
      const format = ["-x", "--_xformat=%F\t%n\t%K\t%p\t%N", "--sort=no", "-L", "-"];
      const input = [...texts.keys()].join("\n");
      const output = execFileSync("ctags", [...options, ...format], {
        cwd: root,
        input,
        maxBuffer: 2 ** 28,
        stdio: "pipe",
      });
      return output
        .toString()
        .split("\n")
        .flatMap((row): Listed[] => {
          const [path, line, kind = "", scopeKind = "", tag] = row.split("\t");
          if (!tag || (VALUES.test(kind) && FUNCTIONS.test(scopeKind))) return [];
          const whole = (parser.own?.exec(tag)?.[0] ?? tag).replace(/^["'`]|["`]$/g, "").replaceAll("\\\\", "\\");
          // The setter of an accessor is the same definition.
          const name = kind === "accessor" ? whole.replace(/=$/, "") : whole;
          const before = linesOf.get(path ?? "")?.slice(0, Number(line)) ?? [];
          if (!isDeclaredAtEnd(before, name, parser)) return [];
          return [{ path, line: parser.repeats ? undefined : Number(line), name }];
        });
    },
  };
}

function isDeclaredAtEnd(lines: string[], name: string, { shape, textBlock }: Parser): boolean {
  const word = new RegExp(`(?<!\\w)${name.replace(/\W/g, "\\$&")}(?!\\w)`, "g");
  const marked = lines.at(-1)?.replace(word, "NAME") ?? "";
  const isInText = textBlock !== undefined && lines.filter((line) => line.includes(textBlock)).length % 2 === 1;
  return /^[\p{L}_$#][^\]]*$/u.test(name) && marked.includes("NAME") && !isInText && (shape?.test(marked) ?? true);
}
