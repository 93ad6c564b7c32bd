// Which reader takes each node of PHP. Expressions stand here, and declarations beside this file.
import type { Builder, Grammar, Reader } from "../model/builder.js";
import { narrow } from "../model/implicit.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import {
  builtin,
  each,
  either,
  elementOf,
  label,
  literal,
  nothing,
  passThrough,
  returns,
  words,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readCallable, readClass, readConstants, readProperties, readTraits } from "./declarations.js";
import { readClassName, readName, readProgram, readTypeName, readUse } from "./names.js";
import { bind, captured, readAssignment, readForeach, readVariable, wordOf } from "./variables.js";

/** The functions that take a function's name as a string, each with the position of that argument. */
const CALLBACK_AT = new Map(
  [
    "array_map call_user_func call_user_func_array register_shutdown_function set_error_handler set_exception_handler spl_autoload_register",
    "array_filter array_reduce array_walk array_walk_recursive usort uasort uksort preg_replace_callback",
  ].flatMap((names, index) => words(names).map((name) => [name, index] as const)),
);

/** The name in a string that holds nothing else. */
function quotedName(node: Node | undefined): Node | undefined {
  return /string$/.test(node?.type ?? "") && /^.\w+.$/.test(node?.text ?? "") ? node?.items[0] : undefined;
}

/** What stands before `::`, or after `new` or `instanceof`: a class's name, or a value. */
function readOwner(builder: Builder, node: Node | undefined): Expression {
  const isName = node && /^(?:name|qualified_name|relative_name|relative_scope)$/.test(node.type);
  return isName ? readClassName(builder, node) : builder.read(node);
}

function readCall(builder: Builder, callee: Expression, list: Node | undefined): Expression {
  const values = (list?.items ?? []).map((argument) => {
    const name = argument.get("name");
    if (name) builder.name(name, "argument", { receiver: callee });
    return builder.read(argument.items.at(-1));
  });
  const result = builder.call(callee, values);
  // A container makes an instance of the class that it is asked for.
  const isMade =
    callee.kind === "name" &&
    /^(?:app|resolve|make)$/.test(callee.text) &&
    /^\([\w\\]+::class\)$/.test(list?.text ?? "");
  return isMade ? { kind: "instance", of: values[0] ?? UNKNOWN } : result;
}

/** `$a->b`, `$a->b()`, `A::$b` and `A::b()`. */
const readAccess: Reader = (node, builder) => {
  const [scope, name, list] = [node.get("scope"), node.get("name"), node.get("arguments")];
  const receiver = scope ? readOwner(builder, scope) : builder.read(node.get("object"));
  const isStaticProperty = node.type === "scoped_property_access_expression" && name?.type === "variable_name";
  const word = isStaticProperty ? wordOf(name) : name?.type === "name" ? name : quotedName(name);
  if (!word) builder.read(name);
  // A mock is told of a method by its name: `->expects(…)->method('total')->willReturn(1)`.
  const isMock = word?.text === "method" && /^\s*->(?:will|with)/.test(builder.text.slice(node.end, node.end + 80));
  if (isMock) builder.member(quotedName(list?.items[0]?.items[0]), UNKNOWN, { space: "method", isQuoted: true });
  // Through `__get`, a property may stand for the method of its name.
  const member = builder.member(
    word,
    receiver,
    list ? { space: "method" } : { space: "property", fallbackSpace: "method" },
  );
  return list ? readCall(builder, member, list) : member;
};

const readFunctionCall: Reader = (node, builder) => {
  const [target, list] = [node.get("function"), node.get("arguments")];
  const isNamed = target && /^(?:qualified_|relative_)?name$/.test(target.type);
  const callee = isNamed ? readName(builder, target, "function") : builder.read(target);
  if (target && !isNamed) builder.implyCall(target, "__invoke", callee, { space: "method" });
  const called = target?.text.replace("\\", "") ?? "";
  const quoted = (list?.items ?? []).map(({ items }) => quotedName(items[0]));
  const [first] = quoted;
  if (called === "define" && first)
    builder.declare(first, "variable", { space: "constant", scope: builder.model.root });
  if (first && /^(?:defined|function_exists)$/.test(called))
    readName(builder, first, called === "defined" ? "constant" : "function", { isQuoted: true }, []);
  const callback = quoted[CALLBACK_AT.get(called) ?? -1];
  if (callback) readName(builder, callback, "function", { isQuoted: true }, []);
  for (const word of called === "compact" ? quoted : [])
    if (word) readVariable(builder, word, { isDoubtful: true, obstacle: "compact makes a key of its name" });
  return readCall(builder, callee, list);
};

/** PHPUnit's attributes name what a test takes its data from, follows or covers. */
const readAttribute: Reader = (node, builder) => {
  const [attribute, list] = [node.items[0], node.get("parameters")];
  const call = readCall(builder, readOwner(builder, attribute), list);
  const [first, second] = (list?.items ?? []).map(({ items }) => quotedName(items[0]));
  const [owner = UNKNOWN] = call.kind === "call" ? call.arguments : [];
  const method = { space: "method", isQuoted: true };
  const name = attribute?.text.split("\\").at(-1) ?? "";
  if (/^(?:DataProvider|Depends)$/.test(name)) builder.member(first, builder.self(), method);
  else if (/^(?:(?:DataProvider|Depends)External|(?:Covers|Uses)Method)$/.test(name))
    builder.member(second, owner, method);
  else if (first && /^(?:Covers|Uses)Function$/.test(name))
    readName(builder, first, "function", { isQuoted: true }, []);
};

const readNew: Reader = (node, builder) => {
  const [type] = node.items;
  if (type?.type === "anonymous_class") return builder.read(type);
  const of = readOwner(builder, type);
  readCall(builder, of, node.child("arguments"));
  if (type && of.kind === "declared") builder.implyCall(type, "__construct", builder.self(), { space: "method" });
  return { kind: "instance", of };
};

/** In the body that a test guards, the variable has the type. After any other test it may have. */
function narrowAfter(builder: Builder, test: Node, variable: Expression, type: Expression): void {
  const statement = test.parent?.type === "parenthesized_expression" ? test.parent.parent : undefined;
  const body = /^(?:if_statement|else_if_clause)$/.test(statement?.type ?? "") ? statement?.get("body") : undefined;
  const narrowed: Expression = body ? { kind: "instance", of: type } : UNKNOWN;
  narrow(builder, variable, narrowed, test, test.end, body?.end ?? builder.scope.end);
}

const readArray: Reader = (node, builder) => {
  const values = node.items.map((item) => builder.readAll(item.items).at(-1) ?? UNKNOWN);
  const [first, second, third] = node.items;
  // `[$this, 'total']` and `[Cart::class, 'total']` are callables. With any other first item, the string is unverified.
  const isCallable = !third && /^(?:\$this|[\w\\]+::class|__CLASS__)$/.test(first?.text ?? "");
  const method = isCallable && second?.items.length === 1 ? quotedName(second.items[0]) : undefined;
  builder.member(method, first?.text === "__CLASS__" ? builder.self() : (values[0] ?? UNKNOWN), {
    space: "method",
    isQuoted: true,
  });
  return builtin("array", values.length > 0 && values.length <= 20 ? either(...values) : UNKNOWN);
};

export const grammar: Grammar = {
  strings: /^(?:string|encapsed_string|heredoc|nowdoc|shell_command_expression|text)$/,
  loops: words("for_statement foreach_statement while_statement do_statement"),
  blocks: words("program compound_statement colon_block case_statement default_statement"),
  readers: {
    program: (node, builder) => {
      // The variables of a template are what its caller hands over, and no globals.
      if (!builder.path.endsWith(".blade.php")) return readProgram(node, builder);
      builder.scope.namespace = "";
      builder.within("function", node, () => builder.readRest(node));
    },
    namespace_use_declaration: readUse,
    ...each("class_declaration interface_declaration trait_declaration enum_declaration anonymous_class", readClass),
    ...each("function_definition method_declaration anonymous_function arrow_function", readCallable),
    use_declaration: readTraits,
    property_declaration: readProperties,
    const_declaration: readConstants,
    enum_case: (node, builder) => {
      builder.define(node, node.get("name"), "variable", { space: "constant", type: builder.self() });
      builder.readRest(node, node.get("name"));
    },
    ...each("named_type primitive_type", (node, builder) => readTypeName(builder, node)),
    ...each("optional_type union_type intersection_type disjunctive_normal_form_type type_list", (node, builder) =>
      either(...builder.readAll(node.items)),
    ),
    attribute: readAttribute,
    ...each("name qualified_name relative_name", (node, builder) => readName(builder, node, "constant")),
    variable_name: (node, builder) => readVariable(builder, wordOf(node)),
    dynamic_variable_name: (node, builder) =>
      node.items[0]?.type === "name" ? readVariable(builder, wordOf(node)) : builder.readRest(node),
    ...each("assignment_expression reference_assignment_expression augmented_assignment_expression", readAssignment),
    foreach_statement: readForeach,
    catch_clause: (node, builder) => {
      bind(builder, node.get("name"), builder.read(node.get("type")), node);
      builder.read(node.get("body"));
    },
    global_declaration: (node, builder) => {
      const taken = captured.get(builder.scope);
      if (taken instanceof Set) for (const item of node.items) taken.add(wordOf(item).text);
      builder.readRest(node);
    },
    ...each(
      `member_access_expression nullsafe_member_access_expression scoped_property_access_expression
      member_call_expression nullsafe_member_call_expression scoped_call_expression`,
      readAccess,
    ),
    class_constant_access_expression: (node, builder) => {
      const [scope, name] = node.items;
      const owner = readOwner(builder, scope);
      if (name?.text === "class") return owner;
      return name?.type === "name" ? builder.member(name, owner, { space: "constant" }) : void builder.read(name);
    },
    function_call_expression: readFunctionCall,
    object_creation_expression: readNew,
    array_creation_expression: readArray,
    subscript_expression: (node, builder) => elementOf(builder.readAll(node.items)[0] ?? UNKNOWN, "index"),
    binary_expression: (node, builder) => {
      const [left, right] = [builder.read(node.get("left")), node.get("right")];
      const other = node.child("instanceof") ? readOwner(builder, right) : builder.read(right);
      if (node.child("instanceof")) narrowAfter(builder, node, left, other);
      return node.child("??") ? either(left, other) : UNKNOWN;
    },
    conditional_expression: (node, builder) => either(...builder.readAll(node.items).slice(-2)),
    ...each("parenthesized_expression clone_expression", passThrough),
    return_statement: returns,
    yield_expression: (node, builder) => {
      builder.returns(UNKNOWN);
      builder.readRest(node);
    },
    ...each("goto_statement named_label_statement", (node, builder) => label(node.items[0] ?? node, builder)),
    ...each("string encapsed_string integer float", literal("scalar")),
    null: nothing,
  },
};
