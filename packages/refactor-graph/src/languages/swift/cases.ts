import type { Builder, Reader } from "../model/builder.js";
import { unticked } from "../model/implicit.js";
import type { Declaration } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";
import { checkCodingKey } from "./declarations.js";

/** A case with values is a function that makes the enum. */
export const readCases: Reader = (node, builder) => {
  builder.read(node.child("modifiers"));
  const more = { type: builder.self(), side: "class", traits: ["static"] } satisfies Partial<Declaration>;
  for (const [index, item] of node.items.entries()) {
    if (item.field === "raw_value") builder.read(item);
    if (item.field !== "name") continue;
    const values = node.items[index + 1]?.type === "enum_type_parameters" ? node.items[index + 1] : undefined;
    const parameters = values && readValues(builder, values);
    const signature = parameters?.map(({ label }) => `${label}:`);
    const own = values ? { ...more, parameters, signature, space: "method" } : { ...more, space: "value" };
    checkCodingKey(builder, node, builder.declare(unticked(item), values ? "function" : "variable", own));
  }
};

function readValues(builder: Builder, list: Node): Declaration[] {
  const parameters: Declaration[] = [];
  let label = "";
  for (const [index, child] of list.children.entries()) {
    const last = parameters.at(-1);
    if (!child.isNamed || child.type.endsWith("comment") || child.text === "_") continue;
    if (list.children[index + 1]?.type === ":") label = builder.name(child, "label").text;
    else if (last && list.children[index - 1]?.type === "=") {
      builder.read(child, last.type);
      last.traits = ["optional"];
    } else {
      parameters.push({
        kind: "variable",
        name: "",
        offset: child.start,
        scope: builder.scope,
        label,
        type: builder.readType(child),
      });
      label = "";
    }
  }
  return parameters;
}
