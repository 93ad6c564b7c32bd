import type { Builder } from "../model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../model/model.js";
import { elementOf } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** Declares the variables of a pattern that matches `value`. They hide earlier ones from the offset `from` on. */
export function readPattern(builder: Builder, pattern: Node | undefined, value: Expression, from: number): void {
  if (!pattern?.isNamed) return;
  const inner = (node: Node | undefined, part: Expression) => readPattern(builder, node, part, from);
  const bind = (word: Node, type: Expression, more?: Partial<Name>) => {
    // The alternatives of `A(x) | B(x)` bind one variable.
    const isRepeated = builder.scope.declarations?.get(word.text)?.some(({ visibleFrom }) => visibleFrom === from);
    if (isRepeated) builder.bare(word, { space: "value", ...more });
    else builder.declare(word, "variable", { type, space: "value", visibleFrom: from }, more);
  };
  const typeNode = pattern.get("type");
  const parts = pattern.items.filter((item) => item !== typeNode);
  // A capital letter marks a constant or a variant.
  if (pattern.type === "identifier" && !/^[A-Z]/.test(pattern.text)) bind(pattern, value);
  else if (pattern.type === "struct_pattern") {
    const type = builder.readType(typeNode) ?? UNKNOWN;
    for (const field of parts.filter((part) => part.type === "field_pattern")) {
      const [name = field, nested] = [field.get("name"), field.get("pattern")];
      const member = builder.member(name, type, {
        space: "field",
        shorthand: nested ? undefined : { side: "key", start: field.start },
      });
      if (nested) inner(nested, member);
      else bind(name, member, { shorthand: { side: "value", start: field.start } });
    }
  } else if (pattern.type === "tuple_struct_pattern" || pattern.type === "tuple_pattern") {
    const whole = builder.readType(typeNode) ?? value;
    const isWrapper = /^(?:Some|Ok)$/.test(typeNode?.text ?? "");
    const hasGap = pattern.child("remaining_field_pattern") || typeNode?.text === "Err";
    for (const part of parts) {
      const position = pattern.children.filter((each) => each.type === "," && each.start < part.start).length;
      inner(part, hasGap ? UNKNOWN : isWrapper ? { kind: "unwrapped", of: value } : elementOf(whole, position));
    }
  } else if (/^(?:ref|mut|reference|or|captured)_pattern$/.test(pattern.type))
    for (const part of parts) inner(part, value);
  else if (pattern.type === "slice_pattern") for (const part of parts) inner(part, UNKNOWN);
  else builder.read(pattern);
}
