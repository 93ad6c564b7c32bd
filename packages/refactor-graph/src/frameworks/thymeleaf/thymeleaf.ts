// A Thymeleaf template reads the properties of what a controller puts into its model: `${owner.lastName}`, and `*{lastName}`
// of the object that an element around it selects.
import { java } from "../../languages/java/java.js";
import type { Hazard } from "../../languages/language.js";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../../languages/model/model.js";
import { elementOf, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { annotationsIn } from "../beans/annotations.js";
import { declareProperties, propertySpellings, READABLE } from "../beans/beans.js";
import type { Framework, Project } from "../framework.js";
import {
  blanked,
  contentOf,
  decapitalised,
  filesWithPart,
  looseStrings,
  placesOf,
  provide,
  provided,
  valueFinder,
} from "../reading.js";

const ATTRIBUTE = "attribute of a model";
const TAG = /<(\/?)([\w:-]+)((?:"[^"]*"|'[^']*'|[^"'>])*)>/g;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

/** What holds inside an element. */
interface Element {
  tag: string;
  selected?: Expression;
  variables: ReadonlyMap<string, Expression>;
}

function readControllers(nodes: readonly Node[], builder: Builder): void {
  declareProperties(builder);
  if (!/Controller\b/.test(builder.text)) return;
  const valueAt = valueFinder(builder, ["name"]);
  for (const call of nodes.filter(({ type }) => type === "method_invocation")) {
    const [first, second] = call.get("arguments")?.items ?? [];
    const isModel =
      /^(?:add(?:Flash)?Attribute|addObject)$/.test(call.get("name")?.text ?? "") || call.text.startsWith("model.put(");
    const key = isModel ? contentOf(first) : undefined;
    if (key) provide(builder, key, ATTRIBUTE, valueAt(second));
  }
  for (const [declaration, annotations] of annotationsIn(nodes, builder)) {
    const annotation = annotations.get("ModelAttribute") ?? annotations.get("Valid");
    const type = declaration?.type;
    if (!annotation || !type) continue;
    // Without a name of its own, an attribute has that of its class.
    const byClass = type.kind === "instance" && type.of.kind === "name" ? decapitalised(type.of.text) : "";
    const [key = { start: annotation.start, text: byClass }] = wordsIn(annotation, /"(\w+)"/g);
    provide(builder, key, ATTRIBUTE, type);
  }
}

/** Reads each `${…}` and `*{…}` of a text, and gives the value of the first path. */
function readExpressions(builder: Builder, text: Word, { selected, variables }: Element): Expression {
  const values = wordsIn(text, /[$*]\{[^}]*\}/g).flatMap((code) => {
    const paths = wordsIn({ start: code.start, text: blanked(code.text, /'[^']*'/g) }, /\b[A-Za-z_]\w*(?:\??\.\w+)*/g);
    return paths.map((path) => {
      const before = builder.text.charAt(path.start - 1);
      let value = before === "." ? UNKNOWN : code.text.startsWith("*") ? (selected ?? UNKNOWN) : undefined;
      for (const word of wordsIn(path, /\w+/g)) {
        const isCalled = builder.text[word.start + word.text.length] === "(";
        const local = value ? undefined : variables.get(word.text);
        // `#dates.format` is one of Thymeleaf's own objects.
        if (local || before === "#") builder.name(word, "label");
        if (before === "#") continue;
        value = value
          ? builder.member(word, value, { space: isCalled ? "method" : READABLE })
          : (local ?? provided(builder, builder.bare(word, { onlyFor: ATTRIBUTE })));
        if (isCalled) value = builder.call(value, []);
      }
      return value ?? UNKNOWN;
    });
  });
  return values.length === 1 ? (values[0] ?? UNKNOWN) : UNKNOWN;
}

/** Reads the attributes in Thymeleaf's order, in which those that bind a name come first. */
function enter(builder: Builder, tag: string, attributes: Word, outer: Element): Element {
  const variables = new Map(outer.variables);
  const element: Element = { tag, selected: outer.selected, variables };
  const all = wordsIn(attributes, /[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*')/g);
  const rankOf = ({ text }: Word) =>
    [/^th:each\b/, /^th:object\b/, /^th:with\b/, /^/].findIndex((each) => each.test(text));
  for (const attribute of all.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const value = readExpressions(builder, attribute, element);
    const [, key, bound = ""] = /^th:(each|with|object)\s*=\s*.\s*(\w*)/.exec(attribute.text) ?? [];
    if (key === "object") element.selected = value;
    else if (key) variables.set(bound, key === "each" ? elementOf(value, "loop") : value);
  }
  return element;
}

function readTemplate(builder: Builder): void {
  const text = blanked(builder.text, /<!--.*?-->/gs);
  const open: Element[] = [];
  let end = 0;
  for (const { index, 0: whole, 1: closes, 2: tag = "" } of text.matchAll(TAG)) {
    const outer = open.at(-1) ?? { tag: "", variables: new Map() };
    for (const inlined of wordsIn({ start: end, text: text.slice(end, index) }, /\[[[(].*?[\])]\]/g))
      readExpressions(builder, inlined, outer);
    end = index + whole.length;
    if (closes) {
      const opened = open.findLastIndex((each) => each.tag === tag);
      if (opened >= 0) open.length = opened;
    } else {
      const element = enter(builder, tag, { start: index, text: whole }, outer);
      if (!whole.endsWith("/>") && !VOID.test(tag)) open.push(element);
    }
  }
}

/** A form is read through a getter and written through a setter, so neither can take a new name alone. */
async function hazards(declaration: Declaration, project: Project): Promise<Hazard[]> {
  const { snapshot } = project;
  const ofAccessor = propertySpellings(declaration)[0]?.(declaration.name);
  const property = ofAccessor ?? (has(declaration, "accessed") ? declaration.name : undefined);
  if (!property || !/^\w+$/.test(property)) return [];
  const files = /\.html$/;
  const reason = "a string that a fragment may take for this property";
  const inFragments = await looseStrings(project, property, { files, before: /[(,=]\s*'$/, reason });
  const field = new RegExp(`(?<=\\bth:field="[^"]*)\\b${property}\\b`, "g");
  const forms = ofAccessor ? await filesWithPart(snapshot, [property], files) : [];
  return [...inFragments, ...placesOf(snapshot, forms, field, "a form needs a getter and a setter of one name")];
}

export const thymeleaf: Framework = {
  name: "Thymeleaf",
  language: java,
  signs: ["thymeleaf"],
  appliesTo: () => true,
  read: readControllers,
  elsewhere: {
    files: /\.html$/,
    appliesTo: (_path, text) => /\sth:\w/.test(text),
    read: (_nodes, builder) => readTemplate(builder),
  },
  spellings: propertySpellings,
  hazards,
};
