// Which reader takes each node of Python. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { closestScope, UNKNOWN } from "../model/model.js";
import {
  addTraits,
  builtin,
  each,
  either,
  elementOf,
  nothing,
  passThrough,
  returns,
  unwrap,
  words,
} from "../model/readers.js";
import { annotationReaders, readSubscript } from "./annotations.js";
import { readCall, readSplat } from "./calls.js";
import { docTests } from "./doc-tests.js";
import {
  bind,
  outerNames,
  readAs,
  readAssignment,
  readClassNode,
  readComprehension,
  readDefinition,
  readDictionary,
  readImport,
  readSequence,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /^string$/,
  loops: words("for_statement while_statement"),
  adders: words("append appendleft insert"),
  blocks: words("module block"),
  excerpts: docTests,
  readers: {
    ...annotationReaders,
    ...each("function_definition lambda", readDefinition),
    class_definition: readClassNode,
    ...each("assignment augmented_assignment named_expression", readAssignment),
    for_statement: (node, builder) => {
      const [left, right] = [node.get("left"), node.get("right")];
      bind(builder, left, elementOf(builder.read(right), "loop"), node);
      builder.readRest(node, left, right);
    },
    as_pattern: readAs,
    ...each("list_comprehension set_comprehension dictionary_comprehension generator_expression", readComprehension),
    ...each("import_statement import_from_statement future_import_statement", readImport),
    ...each("global_statement nonlocal_statement", (node, builder) => {
      outerNames.set(
        builder.scope,
        new Set([...(outerNames.get(builder.scope) ?? []), ...node.items.map(({ text }) => text)]),
      );
      builder.readRest(node);
    }),
    return_statement: returns,
    yield: (node, builder) => {
      const { owner } = closestScope(builder.scope, "function");
      if (owner) addTraits(owner, { generator: true });
      for (const value of builder.readAll(node.items))
        builder.returns(node.child("from") ? elementOf(value, "loop") : value);
    },
    call: readCall,
    keyword_argument: (node, builder) => {
      builder.name(node.get("name") ?? node, "label");
      builder.read(node.get("value"));
    },
    subscript: readSubscript,
    await: unwrap,
    parenthesized_expression: passThrough,
    boolean_operator: (node, builder) => either(...builder.readAll(node.items)),
    conditional_expression: (node, builder) => either(...builder.readAll(node.items).filter((_, index) => index !== 1)),
    ...each("list set tuple expression_list", readSequence),
    dictionary: readDictionary,
    dictionary_splat: readSplat,
    ...each("integer float true false", () => builtin("int")),
    none: nothing,
    // In a `case`, a dotted name is a value, a single one a new variable, and a keyword a member of the class.
    dotted_name: (node, builder) => {
      const [first, ...rest] = node.items;
      if (rest.length === 0 && node.parent?.type !== "class_pattern") return bind(builder, first, UNKNOWN, node);
      return rest.reduce((of, part) => builder.member(part, of), builder.read(first));
    },
    class_pattern: (node, builder) => {
      const [type, ...parts] = node.items;
      const instance = builder.readType(type) ?? UNKNOWN;
      for (const part of parts) {
        const [keyword, ...rest] = part.child("keyword_pattern")?.items ?? [undefined, part];
        builder.member(keyword, instance);
        builder.readAll(rest);
      }
    },
  },
};
