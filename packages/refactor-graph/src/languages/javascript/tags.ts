// The tags of JSX. An attribute is a member of what its component takes.
import type { Snapshot } from "../../project/snapshot.js";
import type { Reader } from "../model/builder.js";
import { declarationsOf, type Expression, type Name } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";
import { takenBefore } from "./declarations.js";
import { JSX_ROLE } from "./modules.js";
import { isDependency } from "./specifiers.js";

/** The tags of a page and their attributes are members only of the types that describe JSX itself. */
const INTRINSIC = { onlyFor: JSX_ROLE, obstacle: "a tag or an attribute of the page" };
const CHOOSES_COMPONENT = /^(?:as|asChild|is|[cC]omponent)$/;

export const readElement: Reader = (node, builder) => {
  const tag = node.get("name");
  // `<div>` is an element of the page, whatever variables there are.
  const isIntrinsic = tag && tag.type !== "member_expression" && !/^[A-Z_$]/.test(tag.text);
  const component = isIntrinsic ? builder.name(tag, "opaque", INTRINSIC) : builder.read(tag);
  const attributes = node.items.filter((item) => item !== tag);
  if (component.kind === "name") Object.assign(component, { use: "call", attributes: kindOf(component, attributes) });
  const props: Expression = { kind: "parameter", of: component, index: 0 };
  for (const attribute of attributes) {
    const [name, value] = attribute.items;
    if (attribute.type === "jsx_attribute" && name) {
      builder.read(value, isIntrinsic ? builder.name(name, "opaque", INTRINSIC) : builder.member(name, props));
      continue;
    }
    const spread = builder.read(attribute);
    if (!isIntrinsic || spread.kind !== "element") continue;
    const except = spread.of.kind === "name" ? takenBefore(declarationsOf(spread.of)[0]) : [];
    builder.model.lookups.push({ offset: attribute.start, receiver: spread.of, readsAll: { except } });
  }
};

/** `<Link as={Card}>` and `<Slot>` hand their attributes to another component. */
function kindOf({ text }: Name, attributes: Node[]): Name["attributes"] {
  if (attributes.some(({ type }) => type === "jsx_expression")) return "spread";
  const namesComponent = ({ items: [name, value] }: Node) =>
    CHOOSES_COMPONENT.test(name?.text ?? "") ||
    (value?.items[0]?.type === "identifier" && /^[A-Z][a-z]/.test(value.items[0].text));
  return text === "Slot" || attributes.some(namesComponent) ? "handed on" : "own";
}

/** Whether a name is an attribute that the component of an installed package keeps to itself. */
export function isLibraryAttribute({ receiver }: Name, snapshot: Snapshot): boolean {
  let tag = receiver?.kind === "parameter" ? receiver.of : undefined;
  if (tag?.kind !== "name" || tag.attributes !== "own") return false;
  while (tag.receiver?.kind === "name") tag = tag.receiver;
  const imported = declarationsOf(tag)[0]?.value;
  const module = imported?.kind === "name" ? imported.receiver : imported?.kind === "member" ? imported.of : imported;
  return module?.kind === "module" && isDependency(module.specifier, snapshot);
}
