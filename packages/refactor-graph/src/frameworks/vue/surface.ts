// The props and events that a component declares, by macros in `<script setup>` or among its options.
import type { Hazard } from "../../languages/language.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, isMember, type Name, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Project } from "../framework.js";
import { type Call, replace, stringIn, stringsIn } from "../markup/calls.js";
import { adopt, assemble, declared, entriesOf, entryOf, heldBy, literalOf, type Surface } from "../markup/component.js";
import { capitalised, looseStrings, placesOf, SCRIPTS } from "../reading.js";
import { kebabCase, meant } from "./names.js";
import { VUE } from "./registry.js";

const EVENT = "Vue event";
const MODEL = { isDoubtful: true, obstacle: "`v-model` and its `update:` event rely on this name" };

function declareStrings(builder: Builder, strings: Word[], bases: Expression[] = []): Declaration {
  return assemble(builder, bases, () => {
    for (const word of strings.filter(({ text }) => /^[\w$-]+$/.test(text)))
      builder.declare(meant(word), "variable", {}, { isQuoted: true });
  });
}

/** The `Cart` of `Object as PropType<Cart>`, which may stand under the key `type`. */
function propType(option: Expression | undefined): Expression {
  const written = heldBy(entryOf(literalOf(option), "type")) ?? option;
  const isPropType = written?.kind === "instance" && written.of.kind === "name" && written.of.text === "PropType";
  return (isPropType && written.arguments?.[0]) || UNKNOWN;
}

/** `["title"]` or `{ title: String }`. An object from elsewhere is not followed, since its values are not the props'. */
export function readProps(builder: Builder, node: Node | undefined, value: Expression | undefined): Expression {
  const literal = literalOf(value);
  if (!literal) return declared(declareStrings(builder, stringsIn(node)));
  adopt(literal);
  literal.bases = literal.bases?.map(() => UNKNOWN);
  for (const { assignments = [] } of entriesOf(literal))
    for (const each of assignments) each.value = propType(each.value);
  return declared(literal);
}

export function readEvents(builder: Builder, node: Node | undefined, value: Expression | undefined): Expression {
  const literal = literalOf(value);
  return literal ? adopt(literal) : declared(declareStrings(builder, stringsIn(node)));
}

/** `defineEmits<{ (event: "save"): void; close: [] }>()`. */
function readTypedEvents(builder: Builder, { node }: Call, type: Expression, nodes: readonly Node[]): Expression {
  const written = node.get("type_arguments")?.items[0];
  const named = nodes.find(
    (each) => /^(?:interface|type_alias)_d/.test(each.type) && each.get("name")?.text === written?.text,
  );
  const { start = 0, end = 0 } = named ?? written ?? {};
  const isEventName = (each: Node) => {
    const parameter = each.closest("required_parameter");
    const signature = parameter?.parent?.parent?.type;
    return (
      parameter?.parent?.items[0] === parameter && (signature === "call_signature" || signature === "function_type")
    );
  };
  const strings = nodes.filter((each) => each.type === "string" && start <= each.start && each.end <= end);
  const events = strings.filter(isEventName).flatMap((each) => stringIn(each) ?? []);
  const object = declareStrings(builder, events, [type]);
  const keys = builder.model.names.filter(({ offset, declaration }) => start <= offset && offset < end && declaration);
  for (const key of keys) if (key.declaration && isMember(key.declaration)) key.declaration.role = EVENT;
  return declared(object);
}

/** What `defineProps` and `defineEmits` declare. */
export function readMacros(calls: Call[], nodes: readonly Node[], builder: Builder): Partial<Surface> {
  const [props, defaults, emits] = ["defineProps", "withDefaults", "defineEmits"].map((macro) =>
    calls.find(({ callee }) => callee.form === "bare" && callee.text === macro),
  );
  const surface: Partial<Surface> = {};
  if (props) {
    const { typeArguments, arguments: values } = props.expression;
    surface.props = typeArguments?.[0] ?? readProps(builder, props.nodes[0], values[0]);
    for (const call of defaults ? [props, defaults] : [props]) replace(call.expression, surface.props);
    const [expected] = literalOf(defaults?.expression.arguments[1])?.bases ?? [];
    if (expected?.kind === "parameter") replace(expected, surface.props);
  }
  if (emits) {
    const { typeArguments: [type] = [], arguments: values } = emits.expression;
    surface.events = type
      ? readTypedEvents(builder, emits, type, nodes)
      : readEvents(builder, emits.nodes[0], values[0]);
  }
  return surface;
}

/** Ties `emit("save")` to its event, and doubts the names that Vue also uses in forms that are not followed. */
export function readEmits(calls: Call[], builder: Builder, events: Expression | undefined): void {
  const holder = calls.find(({ callee }) => callee.text === "defineEmits")?.node.parent?.get("name")?.text;
  for (const { callee, nodes } of calls) {
    const isOwn = callee.form === "bare" || callee.receiver?.kind === "self";
    const event = /^\$?emit$/.test(callee.text) || callee.text === holder ? stringIn(nodes[0]) : undefined;
    if (event && events && isOwn) builder.member(meant(event), events, { isQuoted: true, use: "call", framework: VUE });
  }
  const declaredEvents = entriesOf(literalOf(events));
  const updated = new Set(
    Array.from(builder.text.matchAll(/["'`]update:([\w-]+)/g), ([, prop = ""]) => kebabCase(prop)),
  );
  for (const name of builder.model.names) {
    if (!name.declaration || !isMember(name.declaration)) continue;
    if (declaredEvents.includes(name.declaration)) name.declaration.role = EVENT;
    if (name.text === "modelValue" || name.text.startsWith("update:") || updated.has(kebabCase(name.text)))
      Object.assign(name, MODEL);
  }
}

/** An event can also be heard by a prop such as `onSave` or through `v-on="object"`, and be emitted through a variable. */
export async function eventHazards({ name, role, scope }: Declaration, project: Project): Promise<Hazard[]> {
  if (role !== EVENT) return [];
  const { snapshot, model } = project;
  const listener = `on${capitalised(name)}`;
  const spelled = await Promise.all([listener, kebabCase(listener)].map((word) => snapshot.filesWith(word)));
  const models = await snapshot.map(
    [...new Set(spelled.flat())].filter((path) => SCRIPTS.test(path)),
    model,
  );
  const isProp = ({ text, form, declaration, receiver }: Name) =>
    text === listener &&
    (form === "member" ? /member|parameter/.test(receiver?.kind ?? "") : has(declaration?.scope.owner, "passed"));
  const props = models.flatMap((each) => each?.names.filter(isProp) ?? []);
  const reason = "a prop that may listen to this event";
  const importers = await snapshot.withImports((importsOf) =>
    snapshot.files.flatMap(({ path }) => (importsOf(path).some(({ files }) => files.includes(scope.path)) ? path : [])),
  );
  const strings = { files: SCRIPTS, before: /["'`]$/, reason: "a string that may be this event" };
  const loose = await Promise.all(
    [...new Set([name, kebabCase(name)])].map((word) => looseStrings(project, word, strings)),
  );
  return [
    ...props.map(({ scope: { path }, offset }) => ({ path, offset, reason, risk: "high" as const })),
    ...placesOf(snapshot, importers, /\bv-on="/g, "an object that is bound here may listen to this event"),
    ...loose.flat().filter(({ path }) => path === scope.path || importers.includes(path)),
  ];
}
