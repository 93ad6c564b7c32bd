// Which reader takes each node of Ruby. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, choice, each, either, literal, nothing, passThrough, words } from "../model/readers.js";
import { readAssignment, readCall, readIdentifier, readPair, readQuotedMember, readSymbol } from "./calls.js";
import { readConstant, readType } from "./constants.js";
import {
  bind,
  bindPattern,
  declareMember,
  readBlock,
  readMethod,
  readReturn,
  readSingletonClass,
  readSuper,
  spaceOfField,
  wordOf,
} from "./definitions.js";
import { frameOf, holderOf, namelessHome, setFrame } from "./frames.js";

export const grammar: Grammar = {
  strings: /^(?:string|bare_string|heredoc_beginning|heredoc_body|regex|subshell|delimited_symbol|uninterpreted)$/,
  loops: words("while until for while_modifier until_modifier block do_block"),
  // `bind` says itself how long an assignment holds, since `x = 1 if y` has no block.
  blocks: [],
  readers: {
    program: (node, builder) => {
      builder.scope.namespace = "";
      builder.scope.declarations = new Map();
      const home = namelessHome(builder, node);
      builder.within("block", node, () => {
        setFrame(builder, { self: holderOf(home), methods: home, fields: home });
        builder.readRest(node);
      });
    },
    ...each("class module", readType),
    singleton_class: readSingletonClass,
    ...each("method singleton_method", readMethod),
    ...each("block do_block lambda", (node, builder) => readBlock(builder, node)),
    return: readReturn,
    super: readSuper,
    call: readCall,
    identifier: readIdentifier,
    self: (_node, builder) => frameOf(builder).self,
    ...each("constant scope_resolution", (node, builder) => readConstant(builder, node)),
    ...each("instance_variable class_variable", (node, builder) =>
      builder.member(wordOf(node), frameOf(builder).self, { space: spaceOfField(node) }),
    ),
    global_variable: (node, builder) => void builder.name(node, "label"),
    ...each("assignment operator_assignment", readAssignment),
    ...each("simple_symbol delimited_symbol bare_symbol hash_key_symbol", (node, builder) => readSymbol(builder, node)),
    block_argument: (node, builder) => {
      const symbol = node.child("simple_symbol");
      if (symbol) builder.call(readQuotedMember(builder, symbol, UNKNOWN), []);
      else builder.readRest(node);
    },
    pair: (node, builder) => readPair(builder, node),
    alias: (node, builder) => {
      const [name, original, { methods }] = [node.get("name"), node.get("alias"), frameOf(builder)];
      if (name) declareMember(builder, wordOf(name), "function", methods, { space: "method" });
      if (original) readQuotedMember(builder, original, holderOf(methods));
    },
    undef: (node, builder) => {
      for (const name of node.items) readQuotedMember(builder, name, holderOf(frameOf(builder).methods));
    },
    for: (node, builder) => {
      bind(builder, node.get("pattern"), UNKNOWN, node);
      builder.readRest(node, node.get("pattern"));
    },
    rescue: (node, builder) => {
      const types = builder.readAll(node.get("exceptions")?.items ?? []);
      const caught = types.map((of): Expression => ({ kind: "instance", of }));
      bind(builder, node.get("variable"), caught.length > 0 ? either(...caught) : UNKNOWN, node);
      builder.read(node.get("body"));
    },
    ...each("in_clause match_pattern test_pattern", (node, builder) => {
      bindPattern(builder, node.get("pattern"));
      builder.readRest(node, node.get("pattern"));
    }),
    ...each("body_statement then else parenthesized_statements begin", (node, builder) => {
      const last = passThrough(node, builder);
      return node.child("rescue", "ensure") ? UNKNOWN : last;
    }),
    ...each("if unless elsif conditional", (node, builder) => {
      builder.read(node.get("condition"));
      return either(...builder.readAll([node.get("consequence"), node.get("alternative")].filter(Boolean)));
    }),
    rescue_modifier: choice("body", "handler"),
    binary: (node, builder) => {
      const operands = builder.readAll(node.items);
      return node.child("||", "or") ? either(...operands) : UNKNOWN;
    },
    heredoc_body: (node, builder) => {
      const opening = builder.text.slice(builder.text.lastIndexOf("\n", node.start - 1) + 1, node.start);
      if (/eval\b|<<[-~]?["']?RUBY/.test(opening)) builder.opaque(node.start + 1, node.end, "in evaluated text");
      builder.readRest(node);
    },
    ...each("string integer float regex", literal("literal")),
    ...each("array hash", (node, builder) => {
      builder.readRest(node);
      return builtin("array", UNKNOWN);
    }),
    nil: nothing,
  },
};
