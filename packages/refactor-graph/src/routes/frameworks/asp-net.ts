// ASP.NET Core has three kinds of routes: attributes on controllers, conventions for the actions without one, and the
// calls of minimal APIs.
import { handlerFor, nearest, placeOf, type RouteProject } from "../project.js";
import type { Declared, WebFramework } from "../route.js";
import { type RouterRules, readRouters } from "../routers.js";
import { type Call, type Definition, decoratorOf, nameOf, optionOf, textOf } from "../terms.js";
import { inTurn } from "../values.js";
import { ancestry } from "./controllers.js";

const VERB = /^Http(Get|Post|Put|Patch|Delete|Head|Options)(?:Attribute)?$/;
const ROUTE = /^Route(?:Attribute)?$/;
const DEFAULT_CONVENTION = "{controller=Home}/{action=Index}/{id?}";

const rules: RouterRules = {
  stepOf({ name, args, receiver, options }) {
    const [path = options.get("pattern"), second] = args;
    if (!receiver) return undefined;
    if (name === "Build" || (name === "Create" && nameOf(receiver) === "WebApplication"))
      return { does: "create", as: "application" };
    if (name === "MapGroup") return { does: "group", prefix: path };
    if (name === "MapMethods") return { does: "route", path, endpoints: [{ methods: second, handler: args[2] }] };
    const verb = /^Map(Get|Post|Put|Patch|Delete)$/.exec(name)?.[1];
    return verb && second ? { does: "route", path, endpoints: [{ methods: [verb], handler: second }] } : undefined;
  },
  guess(term) {
    const word = (term.kind === "parameter" && term.type) || nameOf(term);
    if (/^(?:WebApplication|IEndpointRouteBuilder|endpoints)$/.test(word)) return "application";
    return word === "RouteGroupBuilder" ? "mountable" : undefined;
  },
};

const templateOf = (attribute: Call) => attribute.args[0] ?? optionOf(attribute, "template");

/** A convention with its tokens in place. A default that is the token's value may be left out, with all that follows. */
function conventional(convention: string, values: Record<string, string>): string[] {
  const token = /\{(controller|action|area)(?::\w+)*(?:=(\w+))?\}/g;
  const full = convention.replace(token, "[$1]");
  const shorter = [...convention.matchAll(token)].toReversed();
  const kept = shorter.findIndex(([, name = "", usual]) => usual?.toLowerCase() !== values[name]?.toLowerCase());
  const cuts = kept < 0 ? shorter : shorter.slice(0, kept);
  return [full, ...cuts.map(({ index }) => convention.slice(0, index).replace(token, "[$1]"))];
}

async function actionRoutes(
  project: RouteProject,
  types: Definition[],
  action: Definition,
  conventions: string[],
): Promise<Declared[]> {
  const [controller = action] = types;
  const templates = (attributes: Call[]) => inTurn(attributes, (each) => project.pathsOf(templateOf(each)));
  const outer = await templates(
    types.map(({ decorators }) => decorators.filter(({ name }) => ROUTE.test(name))).find(({ length }) => length > 0) ??
      [],
  );
  const verbs = action.decorators.filter(({ name }) => VERB.test(name));
  const methodsOf = (attributes: Call[]) => attributes.flatMap(({ name }) => VERB.exec(name)?.[1] ?? []);
  const bare = verbs.filter((each) => !templateOf(each));
  const routed = await templates(action.decorators.filter(({ name }) => ROUTE.test(name)));
  const own = await inTurn(verbs.filter(templateOf), async (verb) =>
    (await templates([verb])).map((path) => ({ path, methods: methodsOf([verb]) })),
  );
  const needsPlain = routed.length === 0 && (bare.length > 0 || own.length === 0);
  own.push(...(needsPlain ? [""] : routed).map((path) => ({ path, methods: methodsOf(bare) })));

  const alias = textOf(decoratorOf(action, /^ActionName$/)?.args[0]);
  const area = textOf(types.map((type) => decoratorOf(type, /^Area$/)).find(Boolean)?.args[0]);
  const values = {
    controller: controller.name.replace(/Controller$/, ""),
    action: alias ?? action.name.replace(/Async$/, ""),
    area: area ?? "",
  };
  const byConvention = conventions
    .filter((each) => each.includes("{area") === !!area)
    .flatMap((each) => conventional(each, values));
  return own.flatMap(({ path, methods }) => {
    const isAbsolute = /^~?\//.test(path);
    const full =
      isAbsolute || outer.length === 0
        ? path
          ? [path.replace(/^~/, "")]
          : byConvention
        : outer.map((prefix) => `${prefix}/${path}`);
    return full.map((template) => ({
      ...placeOf(verbs[0] ?? action),
      methods,
      handler: handlerFor(action),
      pattern: template.replace(
        /\[(controller|action|area)\]/gi,
        (_, name: string) => values[name.toLowerCase() as keyof typeof values],
      ),
      ties: [
        ...(/\[controller\]/i.test(template) || (!path && outer.length === 0) ? [placeOf(controller)] : []),
        ...(!alias && /\[action\]/i.test(template) ? [placeOf(action)] : []),
      ],
    }));
  });
}

export const aspNet: WebFramework = {
  name: "ASP.NET",
  bindsByName: true,
  files: /\.cs$/,
  words: ["Controller", "Map"],
  declares: /\bclass\s+\w*Controller\w*\b|\.Map(?:Get|Post|Put|Patch|Delete|Methods|\w*ControllerRoute)\(/,
  ignoresCase: true,
  async read(project, paths) {
    const [calls, definitions] = [await project.calls(paths), await project.definitions(paths)];
    const ancestorsOf = ancestry(definitions);
    const mappings = calls.filter(({ name }) => /^Map(?:Default)?ControllerRoute$/.test(name));
    const controllers = definitions.filter(
      ({ kind, name, modifiers }) => kind === "class" && name.endsWith("Controller") && !/abstract/.test(modifiers),
    );
    const actions = await inTurn(controllers, async (controller) => {
      const types = ancestorsOf(controller);
      const conventions = await inTurn(nearest(mappings, controller.path), async (call) =>
        call.name === "MapDefaultControllerRoute"
          ? [DEFAULT_CONVENTION]
          : project.pathsOf(call.args[1] ?? optionOf(call, "pattern")),
      );
      const general = conventions.filter((each) => each.includes("{controller"));
      const members = types.flatMap((type) =>
        type.members.filter(
          (each) => type === controller || !controller.members.some(({ name }) => name === each.name),
        ),
      );
      const isAction = (each: Definition) =>
        each.kind === "function" &&
        /public/.test(each.modifiers) &&
        !/static/.test(each.modifiers) &&
        !decoratorOf(each, /^NonAction$/) &&
        !/^(?:OnAction|Dispose)/.test(each.name);
      return inTurn(members.filter(isAction), (action) => actionRoutes(project, types, action, general));
    });
    return [...actions, ...(await readRouters(project, paths, rules))];
  },
};
