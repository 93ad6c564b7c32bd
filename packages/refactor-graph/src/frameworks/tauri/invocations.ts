// The front end's side: `invoke("save_note", { fileName })`, also through a constant, an enum or a wrapper.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { rust } from "../../languages/rust/rust.js";
import { contentOf, doubtful, ifDeclared, nameFinder, provide, unwritten } from "../reading.js";

export const TAURI = "Tauri";
export const COMMAND = "Tauri command";
/** Under a command's name, an object whose members are the command and its arguments, each in the space of its role. */
export const SIGNATURE = "signature of a Tauri command";
export const ARGUMENT = "argument of a Tauri command";
/** The fact that lists the offsets of the commands whose arguments are all written out. */
export const WRITTEN_OUT = "invocations";

const CONSTANT = "constant that may hold a Tauri command";
const INVOKED = "constant that reaches invoke";
const WRAPPER = "function that hands its first argument to invoke";
const INVOKE = /^(?:window\.)?(?:__TAURI\w*__\.)?(?:core\.|tauri\.)?invoke$/;
const FUNCTION = ["function_declaration", "method_definition", "arrow_function", "function_expression"];

const lastWord = (node: Node | undefined) => node?.get("property") ?? (node?.type === "identifier" ? node : undefined);

/** What a variable, a key or a variant is called that is given this value. */
function holderOf(value: Node | undefined): Node | undefined {
  const given = value?.parent?.type === "as_expression" ? value.parent : value;
  return given?.field === "value" ? (given.parent?.get("name") ?? given.parent?.get("key")) : undefined;
}

class Invocations {
  readonly #builder: Builder;
  readonly #nameAt: (word: Word | undefined) => Name | undefined;
  readonly #importsApi: boolean;
  readonly writtenOut: number[] = [];

  constructor(builder: Builder) {
    this.#builder = builder;
    this.#nameAt = nameFinder(builder);
    this.#importsApi = /@tauri-apps\/api|__TAURI/.test(builder.text);
  }

  #provided(text: string, onlyFor: string): Name {
    return unwritten(this.#builder, text, {
      form: "bare",
      onlyFor,
      language: onlyFor === SIGNATURE ? rust.id : undefined,
    });
  }

  /** A string that is a command if `signature` turns out to be that command's. */
  #readIf(word: Word, signature: Expression): void {
    const obstacle = "a string that may reach invoke";
    this.#builder.member(word, signature, { onlyFor: COMMAND, space: COMMAND, isQuoted: true, obstacle });
  }

  readConstant(string: Node): void {
    const [word, holder] = [contentOf(string), holderOf(string)];
    if (!word || !holder || !/^[a-z]\w*$/.test(word.text)) return;
    // Most keys in lower case that hold one plain word are data.
    if (!word.text.includes("_") && !/^[A-Z]/.test(holder.text) && holder.text !== word.text) return;
    this.#readIf(word, this.#provided(holder.text, INVOKED));
    provide(this.#builder, holder, CONSTANT, this.#provided(word.text, SIGNATURE));
  }

  readCall(call: Node): void {
    const written = call.get("function");
    // The grammar takes `await invoke<T>()` for a call of `await invoke`.
    const callee = written?.type === "await_expression" ? written.items[0] : written;
    const [first, ...rest] = call.get("arguments")?.items ?? [];
    const [called, word, constant] = [lastWord(callee), contentOf(first), lastWord(first)];
    if (!callee || !called || !first) return;
    const text = callee.end - callee.start > 60 ? "" : callee.text;
    const isInvoke = INVOKE.test(text) || (this.#importsApi && /^\w*invoke\w*$/i.test(text));
    const ifInvoked = (signature: Name) =>
      isInvoke ? signature : ifDeclared(this.#provided(called.text, WRAPPER), signature, UNKNOWN);
    // A wrapper may take more before the arguments.
    const values = rest.find(({ type }) => type === "object");
    if (word && isInvoke) this.#readLiteral(word, rest[0]);
    else if (word && /^[a-z]\w*_\w+$/.test(word.text)) {
      const signature = ifInvoked(this.#provided(word.text, SIGNATURE));
      this.#readIf(word, signature);
      this.#readKeys(values, signature, false);
    } else if (constant && (isInvoke ? !this.#readWrapper(call, first) : /^[A-Z]/.test(first.text))) {
      const signature = ifInvoked(this.#provided(constant.text, CONSTANT));
      provide(this.#builder, constant, INVOKED, signature);
      this.#readKeys(values, signature, false);
    }
  }

  #readLiteral(word: Word, values: Node | undefined): void {
    // A plugin's command is `plugin:name|command`.
    const skipped = word.text.indexOf("|") + 1;
    const command = { start: word.start + skipped, text: word.text.slice(skipped) };
    const doubt = skipped > 0 && doubtful("a plugin's command of this name");
    this.#builder.bare(command, { onlyFor: COMMAND, use: "call", isQuoted: true, ...doubt });
    if (skipped > 0) return;
    this.#readKeys(values, this.#provided(word.text, SIGNATURE), true);
    const isKey = ({ type, items }: Node) => /^shorthand/.test(type) || items[0]?.type === "property_identifier";
    if (!values || (values.type === "object" && values.items.every(isKey))) this.writtenOut.push(command.start);
  }

  /** Gives whether the command is the first parameter of the function around the call. */
  #readWrapper(call: Node, command: Node): boolean {
    const around = call.closest(...FUNCTION);
    const parameter = around?.get("parameters")?.items[0];
    if ((parameter?.get("pattern") ?? parameter)?.text !== command.text) return false;
    const name = around?.get("name") ?? holderOf(around);
    if (name) provide(this.#builder, name, WRAPPER, UNKNOWN);
    return true;
  }

  /** Where the call may be no invocation, a key stays a member of its literal too. */
  #readKeys(values: Node | undefined, receiver: Expression, isSure: boolean): void {
    for (const entry of values?.type === "object" ? values.items : []) {
      const key = this.#nameAt(entry.get("key") ?? entry);
      if (!key?.declaration) continue;
      const more = {
        form: "member",
        declaration: undefined,
        receiver,
        space: ARGUMENT,
        onlyFor: SIGNATURE,
        language: rust.id,
      } as const;
      if (isSure) Object.assign(key, more, { framework: TAURI });
      else this.#builder.model.names.push({ ...key, ...more });
    }
  }
}

export function readInvocations(nodes: readonly Node[], builder: Builder): void {
  const invocations = new Invocations(builder);
  for (const node of nodes) {
    if (node.type === "call_expression") invocations.readCall(node);
    else if (node.type === "string") invocations.readConstant(node);
  }
  builder.model.facts[WRITTEN_OUT] = invocations.writtenOut;
}
