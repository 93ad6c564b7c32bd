// Calls and their lambdas. What a lambda is called on, and what its `it` is, follows from the function that takes it.
import type { Builder, Reader } from "../model/builder.js";
import { type Argument, functionType, givingType, readLabelledCall, supply, unticked } from "../model/implicit.js";
import { type Expression, type Name, NULL, UNKNOWN } from "../model/model.js";
import { builtin, words } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** The functions of the standard library that hand a value to their lambda, as its receiver or as `it`. */
const AS_RECEIVER = words("apply run with");
const AS_PARAMETER = words("also let use takeIf takeUnless");
/** What they and their like give back. */
const GIVE_SUBJECT = words("apply also takeIf takeUnless");
const GIVE_RESULT = words(
  "run with let use remember rememberSaveable runBlocking withContext coroutineScope synchronized",
);
/** Those of common libraries that give a value of their type argument, at once or as a delegate. */
const GIVE_TYPE = words("hiltViewModel koinInject koinViewModel mock mockk spyk enumValueOf decodeFromString");
const DELEGATE_TO_TYPE = words("viewModels activityViewModels navArgs inject");
/** Others whose lambda is never called on a value of the project's. */
const WITHOUT_RECEIVER = words(`lazy launch async runTest repeat require check assertFailsWith runCatching forEach
  forEachIndexed onEach map mapNotNull flatMap filter any all none find first firstOrNull collect update withLock flow`);

/** `name`, `receiver.name` or `::name`. A call may mean a function, a class or a variable, and so has no space. */
export function readName(builder: Builder, node: Node, space: string | undefined): Expression {
  const word = node.type === "identifier" ? node : node.items.at(-1);
  if (!word) return UNKNOWN;
  const isReference = node.child("::") !== undefined;
  const more = {
    space: isReference || builder.text[word.end] === "<" ? undefined : space,
    isAssigned: node.field === "left" && node.parent?.type === "assignment",
  };
  const before = word === node || node.items.length < 2 ? undefined : node.items[0];
  if (!before) return builder.bare(unticked(word), more);
  const receiver = builder.read(before);
  if (word.text === "class") {
    builder.name(word, "label");
    return builtin("KClass", receiver);
  }
  // `Cart::total` names a member of instances, and never one of the companion.
  const isOfType = isReference && receiver.kind === "name" && /^\p{Lu}/u.test(receiver.text);
  const member = builder.member(unticked(word), isOfType ? { kind: "instance", of: receiver } : receiver, more);
  return isReference ? UNKNOWN : member;
}

/** `parts` hold the type arguments, the arguments and the lambda. `subject` is what stands before the dot. */
export function readCall(builder: Builder, callee: Expression, parts: Node[], subject?: Expression): Expression {
  const part = (type: string) => parts.find((each) => each.type === type);
  const name = callee.kind === "name" ? callee : undefined;
  const values: Expression[] = [];
  const list = ((part("value_arguments") ?? part("parenthesized_expression"))?.items ?? []).map(
    (argument): Argument => {
      const word =
        argument.type !== "value_argument"
          ? undefined
          : argument.child("=") && argument.items.find(({ type }) => type === "identifier");
      const read = (expected: Expression) =>
        values[
          values.push(builder.read(argument.type === "value_argument" ? argument.items.at(-1) : argument, expected)) - 1
        ] ?? UNKNOWN;
      return { word: word && unticked(word), read };
    },
  );
  const lambda = part("annotated_lambda") ?? part("lambda_literal");
  let result: Expression = UNKNOWN;
  if (lambda) {
    const read = (own: Expression) => {
      const usual = name && lambdaType(builder, lambda, name, name.text === "with" ? values[0] : subject);
      const value = builder.read(lambda, name && usual ? { kind: "standard", name, usual, own } : own);
      result = { kind: "call", callee: value, arguments: [] };
      return value;
    };
    list.push({ isTrailing: true, read });
  }
  const typeArguments = part("type_arguments");
  const own = readLabelledCall(builder, callee, list, typeArguments && builder.readTypes(typeArguments.items));
  const asked = givingType(own, GIVE_TYPE) ?? givingType(own, DELEGATE_TO_TYPE, (type) => builtin("Lazy", type));
  if (asked || !name || !lambda) return asked ?? own;
  const usual = GIVE_SUBJECT.includes(name.text)
    ? subject
    : GIVE_RESULT.includes(name.text)
      ? result
      : name.text === "lazy" && builtin("Lazy", result);
  return usual ? { kind: "standard", name, usual, own } : own;
}

/** The type of the lambda that a well-known function takes. */
function lambdaType(
  builder: Builder,
  node: Node,
  { text, form }: Name,
  subject: Expression | undefined,
): Expression | undefined {
  if (AS_RECEIVER.includes(text)) return functionType(builder, node, [], { receiver: subject });
  if (AS_PARAMETER.includes(text)) return functionType(builder, node, [subject ?? UNKNOWN], {});
  // A capital shows a composable function or an interface.
  const isPlain = GIVE_RESULT.includes(text) || (form === "bare" && /^\p{Lu}/u.test(text));
  return isPlain ? functionType(builder, node, [], {}) : undefined;
}

export const readCallNode: Reader = (node, builder) => {
  const [first = node, ...rest] = node.items;
  // The grammar takes the lambda after `f(1)` for a second call.
  const isSplit =
    first.type === "call_expression" && !first.child("annotated_lambda") && !node.child("value_arguments");
  const [head = node, ...parts] = isSplit ? [...first.items, ...rest] : node.items;
  return callOf(builder, head, parts);
};

/** The grammar also takes `!f()` for a call of `!f`, and `a + f<T>()` for one of `a + f`. */
export function callOf(builder: Builder, head: Node, parts: Node[]): Expression {
  const isPrefixed = head.type === "unary_expression" && !head.children[0]?.isNamed;
  const last = isPrefixed || head.type === "binary_expression" ? head.items.at(-1) : undefined;
  if (last) {
    builder.readRest(head, last);
    const value = callOf(builder, last, parts);
    return isPrefixed ? value : UNKNOWN;
  }
  const isNamed = head.type === "identifier" || head.type === "navigation_expression";
  const callee = isNamed ? readName(builder, head, undefined) : builder.read(head);
  return readCall(builder, callee, parts, callee.kind === "name" ? callee.receiver : undefined);
}

/** `a to b`. */
export const readInfix: Reader = (node, builder) => {
  const [left, word, right] = node.items;
  const callee = builder.member(word && unticked(word), builder.read(left), { space: "method" });
  return readLabelledCall(builder, callee, [{ read: (expected) => builder.read(right, expected) }]);
};

/** The receiver of the lambda in `node`, which has the type `expected`. */
export function lambdaReceiver(node: Node, expected: Expression | undefined): Expression {
  if (!expected) return node.parent?.type === "property_declaration" ? NULL : UNKNOWN;
  const own: Expression = { kind: "receiver", of: expected };
  const callee = expected.kind === "parameter" ? expected.of : undefined;
  const isPlain =
    callee?.kind === "name" && WITHOUT_RECEIVER.includes(callee.text) && node.parent?.type === "annotated_lambda";
  // `runCatching` is called on a receiver too, if one is written.
  return isPlain && !(callee.text === "runCatching" && callee.receiver)
    ? { kind: "standard", name: callee, usual: NULL, own }
    : own;
}

/** `it` belongs to a lambda without parameters, unless that is known to be given none. */
export function supplyIt(builder: Builder, node: Node, expected: Expression | undefined): void {
  if (
    expected?.kind === "standard" &&
    !AS_PARAMETER.includes(expected.name.text) &&
    !/^\p{Lu}/u.test(expected.name.text)
  )
    return;
  supply(builder, node, "it", {
    space: "value",
    type: expected ? { kind: "parameter", of: expected, index: 0 } : UNKNOWN,
  });
}
