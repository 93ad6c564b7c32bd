// What the rename and resolver judges know of each language. To judge another one, add an entry.
import { fileURLToPath } from "node:url";

export interface Language {
  files: RegExp;
  /** How Universal Ctags lists its functions, types and members. Absent where TypeScript 5's parser does that. */
  ctags?: string[];
  /** Names that the language or its runtime chooses, so that no tool could rename them. */
  reserved?: RegExp;
  /** Shell commands that are run in the project. */
  compiler?: string;
  tests?: string;
  /** Finds the failures in their output. Its groups identify one, and must not depend on a column or a message. */
  failure: RegExp;
  /** Who knows the true references: a compiler's API, or the command line of a language server. */
  oracle?: "typescript" | "javac" | string[];
}

const typescriptErrors = fileURLToPath(new URL("typescript-errors.js", import.meta.url));
const SCRIPT_FAILURE = /^(\S+:\d+ TS\d+)|^\s*(?:FAIL|not ok \d+ -) +(.*)/;

export const LANGUAGES: Record<string, Language> = {
  typescript: {
    files: /\.tsx?$/,
    reserved: /^(?:constructor|toString|toJSON|valueOf)$/,
    compiler: `node "${typescriptErrors}"`,
    failure: SCRIPT_FAILURE,
    oracle: "typescript",
  },
  javascript: {
    files: /\.[cm]?jsx?$/,
    reserved: /^(?:constructor|toString|toJSON|valueOf)$/,
    tests: "node --test --test-reporter=tap",
    failure: SCRIPT_FAILURE,
    oracle: "typescript",
  },
  python: {
    files: /\.py$/,
    ctags: ["--kinds-Python=cfmv", String.raw`--regex-Python=/^\s+self\.(\w+)(:[^=]+)? = /\1/A,attribute/`],
    reserved: /^__\w+__$/,
    tests: "PYTHONPATH=src python3 -m pytest -q --tb=line -rfE --continue-on-collection-errors -p no:cacheprovider",
    failure: /^(?:FAILED|ERROR) (\S+)/,
    oracle: ["pyright-langserver", "--stdio"],
  },
  go: {
    files: /\.go$/,
    ctags: ["--kinds-Go=cftvsimna"],
    reserved: /^(?:main|init|_)$/,
    compiler: "go vet ./...",
    tests: "go test -short -vet=off ./...",
    failure: /^(?:vet: )?(\S+\.go:\d+):\d+: |^\s*--- FAIL: (\S+)/,
    oracle: ["gopls", "serve"],
  },
  java: {
    files: /(?<!-info)\.java$/,
    ctags: ["--kinds-Java=acefgim"],
    reserved: /^(?:main|toString|equals|hashCode|serialVersionUID)$/,
    compiler:
      "rm -rf .classes; javac -J-XX:TieredStopAtLevel=1 -J-Xss16m -proc:none -nowarn -encoding UTF-8 -Xmaxerrs 9999 " +
      "-XDshould-stop.ifError=FLOW -d .classes $(find . -name '*.java' ! -name module-info.java)",
    failure: /^(\S+\.java:\d+): error|^\d+\) (\S+\(\S+\))$|^\s+MethodSource (.*)/,
    oracle: "javac",
  },
  c: {
    files: /\.[ch]$/,
    ctags: ["--map-C=+.h", "--map-C++=-.h", "--kinds-C=defgmstuv"],
    reserved: /^(?:main|_[A-Z_]\w*)$/,
    compiler: "gcc -fsyntax-only -Werror=implicit-function-declaration -I. $(find . -name '*.c')",
    failure: /^(\S+:\d+):\d+: (?:fatal )?error/,
  },
  ruby: {
    files: /\.rb$/,
    // Aliases are left out, since Ctags lists `key?` as `key`.
    ctags: ["--kinds-Ruby=cfmSCA"],
    reserved: /^(?:initialize|to_s|inspect|method_missing)$/,
    tests: `ruby -W0 -Ilib -Itest -e 'Dir["test/**/{test_*,*_test}.rb"].sort.each { |path| require "./#{path}" }'`,
    failure:
      /^(?:Failure: |Error: )?([\w:]+#test_.*?)(?: \[\S+\])?:$|^(?:Failure|Error): (test.*?\(\S+\))|^rspec (\S+)/,
  },
  php: {
    files: /\.php$/,
    ctags: ["--kinds-PHP=cdfitv"],
    reserved: /^__\w+$/,
    tests: "phpunit --do-not-cache-result --bootstrap vendor/autoload.php",
    failure: /^\d+\) (\S+::\w+)/,
  },
  rust: {
    files: /\.rs$/,
    ctags: ["--kinds-Rust=nsiftgvMmeP"],
    reserved: /^main$/,
    compiler: "cargo check --workspace --all-targets --offline --keep-going --message-format=short",
    failure: /^(\S+:\d+):\d+: error|^test (.*) \.\.\. FAILED/,
    oracle: ["rust-analyzer"],
  },
};

export function languageNamed(name: string | undefined): Language {
  const language = LANGUAGES[name ?? ""];
  if (!language) throw new Error(`Give --language ${Object.keys(LANGUAGES).join("|")}.`);
  return language;
}

/** Keeps compilers and language servers from downloading anything. */
export const OFFLINE: NodeJS.ProcessEnv = {
  ...process.env,
  GOFLAGS: "-buildvcs=false",
  GOPROXY: "off",
  GOTOOLCHAIN: "local",
  CGO_ENABLED: "0",
  CARGO_NET_OFFLINE: "true",
  NO_COLOR: "1",
};
