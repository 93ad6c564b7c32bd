// Variables, functions, fields and typedefs, which all are a type followed by declarators.
import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, type Name } from "../model/model.js";
import { traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { type Declarator, declareLocal, readCallable, readDeclarator, typeOf } from "./declarators.js";
import { homeScope, privateReach, splitQualified, templateParameters, withinQualifier } from "./scopes.js";

const MACRO_NAME = /^[A-Z][A-Z\d_]+$/;

export const readDeclaration: Reader = (node, builder) => {
  if (isMacroBlock(builder, node)) return readMacroBlock(builder, node);
  const type = typeOf(builder, node);
  const { kind, owner } = homeScope(builder);
  const declarators = node.all("declarator").filter((each) => each.type !== "gnu_asm_expression");
  // The members of a nameless struct or union belong to the type around it.
  const isNameless = declarators.length === 0 && !node.get("type")?.get("name") && type?.kind === "instance";
  if (isNameless && kind === "type" && type && owner) owner.bases = [...(owner.bases ?? []), type];
  for (const written of declarators) {
    const declarator = readDeclarator(builder, written, type);
    const isLocal = (kind === "block" || kind === "function") && !hasStorage(node, "extern");
    if (node.type === "type_definition") readTypedef(builder, node, declarator);
    else if (isLocal && isLocalVariable(builder, node, declarator)) readLocal(builder, node, declarator);
    else readShared(builder, node, declarator);
  }
  builder.readAll([
    ...node.all("default_value"),
    ...node.items.filter((each) => /bitfield|attribute|type_qualifier/.test(each.type)),
  ]);
};

function hasStorage(node: Node, keyword: string): boolean {
  return node.items.some(({ type, text }) => type === "storage_class_specifier" && text === keyword);
}

/** The grammar takes `Cart cart(items);` for a prototype, which hardly any C++ function holds. */
function isLocalVariable(builder: Builder, node: Node, { signature }: Declarator): boolean {
  if (!signature) return true;
  const values = signature.get("parameters")?.items ?? [];
  const isCall = values.length > 0 && values.every((each) => each.get("type")?.type !== "primitive_type");
  return isCall && node.type === "declaration" && !builder.path.endsWith(".c");
}

function readLocal(builder: Builder, node: Node, declarator: Declarator): void {
  for (const each of declarator.signature?.get("parameters")?.items ?? []) readMistakenValue(builder, each);
  declareLocal(builder, node, declarator, builder.read(declarator.value ?? node.get("value"), declarator.type));
}

/** Reads the names of an argument that was parsed as a parameter. */
function readMistakenValue(builder: Builder, node: Node): void {
  if (/declarat|parameter_list/.test(node.type)) for (const each of node.items) readMistakenValue(builder, each);
  else builder.read(node);
}

function readTypedef(builder: Builder, node: Node, { name, type, signature }: Declarator): void {
  // `typedef struct cart cart` is the struct again.
  const isTag = node.get("type")?.get("name")?.text === name?.text && name?.parent === node;
  const callable = signature && builder.define(signature, undefined, "function", { type });
  const meant = callable ? readCallable(builder, signature, callable, signature) : type;
  const isGlobal = builder.scope.namespace !== undefined;
  builder.define(node, name, "type", {
    type: isTag ? undefined : meant,
    traits: traits({ definition: isGlobal && !isTag }),
  });
}

/** A function, a field or a global variable. */
function readShared(builder: Builder, node: Node, { name: written, type, signature, value }: Declarator): void {
  const home = homeScope(builder);
  const isElsewhere = node.parent?.type === "friend_declaration" || home.kind === "block" || home.kind === "function";
  const scope = isElsewhere ? closestScope(home, "module") : home;
  const { name, qualifier } = splitQualified(builder, written);
  const word = readOwnName(builder, name, qualifier, signature && !node.get("type"));
  const isStatic = hasStorage(node, "static");
  const isDefinition = signature ? node.get("body") : !hasStorage(node, "extern") && value;
  const declared: Partial<Declaration> = {
    scope,
    type,
    space: "value",
    reach: isStatic && scope.kind !== "type" ? privateReach(builder) : undefined,
    memberOf: qualifier && { kind: "instance", of: qualifier },
    typeParameters: templateParameters(builder),
    traits: traits({
      final: isStatic || !signature,
      override: signature?.child("virtual_specifier"),
      definition: isDefinition && scope.kind !== "type",
    }),
  };
  const declaration = builder.define(node, word, signature ? "function" : "variable", declared);
  // The qualifier may be a namespace, and then the name is no member but one that is declared there.
  if (word && qualifier?.kind === "name") builder.member(word, { kind: "namespace", name: pathOf(qualifier) });
  withinQualifier(builder, node, qualifier ? [qualifier] : [], () => {
    const conversion = name?.type === "operator_cast" ? name.get("declarator") : undefined;
    if (signature ?? conversion) readCallable(builder, node, declaration, signature ?? conversion);
    else if (value) builder.assign(declaration, builder.read(value, type), node);
  });
}

function pathOf({ receiver, text }: Name): string {
  return receiver?.kind === "name" ? `${pathOf(receiver)}.${text}` : text;
}

/** Gives the word that is declared. A constructor, a destructor and an operator declare none. */
function readOwnName(
  builder: Builder,
  name: Node | undefined,
  qualifier: Expression | undefined,
  lacksType: boolean | undefined,
): Node | undefined {
  const word = name?.type === "destructor_name" ? name.items[0] : (name?.get("name") ?? name);
  builder.readTypes([...(name?.get("arguments")?.items ?? []), ...(name?.all("type") ?? [])]);
  if (!word || !/identifier$|^primitive_type$/.test(word.type)) return undefined;
  const own = qualifier?.kind === "name" ? qualifier : undefined;
  if (!lacksType || word.text !== (own?.text ?? homeScope(builder).owner?.name)) return word;
  builder.name(word, own?.form ?? "bare", { receiver: own?.receiver, use: "type", space: "type" });
  return undefined;
}

/** `TEST_F(CartTest, Totals) { ... }` has the shape of a function without a type. */
function isMacroBlock(builder: Builder, node: Node): boolean {
  const name = node.get("declarator")?.get("declarator");
  const { kind, owner } = homeScope(builder);
  if (node.get("type") || name?.type !== "identifier" || name.text === owner?.name) return false;
  return MACRO_NAME.test(name.text) || kind === "block" || kind === "function";
}

/** Such a macro often makes its block a method of a class that it is given. */
function readMacroBlock(builder: Builder, node: Node): void {
  const [macro, list] = [node.get("declarator")?.get("declarator"), node.get("declarator")?.get("parameters")];
  if (macro) builder.bare(macro, { use: "call" });
  const values = list?.items ?? [];
  const isTest = /^(?:TYPED_)?TEST(?:_[FP])?$/.test(macro?.text ?? "");
  const titles = isTest ? values.slice(macro?.text === "TEST" ? 0 : 1) : [];
  for (const title of titles) builder.name(title, "label");
  const first = builder.model.names.length;
  for (const value of values) if (!titles.includes(value)) readMistakenValue(builder, value);
  const fixtures = homeScope(builder).namespace === undefined ? [] : builder.model.names.slice(first);
  const block = builder.define(node, undefined, "function");
  withinQualifier(builder, node, fixtures, () => readCallable(builder, node, block, undefined));
}

/** `[total = 0](int n) { ... }`. */
export const readLambda: Reader = (node, builder, expected) =>
  builder.within("block", node, () => {
    for (const capture of node.get("captures")?.items ?? []) {
      const name = capture.type === "lambda_capture_initializer" ? capture.get("left") : undefined;
      if (name) variable(builder, name, node, { visibleFrom: capture.end }, builder.read(capture.get("right")));
      else builder.read(capture);
    }
    builder.read(node.get("template_parameters"));
    return readCallable(builder, node, builder.define(node, undefined, "function"), node.get("declarator"), expected);
  });
