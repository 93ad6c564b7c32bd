// The routes that a router of Django REST framework makes for a view set.
import { GAP } from "../patterns.js";
import { handlerFor, placeOf, type RouteProject } from "../project.js";
import type { Declared } from "../route.js";
import { type Call, type Definition, decoratorOf, textOf, wordsOf } from "../terms.js";
import { inTurn } from "../values.js";

/** Each action with its method, whether it is about one object, and the supertypes that bring it. */
const ACTIONS: [action: string, method: string, isDetail: boolean, bases: RegExp][] = [
  ["list", "GET", false, /^ListModel|ModelViewSet$/],
  ["create", "POST", false, /^CreateModel|^ModelViewSet$/],
  ["retrieve", "GET", true, /^RetrieveModel|ModelViewSet$/],
  ["update", "PUT", true, /^UpdateModel|^ModelViewSet$/],
  ["partial_update", "PATCH", true, /^UpdateModel|^ModelViewSet$/],
  ["destroy", "DELETE", true, /^DestroyModel|^ModelViewSet$/],
];
const GROUP = /\((?:\?P<(\w+)>|(?!\?))((?:[^()]|\([^()]*\))*)\)/g;

/** A regular expression as a path with parameters. What is more than that becomes a gap. */
export function fromRegex(regex: string): string {
  const pieces = regex.replace(/^\^|(?:\/\?)?\$$/g, "").split(GROUP);
  const plain = (text: string) =>
    text.replace(/\\(\W)|\/\?/g, (_, mark = "/") => mark).replace(/[^/]*[(*+?[|\\].*/, GAP);
  return pieces.map((piece, index) => [plain(piece ?? ""), `{${piece ?? "value"}:`, `${piece}}`][index % 3]).join("");
}

/** An action that the class does not define is a library's, and the class stands for it. */
export function actionRoutes(
  type: Definition,
  members: Definition[],
  actions: [string, string][],
): Partial<Declared>[] {
  return actions.map(([method, action]) => {
    const own = members.find(({ name }) => name === action);
    return { methods: [method], handler: handlerFor(own ?? type), ties: own ? [placeOf(own)] : [] };
  });
}

export async function viewSetRoutes(project: RouteProject, registration: Call): Promise<Declared[]> {
  const [written, viewSet, third] = registration.args;
  const type = await project.classOf(viewSet);
  if (!type) return [];
  const { members, libraryBases } = await project.membersOf(type);
  const [prefix = ""] = (await project.pathsOf(written)).map(fromRegex);
  const body = project.snapshot.text(type.path).slice(type.start, type.end);
  const lookup = /^\s+lookup_(?:url_kwarg|field)\s*=\s*["'](\w+)/m.exec(body)?.[1] ?? "pk";
  const model = /^\s+queryset\s*=\s*(?:\w+\.)*?(\w+)\.objects\b/m.exec(body)?.[1]?.toLowerCase();
  const basename = textOf(third ?? registration.options.get("basename")) ?? model;
  const route = (isDetail: boolean, tail: string, name: string) => ({
    pattern: [prefix, isDetail ? `<${lookup}>` : "", tail].join("/"),
    name: basename && `${basename}-${name}`,
  });

  const extra = await inTurn(members, async (member): Promise<Declared[]> => {
    const action = decoratorOf(member, /^action$/);
    if (!action) return [];
    const { options } = action;
    const [tail = ""] = options.has("url_path")
      ? (await project.pathsOf(options.get("url_path"))).map(fromRegex)
      : [member.name];
    const name = textOf(options.get("url_name")) ?? member.name.replaceAll("_", "-");
    const methods = wordsOf(options.get("methods") ?? action.args[0]);
    const ties = options.has("url_path") && options.has("url_name") ? [] : [placeOf(member)];
    const own = route(textOf(options.get("detail")) === "true", tail, name);
    return [
      {
        ...placeOf(action),
        ...own,
        methods: methods.length > 0 ? methods : ["GET"],
        handler: handlerFor(member),
        ties,
      },
    ];
  });
  const standard = ACTIONS.filter(
    ([action, , , bases]) =>
      members.some(({ name }) => name === action) || libraryBases.some((base) => bases.test(base)),
  ).map(([action, method, isDetail]) => ({
    ...placeOf(registration),
    ...route(isDetail, "", isDetail ? "detail" : "list"),
    ...actionRoutes(type, members, [[method, action]])[0],
  }));
  return [...extra, ...standard];
}
