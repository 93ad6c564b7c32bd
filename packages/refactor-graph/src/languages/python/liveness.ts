import { posix } from "node:path";
import { CALLED_BY_NAME, type Entry, type Layout, type Liveness, type Package, pathIn } from "../liveness.js";
import { isMember } from "../model/model.js";
import { removal } from "./removal.js";

const PROGRAM = /(?:^|\/)(?:__main__|main|manage|app|application|run|server)\.py$/;
/** Modules whose names a server, a tool or a framework reads. */
const READ_BY_NAME =
  /(?:^|\/)(?:\w*settings\w*|[\w.]*conf(?:ig)?|[aw]sgi|setup|noxfile|fabfile|dodo|locustfile|(?:site|user)customize|hook-[\w.]+|env|formats|celery\w*)\.py$|(?:^|\/)(?:settings|management\/commands|dags|spiders|pages)\/[^/]+$/;
/** Those that Django and its plug-ins import from each application. */
const DISCOVERED =
  /(?:^|\/)(?:models|admin|apps|urls|tasks|signals|receivers|checks|translation|search_indexes|\w+_hooks)(?:\.py$|\/)|(?:^|\/)templatetags\//;
const PROGRAM_SIGN = /^\s*(?:\w+ = (?:FastAPI|Flask|Sanic|Starlette)\(|execute_from_command_line\()/m;
const MODULE_HOOKS =
  /^(?:urlpatterns|app_name|handler\d{3}|default_app_config|register|app|application|create_app|make_app|(?:lambda_)?handler|setup|pytest_\w+|load_\w+_extension)$/;
/** The methods of files, middleware, context protocols and the like, which no supertype announces. */
const PROTOCOLS =
  /^(?:_\w+_|read\w*|write\w*|flush|close|seek|tell|fileno|isatty|keys|process_\w+|deconstruct|db_for_\w+|allow_\w+|from_\w+er|get_absolute_url|find_spec|pytest_\w+)$/;

function kindOf(own: Package, project: Layout): "program" | "library" | undefined {
  const hasScript = ["main", "app", "manage", "run"].some((name) => project.has(`${own.folder}${name}.py`));
  if (hasScript || /package-mode\s*=\s*false/.test(own.manifest) || project.holds(PROGRAM_SIGN, own.folder))
    return "program";
  return /\[(?:build-system|project|metadata|tool\.poetry)\]|\bsetup\(/.test(own.manifest) ? "library" : undefined;
}

/** A library with commands, or whose `__init__.py` passes names on, says what it offers. Any other offers all that is public. */
function isPublished(path: string, own: Package, project: Layout): boolean {
  const [kind, folder] = [kindOf(own, project), posix.dirname(path)];
  const parts = pathIn(own, path)
    .replace(/^src\/|\.py$/g, "")
    .split("/");
  if (kind === "program" || parts.some((part) => /^_(?!_)|^(?:scripts|tools)$/.test(part))) return false;
  if (path.endsWith("__init__.py")) return kind === "library" || !project.has(posix.join(folder, "../__init__.py"));
  if (kind !== "library") return false;
  const hasCommands =
    /\[(?:project|tool\.poetry)\.scripts\]|console_scripts/.test(own.manifest) ||
    project.has(posix.join(folder, "__main__.py"));
  const passesOn = /^(?:from \S+ import|__all__)/m.test(project.text(posix.join(folder, "__init__.py")));
  return !(passesOn || hasCommands) || /^__all__\b/m.test(project.text(path)) || project.documents(parts.join("."));
}

function entryOf(path: string, project: Layout): Entry | undefined {
  if (/(?:^|\/)(?:migrations|alembic)\/|\.pyi$/.test(path)) return "foreign";
  if (isPublished(path, project.packageOf(path), project)) return "published";
  if (READ_BY_NAME.test(path) || project.has(`${path}i`)) return "tool";
  if (PROGRAM.test(path) || /^if __name__ ==/m.test(project.text(path))) return "run";
  if (DISCOVERED.test(path) && project.holds(/^from django\b/m)) return "run";
  return path.endsWith("__init__.py") ? "run" : undefined;
}

export const liveness: Liveness = {
  manifests: /^(?:pyproject\.toml|setup\.(?:py|cfg))$/,
  entryOf,
  visibility: ({ definition: { name }, declaration }) =>
    name.startsWith(isMember(declaration) ? "__" : "_") ? "private" : name.startsWith("_") ? "internal" : "public",
  keeps({ definition: { name, kind }, declaration, text, path }, project) {
    if (kind === "class" && /^class [^:]*\bmetaclass=(?!(?:abc\.)?ABCMeta)/m.test(text)) return "has a metaclass";
    // An inner class is mostly a set of options, as `Meta` and `Config` are.
    const isRead = isMember(declaration) ? kind === "class" || PROTOCOLS.test(name) : MODULE_HOOKS.test(name);
    if (isRead) return CALLED_BY_NAME;
    const isOffered = !name.startsWith("_") && kindOf(project.packageOf(path), project) === "library";
    return isOffered && project.documents(name) ? "is named in the docs of its library" : undefined;
  },
  decorators: {
    pattern: /(?<=^\s*)@[\w.]+/gm,
    inert:
      /^@(?:\w+\.)*(?:\w*property|[gs]etter|deleter|(?:static|class|abstract)method|overload|final|wraps|\w*cache|\w*contextmanager|dataclass|total_ordering|unique|runtime_checkable|deprecated|atomic|login_required|csrf_exempt)$/,
  },
  pureCalls:
    /^(?:re\.compile|(?:frozen)?set|dict|list|tuple|range|object|str|int|float|bool|len|sorted|(?:\w+\.)?(?:Path|Decimal|timedelta|namedtuple|defaultdict|TypeVar|NewType|ParamSpec|getLogger|getenv)|os\.(?:path\.\w+|environ\.get))$|\.(?:join|split|format|strip|lower|upper)$/,
  effects: /\bawait\b|:=/,
  hasModuleValues: true,
  takesNamedFiles: "in code",
  isDuckTyped: true,
  stringsReach: "private too",
  isScanned: true,
  reflection:
    /\b(?:getattr|dir|vars|getmembers)\(\s*(?:[\w.]+\.)?(\w+)\s*(?:\)|,(?!\s*["']\w+["']\s*[,)]))|\b(?:globals|locals)\(\)(?:\[|\.get|\.items|\.values)|\bmodules\[__name__\]/g,
  ownModule: /^(?:globals|locals|modules)/,
  computedLoad:
    /\b(?:import_module|__import__|import_string|iter_modules|walk_packages|spec_from_file_location)\((?!["'][\w.]+["']\s*[,)])/,
  findsSubtypes: /\b(?:__subclasses__|__init_subclass__)\b|^class \w+\((?:type|ABCMeta)\)/m,
  directives: /^#\s*type:(?!\s*ignore)/,
  removal,
};
