// The keys of what the factory in `vi.mock("./cart", factory)` returns stand in for the exports of that module.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import { closestScope, has, type Scope } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";

const MOCK = /\b(?:(?:vi|vitest|jest)\.(?:mock|doMock|unstable_mockModule)|mock\.module)\b/;

function readMock(call: Node, builder: Builder): void {
  const [source, factory] = call.get("arguments")?.items ?? [];
  const specifier = /^(?:import\(\s*)?["'`]([^"'`]+)/.exec(source?.text ?? "")?.[1];
  if (!specifier || !factory) return;
  const isInFactory = (scope: Scope) => closestScope(scope, "function").start === factory.start;
  for (const name of builder.model.names.filter(({ offset }) => factory.start <= offset && offset < factory.end)) {
    const literal = name.declaration?.scope.owner;
    if (!literal || !has(literal, "literal") || !isInFactory(name.scope) || literal.scope.kind === "type") continue;
    const results = closestScope(name.scope, "function").owner?.assignments ?? [];
    const isReturned = results.some(({ value }) => value.kind === "declared" && value.declaration === literal);
    const receiver = builder.module(specifier);
    if (isReturned) Object.assign(name, { form: "member", receiver, declaration: undefined });
    else
      builder.member({ start: name.offset, text: name.text }, receiver, {
        isDoubtful: true,
        obstacle: "may stand in for it in a mock of its module",
      });
  }
}

export const moduleMocks: Framework = {
  name: "Vitest and Jest",
  language: javascript,
  appliesTo: (_path, text) => MOCK.test(text),
  read(nodes, builder) {
    for (const node of nodes) {
      const callee = node.type === "call_expression" ? node.get("function") : undefined;
      if (callee && callee.end - callee.start < 40 && MOCK.test(callee.text)) readMock(node, builder);
    }
  },
};
