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

  /** A string that is a command if `evidence` is found. Gives its signature. */
  #readIf(evidence: Name, word: Word): Expression {
    const receiver = ifDeclared(evidence, this.#provided(word.text, SIGNATURE), UNKNOWN);
    const obstacle = "a string that may reach invoke";
    this.#builder.member(word, receiver, { onlyFor: COMMAND, space: COMMAND, isQuoted: true, obstacle });
    return receiver;
  }

  readConstant(string: Node): void {
    const [word, holder] = [contentOf(string), holderOf(string)];
    if (!word || !holder || !/^[a-z]\w*$/.test(word.text)) return;
    // Most keys in lower case that hold one plain word are data.
    if (!word.text.includes("_") && !/^[A-Z]/.test(holder.text) && holder.text !== word.text) return;
    this.#readIf(this.#provided(holder.text, INVOKED), word);
    provide(this.#builder, holder, CONSTANT, this.#provided(word.text, SIGNATURE));
  }

  readCall(call: Node): void {
    const written = call.get("function");
    // The grammar takes `await invoke<T>()` for a call of `await invoke`.
    const callee = written?.type === "await_expression" ? written.items[0] : written;
    const [first, second] = call.get("arguments")?.items ?? [];
    const [called, word] = [lastWord(callee), contentOf(first)];
    if (!callee || !called || !first) return;
    const text = callee.end - callee.start > 60 ? "" : callee.text;
    const isInvoke = INVOKE.test(text) || (this.#importsApi && /^\w*invoke\w*$/i.test(text));
    const wrapper = this.#provided(called.text, WRAPPER);
    if (!isInvoke && word && /^[a-z]\w*_\w+$/.test(word.text))
      this.#readKeys(second, this.#readIf(wrapper, word), false);
    else if (isInvoke && word) this.#readLiteral(word, second);
    else if (isInvoke || /invoke/i.test(called.text)) this.#readIndirect(call, first, second);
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

  /** The command is a constant, or the first parameter of the function around the call. */
  #readIndirect(call: Node, first: Node, values: Node | undefined): void {
    const [word, around] = [lastWord(first), call.closest(...FUNCTION)];
    if (!word) return;
    const parameter = around?.get("parameters")?.items[0];
    const wrapper = (parameter?.get("pattern") ?? parameter)?.text === first.text ? around : undefined;
    const name = wrapper?.get("name") ?? holderOf(wrapper);
    if (name) provide(this.#builder, name, WRAPPER, UNKNOWN);
    if (wrapper) return;
    provide(this.#builder, word, INVOKED, UNKNOWN);
    this.#readKeys(values, this.#provided(word.text, CONSTANT), false);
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
