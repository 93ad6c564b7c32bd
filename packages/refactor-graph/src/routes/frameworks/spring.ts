import { GAP } from "../patterns.js";
import { handlerFor, placeOf } from "../project.js";
import type { Declared, WebFramework } from "../route.js";
import { type Call, type Definition, decoratorOf, optionOf, wordsOf } from "../terms.js";
import { inTurn } from "../values.js";
import { ancestry, settingReader } from "./controllers.js";

const MAPPING = /^(?:Request|Get|Post|Put|Patch|Delete)Mapping$/;
const CONTEXT_PATH = {
  word: "context",
  files: /(?:^|\/)(?:application|bootstrap)\.(?:ya?ml|properties)$/,
  setting:
    /^[ \t]*(?:server\.(?:servlet\.)?|spring\.webflux\.)?context-path[ \t]*[:=][ \t]*["']?(?:\$\{[^:}]*:)?(\/[\w./-]*)/m,
};

const pathIn = (mapping: Call | undefined) => mapping && (mapping.args[0] ?? optionOf(mapping, "value", "path"));

const methodsIn = (mapping: Call | undefined) =>
  mapping?.name === "RequestMapping"
    ? wordsOf(optionOf(mapping, "method"))
    : mapping
      ? [mapping.name.slice(0, -7)]
      : [];

/** A placeholder counts as its default. One star is one segment, and `{*rest}` may be none. */
const plain = (path: string) =>
  path
    .replace(/\$\{[^:}]*(?::([^}]*))?\}/g, (_, usual) => usual ?? GAP)
    .replace(/(?<=^|\/)\*(?=\/|$)/g, "{any}")
    .replace(/\{\*(\w+)\}/, "{$1...}");

export const spring: WebFramework = {
  name: "Spring",
  bindsByName: true,
  files: /\.(?:java|kt)$/,
  words: ["Mapping", "RestController"],
  declares: /@(?:(?:Request|Get|Post|Put|Patch|Delete)Mapping|RestController)\b/,
  async read(project, paths) {
    const definitions = await project.definitions(paths);
    const [ancestorsOf, baseFor] = [ancestry(definitions), await settingReader(project, CONTEXT_PATH)];
    const pathsOf = async (mapping: Call | undefined) => (await project.pathsOf(pathIn(mapping))).map(plain);
    const isController = (each: Definition) => each.kind === "class" && decoratorOf(each, /Controller$/);
    return inTurn(definitions.filter(isController), async (controller) => {
      const types = ancestorsOf(controller);
      const outer = types.map((type) => decoratorOf(type, MAPPING)).find(Boolean);
      const [base, prefixes] = [baseFor(controller.path), await pathsOf(outer)];
      const members = types.flatMap((type) => type.members);
      return inTurn(members, async (member): Promise<Declared[]> => {
        const mapping = decoratorOf(member, MAPPING);
        const alike = members.filter(
          ({ name, parameters }) => name === member.name && parameters.length === member.parameters.length,
        );
        const isOverridden = alike
          .slice(0, alike.indexOf(member))
          .some((each) => each.parent !== member.parent && decoratorOf(each, MAPPING));
        if (!mapping || isOverridden) return [];
        const handler = handlerFor(member.parent === controller ? member : (alike[0] ?? member));
        const route = { ...placeOf(mapping), methods: [...methodsIn(outer), ...methodsIn(mapping)], handler, base };
        const own = await pathsOf(mapping);
        return prefixes.flatMap((prefix) => own.map((path) => ({ ...route, pattern: `${base}/${prefix}/${path}` })));
      });
    });
  },
};
