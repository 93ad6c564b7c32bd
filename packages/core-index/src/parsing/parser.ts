// Runs the grammars. They are C compiled to WebAssembly, and all share one heap, so one that crashes or has to be stopped
// may leave that heap in any state. The whole runtime is then dropped, and the next file gets a new one.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { createContext, Script } from "node:vm";
import { brotliDecompressSync } from "node:zlib";
import { oneThreadAtATime } from "@neurospec/base/workers";
import type { Node, Parser, Tree } from "web-tree-sitter";
import type { Grammar, Language } from "../languages/language.js";
import { memoized } from "../sorted.js";

/** Error recovery on hostile input can take minutes. Real files of the largest size take about a second. */
const PARSE_DEADLINE_MS = 10_000;

/** Only the pages that are written take memory, and glibc always gives a block of this size back to the system. */
const UNPACKING_BYTES = 1 << 25;

const OPTIMISING_FLAGS = ["wasm-tier-up", "wasm-dynamic-tiering", "wasm-lazy-compilation"];

/** A script's timeout is the one thing that can stop a loop in WebAssembly without ending the thread. */
const CALL = new Script("work()");
const callContext = createContext({ work: undefined });

/** Node's types leave this global out. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

let parserFor = newRuntime();

/**
 * Parses `text` and gives its root to `read`. The tree is freed afterwards. Gives `undefined` when the language has
 * no grammar, or that crashes or misses the deadline.
 */
export async function parse<Result>(
  language: Pick<Language, "grammar" | "repair">,
  text: string,
  read: (root: Node) => Result,
  deadlineMs: number = PARSE_DEADLINE_MS,
): Promise<Result | undefined> {
  if (!language.grammar) return undefined;
  const runtime = parserFor;
  const parser = await runtime(language.grammar);
  // Another file may have broken the runtime during the wait.
  if (runtime !== parserFor) return parse(language, text, read, deadlineMs);

  let tree: Tree;
  try {
    callContext.work = () => bestTree(parser, text, language.repair);
    tree = CALL.runInContext(callContext, { timeout: deadlineMs });
  } catch {
    parserFor = newRuntime();
    return undefined;
  } finally {
    callContext.work = undefined;
  }
  try {
    return read(tree.rootNode);
  } catch (error) {
    // A fault in the heap, or a tree so deep that the stack overflowed, perhaps in the middle of a call into it.
    const isCrash = error instanceof Error && (error.name === "RuntimeError" || /call stack/.test(error.message));
    if (!isCrash) throw error;
    parserFor = newRuntime();
    return undefined;
  } finally {
    if (runtime === parserFor) tree.delete();
  }
}

/** The tree of the text, or that of the repaired text if less of it is broken. */
function bestTree(parser: Parser, text: string, repair: Language["repair"]): Tree {
  const treeOf = (source: string) => {
    const tree = parser.parse(source);
    if (!tree) throw new Error("The parser gave no tree.");
    return tree;
  };
  const first = treeOf(text);
  const repaired = first.rootNode.hasError ? repair?.(text) : undefined;
  if (repaired === undefined || repaired === text) return first;
  const second = treeOf(repaired);
  const [better, worse] = brokenLength(second) <= brokenLength(first) ? [second, first] : [first, second];
  worse.delete();
  return better;
}

function brokenLength({ rootNode }: Tree): number {
  if (!rootNode.hasError) return 0;
  return rootNode.children.reduce((sum, child) => sum + (child.hasError ? child.endIndex - child.startIndex : 0), 0);
}

/** What parses one text of a language. */
export function dialectOf(
  { grammar, grammarFor, repair }: Language,
  text: string,
): Pick<Language, "grammar" | "repair"> {
  return { grammar: grammarFor?.(text) ?? grammar, repair };
}

/** Gives each grammar's parser, all on one new heap. Nothing is loaded before its first use. */
function newRuntime(): (grammar: Grammar) => Promise<Parser> {
  let loaded: ReturnType<typeof loadTreeSitter> | undefined;
  const runtime: (grammar: Grammar) => Promise<Parser> = memoized(async ({ name }: Grammar) => {
    loaded ??= loadTreeSitter(() => runtime === parserFor);
    const treeSitter = await loaded;
    const packed = await readFile(new URL(`../grammars/${name}.wasm.br`, import.meta.url));
    const wasm = brotliDecompressSync(packed, { chunkSize: UNPACKING_BYTES });
    const language = treeSitter.Language.loadSync(compileUnoptimised(wasm));
    return new treeSitter.Parser().setLanguage(language);
  });
  return runtime;
}

/**
 * A grammar's code is mostly its lexer, one huge function. Optimising that takes V8 up to seconds and gigabytes, and
 * parsing gains little. V8 has no such option for one module, so its flags, which all threads share, are changed for
 * just as long as this one compiles.
 */
function compileUnoptimised(wasm: Uint8Array): object {
  return oneThreadAtATime(() => {
    for (const flag of OPTIMISING_FLAGS) setFlagsFromString(`--no-${flag}`);
    try {
      return new WebAssembly.Module(wasm);
    } finally {
      for (const flag of OPTIMISING_FLAGS.toReversed()) setFlagsFromString(`--${flag}`);
    }
  });
}

// The module keeps its heap for good, so a new heap needs a new copy of it. Only `require` can forget a module.
async function loadTreeSitter(isSound: () => boolean): Promise<typeof import("web-tree-sitter")> {
  const require = createRequire(import.meta.url);
  const treeSitter = withGuardedFinalizers(
    isSound,
    () => require("web-tree-sitter") as typeof import("web-tree-sitter"),
  );
  delete require.cache[require.resolve("web-tree-sitter")];
  const binding = {};
  await treeSitter.Parser.init(binding);
  shortenHeapAccess(binding as HeapAccess);
  return treeSitter;
}

/** A part of what Emscripten adds to the object that it is given. */
interface HeapAccess {
  HEAP32: Int32Array;
  getValue(address: number, type?: string): number;
  setValue(address: number, value: number, type?: string): void;
}

/** Each look at a node passes a dozen integers through these two, which begin by parsing the name of the type. */
function shortenHeapAccess(binding: HeapAccess): void {
  const { getValue, setValue } = binding;
  binding.getValue = (address, type) =>
    type === "i32" ? (binding.HEAP32[address >> 2] ?? 0) : getValue(address, type);
  binding.setValue = (address, value, type) => {
    if (type === "i32") binding.HEAP32[address >> 2] = value;
    else setValue(address, value, type);
  };
}

/** The module frees its objects when they are collected. In a broken heap that throws, where nothing can catch it. */
function withGuardedFinalizers<Result>(isSound: () => boolean, load: () => Result): Result {
  const Registry = FinalizationRegistry;
  globalThis.FinalizationRegistry = class<Held> extends Registry<Held> {
    constructor(free: (held: Held) => void) {
      super((held) => isSound() && free(held));
    }
  };
  try {
    return load();
  } finally {
    globalThis.FinalizationRegistry = Registry;
  }
}
