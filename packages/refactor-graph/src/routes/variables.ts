// Which assignments of a file can reach each use of a variable.
import type { Node } from "../languages/model/syntax-tree.js";
import type { Definition, Name, Sketch, Term } from "./terms.js";

const BLOCK = /block$|body|^(?:compound_statement|statement_list|then|else)$|_case$|^(?:if|for\w*)_statement$/;

interface Assignment {
  /** Of its name. */
  offset: number;
  value: Term;
  /** It has happened from here on. */
  from: number;
  block?: { start: number; end: number };
  /** It is seen only in its block. */
  isNew?: boolean;
}

interface Rules {
  declaresVariables?: boolean;
  hasBareMembers?: boolean;
}

const isAround = ({ block }: Assignment, offset: number) => !block || (block.start <= offset && offset < block.end);

/** The last assignment that surely happens before an offset, and those after it that may. */
function reaching(all: Assignment[], offset: number): Term[] {
  const last = all.findLastIndex((each) => isAround(each, offset));
  return all.slice(Math.max(0, last)).map(({ value }) => value);
}

export class Variables {
  readonly #rules: Rules;
  readonly #scopes = new Map<Definition | undefined, Map<string, Assignment[]>>();
  readonly #uses: [Name, Definition | undefined][] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  use(name: Name, within: Definition | undefined): void {
    this.#uses.push([name, within]);
  }

  /** Without `written` it holds from the start, as a definition does. */
  set(
    { name, offset }: Pick<Name, "name" | "offset">,
    value: Term,
    within: Definition | undefined,
    written?: { node: Node; isNew: boolean },
  ): void {
    const mayBeOuter = written && !written.isNew && this.#rules.declaresVariables;
    const around = mayBeOuter ? this.#around(within) : [];
    const index = around.findIndex((each) => this.#scopes.get(each)?.has(name));
    const owner = index < 0 ? within : around[index];
    const scope = this.#scopes.get(owner) ?? new Map<string, Assignment[]>();
    this.#scopes.set(owner, scope);
    let block = written?.node.parent;
    while (block && !BLOCK.test(block.type)) block = block.parent;
    // The value of `a = a + b` is read before it is stored. A parameter or a loop's variable holds for the body after it.
    const statement = written?.node.parent?.type === "expression_list" ? written.node.parent : written?.node;
    const from = value.kind === "parameter" ? offset : (statement?.parent?.end ?? 0);
    const isOwn = !owner || (block && block.start >= owner.start && block.end < owner.end - 1);
    const assignment = { offset, value, from, block: isOwn ? block : undefined, isNew: written?.isNew };
    scope.set(name, [...(scope.get(name) ?? []), assignment]);
  }

  resolve(bindings: Sketch["bindings"]): void {
    for (const [name, within] of this.#uses) {
      for (const owner of this.#around(within)) {
        const all = this.#scopes.get(owner)?.get(name.name) ?? [];
        const seen = all.filter(
          (each) => (!each.isNew || isAround(each, name.offset)) && (owner !== within || each.from <= name.offset),
        );
        if (seen.length === 0) continue;
        name.values = reaching(seen, name.offset);
        break;
      }
    }
    for (const [owner, scope] of this.#scopes) {
      for (const all of owner?.kind === "function" ? [] : scope.values()) {
        const last = reaching(all, Number.POSITIVE_INFINITY);
        for (const { offset, value, from } of all) bindings.set(offset, from === 0 ? [value] : last);
      }
    }
  }

  /** The scopes in sight, from the inside out. The file's is `undefined`. */
  #around(within: Definition | undefined): (Definition | undefined)[] {
    const found: (Definition | undefined)[] = [];
    for (let each = within; each; each = each.parent) {
      if (each === within || each.kind === "function" || this.#rules.hasBareMembers) found.push(each);
    }
    return [...found, undefined];
  }
}
