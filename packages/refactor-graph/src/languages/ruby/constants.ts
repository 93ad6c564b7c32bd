// Classes, modules and constants. Each class is also a namespace, which any file can reopen, so a constant is found
// wherever it is declared, whether `require` or an autoloader loads it.
import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, type Scope, scopesFrom, UNKNOWN } from "../model/model.js";
import { traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { frameOf, setFrame } from "./frames.js";
import { isLibraryNamespace } from "./library.js";

/** Rails finds these by names that it derives: tables, routes, views, associations. */
const NAMED_BY_CONVENTION = /(?:^|\/)(?:app\/(?:models|controllers|helpers|mailers|jobs)|db\/migrate)\/(?!concerns\/)/;

const lookUpScopes = new WeakMap<Scope, Scope>();

/** Ruby tries the modules around a constant, then the ancestors of the innermost one, and then the top level. */
export function constantScope({ scope, model: { root } }: Builder): Scope {
  const nesting = [...scopesFrom(scope)].filter(({ kind }) => kind === "module");
  const [innermost] = nesting;
  if (!innermost?.owner) return root;
  const known = lookUpScopes.get(innermost);
  if (known) return known;
  const of: Expression = { kind: "declared", declaration: innermost.owner };
  const ancestors: Scope = { ...root, kind: "block", parent: root, namespace: undefined, declarations: undefined };
  ancestors.wildcards = [{ of, serves: "scope" }];
  const chain = nesting.reduceRight((parent, each) => ({ ...each, parent }), ancestors);
  lookUpScopes.set(innermost, chain);
  return chain;
}

/** `A` or `A::B`. The name of a mixin is not sought among the ancestors, which depend on it. */
export function readConstant(builder: Builder, node: Node, isAncestor = false): Expression {
  const scope = isAncestor ? closestScope(builder.scope, "module") : constantScope(builder);
  if (node.type === "constant") return builder.bare(node, { space: "constant", scope });
  if (node.type !== "scope_resolution") return builder.read(node);
  const outer = node.get("scope");
  const receiver: Expression = outer ? readConstant(builder, outer, isAncestor) : { kind: "namespace", name: "" };
  // After `self::` or `value::`, it may be the constant of any subclass.
  const isFixed = !outer || /^(?:constant|scope_resolution)$/.test(outer.type);
  return builder.member(node.get("name"), isFixed ? receiver : UNKNOWN, { space: "constant", scope });
}

export function readAncestor(builder: Builder, node: Node): Expression {
  const of = readConstant(builder, node, node.parent?.type !== "superclass");
  if (of.kind === "name") of.use = "implementation";
  return { kind: "instance", of };
}

/** Declares `Name` or `Outer::Name`. */
export function declareConstant(
  builder: Builder,
  written: Node,
  kind: "type" | "variable",
  more: Partial<Declaration> = {},
): Declaration {
  const word = written.get("name") ?? written;
  const around = closestScope(builder.scope, "module");
  const outer = written.get("scope");
  if (outer) readConstant(builder, outer, true);
  const parts = word === written ? undefined : outerParts(around.namespace ?? "", written.text);
  const scope = parts ? { ...around, parent: around, declarations: undefined, namespace: parts.join(".") } : around;
  const fullName = scope.namespace ? `${scope.namespace}.${word.text}` : word.text;
  const isByConvention = kind === "type" && NAMED_BY_CONVENTION.test(builder.path) && isFileOf(builder.path, word.text);
  const obstacle = isLibraryNamespace(fullName)
    ? "it reopens a library's module or class"
    : isByConvention
      ? "Rails may derive other names from this one"
      : undefined;
  const namespace = kind === "type" ? fullName : undefined;
  const doubt = obstacle ? { isDoubtful: true, obstacle } : {};
  return builder.declare(word, kind, { scope, space: "constant", namespace, ...more }, { scope, ...doubt });
}

/** The namespace of `A::B::Name`. `A` is one of the modules around it if it has the name of one, or else inside them. */
function outerParts(around: string, path: string): string[] {
  const parts = path.split("::").slice(0, -1);
  if (parts[0] === "") return parts.slice(1);
  const nesting = around ? around.split(".") : [];
  const repeated = nesting.lastIndexOf(parts[0] ?? "");
  return [...(repeated < 0 ? nesting : nesting.slice(0, repeated)), ...parts];
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

export function isFileOf(path: string, constant: string): boolean {
  return new RegExp(`(?:^|/)(?:\\d+_)?${snakeCase(constant)}\\.rb$`).test(path);
}

/** Runs `work` as the body of a class or module. Unlike `class`, a block leaves constants and locals to the code around it. */
export function readBody(builder: Builder, node: Node, type: Declaration, work: () => void): void {
  const isBlock = node.type.endsWith("block");
  const members = builder.within("type", node, () => builder.scope, type);
  const readStatements = () =>
    builder.within("block", node, () => {
      const self: Expression = { kind: "declared", declaration: type };
      const [methods, fields] = [
        { scope: members, side: "instance" } as const,
        { scope: members, side: "class" } as const,
      ];
      setFrame(builder, { self, methods, fields, isBlock });
      work();
    });
  if (isBlock) readStatements();
  else {
    builder.within("module", node, () => {
      Object.assign(builder.scope, { namespace: type.namespace, owner: type, declarations: new Map() });
      readStatements();
    });
  }
}

export const readType: Reader = (node, builder) => {
  const written = node.get("name");
  if (!written) return builder.readRest(node);
  const superclass = node.get("superclass")?.items[0];
  const bases = superclass ? [readAncestor(builder, superclass)] : [];
  const type = declareConstant(builder, written, "type", {
    bases,
    classBases: [],
    traits: traits({ mixin: node.type === "module" }),
  });
  readBody(builder, node, type, () => builder.readRest(node, written, node.get("superclass")));
};

/** `include`, `prepend` and `extend` in the body of a type. */
export function readMixins(builder: Builder, verb: string, mixins: Node[]): void {
  const { scope, side } = frameOf(builder).methods;
  const type = scope.owner;
  if (!type) return;
  const values = mixins.map(
    (each): Expression => (each.type === "self" ? { kind: "self", of: type } : readAncestor(builder, each)),
  );
  // At the top level it goes into `Object`, whose constants need no prefix.
  if (verb === "include" && builder.scope.parent === builder.model.root && builder.scope.kind === "block") {
    const modules = values.flatMap((each) =>
      each.kind === "instance" ? { of: each.of, serves: "scope" as const } : [],
    );
    builder.model.root.wildcards = [...(builder.model.root.wildcards ?? []), ...modules];
  }
  // The module that is mixed in last is asked first.
  if (verb === "extend" || side === "class") type.classBases = [...values, ...(type.classBases ?? [])];
  else type.bases = [...values, ...(type.bases ?? [])];
}
