// What Vue, Svelte and Angular share. `elements` finds the tags of a template, `component` declares what a tag stands for,
// and `calls` finds a library's calls in a script. This file adds a template's code to the model. Each piece is parsed by
// itself and read by JavaScript's own readers, so a piece that does not parse costs only its own words.
import { withSyntaxTree } from "@neurospec/core-index/syntax";
import { readPattern } from "../../languages/javascript/declarations.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { isSound } from "../../languages/model/excerpts.js";
import {
  declaredIn,
  type Expression,
  type Name,
  type Scope,
  scopesFrom,
  UNKNOWN,
} from "../../languages/model/model.js";
import { Node } from "../../languages/model/syntax-tree.js";
import type { Range } from "./elements.js";

/** The space of the props that a tag sets. */
export const ATTRIBUTE = "attribute";

const TEXT = /^(?:string|template_string|regex|comment)$/;

export class Template {
  readonly builder: Builder;
  /** Those of all its code. */
  readonly nodes: Node[] = [];
  readonly #framework: string;
  readonly #outer: Scope;
  readonly #firstName: number;
  readonly #code: Range[] = [];

  /** It sees what the builder's current scope does. */
  constructor(builder: Builder, framework: string) {
    this.builder = builder;
    this.#framework = framework;
    this.#outer = builder.scope;
    this.#firstName = builder.model.names.length;
  }

  /** Starts a scope for the template's own variables. */
  open({ start, end }: Range): void {
    const { builder } = this;
    builder.scope = { kind: "block", path: builder.path, start, end, parent: builder.scope };
  }

  close(end: number = this.builder.scope.end): void {
    const { scope } = this.builder;
    if (scope === this.#outer || !scope.parent) return;
    scope.end = end;
    this.builder.scope = scope.parent;
  }

  async value(code: Word | undefined, expected?: Expression): Promise<Expression> {
    const program = await this.#parse("(", code, "\n)");
    return this.builder.read(program?.items[0]?.items[0], expected);
  }

  /** Reads an event handler, or a declaration. `keyword` is one that the template leaves out. */
  async statements(code: Word | undefined, keyword = ""): Promise<void> {
    this.builder.readAll((await this.#parse(keyword, code, ""))?.items ?? []);
  }

  /** Declares the variables in a list of patterns, which get these values in turn. */
  async declare(patterns: Word | undefined, values: Expression[] = []): Promise<void> {
    const { builder } = this;
    const arrow = (await this.#parse("(", patterns, ")=>0"))?.items[0]?.items[0];
    for (const [index, node] of (arrow?.get("parameters")?.items ?? []).entries()) {
      const target = { statement: node, declares: {}, type: builder.readType(node.get("type")) };
      readPattern(builder, node.get("pattern"), values[index] ?? UNKNOWN, target);
      builder.read(node.get("value"));
    }
  }

  /** Marks code that is not read, so that its words stay unverified. */
  skip({ start, text }: Word, obstacle = "in a template's code that could not be parsed"): void {
    this.#code.push({ start, end: start + text.length });
    this.builder.opaque(start, start + text.length, obstacle);
  }

  /**
   * Makes text of all in a range that is neither its own code nor in `scripts`. Gives the template's names, and those that
   * it does not declare itself.
   */
  finish({ start, end }: Range, scripts: Range[] = []): { names: Name[]; free: Name[] } {
    const { model } = this.builder;
    this.builder.scope = this.#outer;
    let from = start;
    for (const code of [...this.#code.concat(scripts).sort((a, b) => a.start - b.start), { start: end, end }]) {
      if (from < code.start) model.spans.push({ start: from, end: code.start, kind: "comment" });
      from = Math.max(from, code.end);
    }
    const names = model.names.slice(this.#firstName);
    for (const name of names) Object.assign(name, { isInTemplate: true, framework: this.#framework });
    return { names, free: names.filter((name) => name.form === "bare" && !name.registry && !this.#declares(name)) };
  }

  #declares(name: Name): boolean {
    for (const scope of scopesFrom(name.scope)) {
      if (scope === this.#outer) break;
      if (scope.kind !== "type" && declaredIn(scope, name).length > 0) return true;
    }
    return false;
  }

  async #parse(before: string, code: Word | undefined, after: string): Promise<Node | undefined> {
    if (!code?.text.trim()) return undefined;
    const { text, model } = this.builder;
    const nodes = await withSyntaxTree("template.ts", before + code.text + after, (root) =>
      Node.copy(root, text, code.start - before.length),
    );
    if (!nodes || !isSound(nodes[0])) return void this.skip(code);
    this.#code.push({ start: code.start, end: code.start + code.text.length });
    for (const node of nodes) {
      this.nodes.push(node);
      if (node.isNamed && TEXT.test(node.type)) model.spans.push({ start: node.start, end: node.end, kind: "string" });
    }
    return nodes[0];
  }
}

/** Reads a word that is an attribute and a variable at once, as in `<Card {title} />`. A rename of either writes both out. */
export function readShorthand(
  builder: Builder,
  word: Word,
  props: Expression | undefined,
  written: { start: number; around: [string, string] },
): void {
  builder.bare(word, { shorthand: { side: "value", ...written } });
  if (props) builder.member(word, props, { space: ATTRIBUTE, shorthand: { side: "key", ...written } });
}

/** For such a word that cannot be written out. */
export const SHORTHAND = { isDoubtful: true, obstacle: "one word names both an attribute and its value" } as const;
