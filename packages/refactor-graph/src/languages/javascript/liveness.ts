import { isRecord } from "@neurospec/base/arguments";
import { CALLED_BY_NAME, type Entry, type Layout, type Liveness, type Package, pathIn } from "../liveness.js";
import { has, isMember } from "../model/model.js";
import { removal } from "./removal.js";

const MAIN = /^(?:(?:src|lib|source)\/)?(?:index|main|mod)\.\w+$/;
const PROGRAM =
  /^(?:(?:src|app)\/)?(?:index|main|app|server|cli|worker|handler|lambda|extension|background|preload|renderer)\.[cm]?[jt]sx?$|(?:^|\/)main\.[cm]?[jt]sx?$/;
const TOOL =
  /(?:^|\/)(?:[^/]*[.-](?:config|conf|setup|workspace)(?:\.[\w-]+)?|\w+file(?:\.\w+)?|setup(?:Tests|Proxy)|gatsby-\w+|app\.plugin)\.\w+$|(?:^|\/)\.[^/]|\.stor(?:y|ies)\.\w+$/;
/** What a host, a bundler or a command finds by its place, whatever the framework. */
const BY_PLACE =
  /^(?:api|functions|netlify|supabase|bin|scripts?|tools|config|mocks?)\/|(?:^|\/)(?:migrations?|seeds?|seeders|cypress)\/|(?:^|\/)(?:sw|service-?worker)\.\w+$|\.(?:ios|android|native|web|browser|worker)\.\w+$|_controller\.[jt]s$|(?:^|\/)javascript\/(?:packs|entrypoints)\//;
/** Files that are served as they are, which are mostly copies of libraries. */
const SERVED = /(?:^|\/)(?:public|static|wwwroot|webapp)\/(?!.*\.(?:tsx?|jsx|vue|svelte)$)|\.gen\.\w+$/;
/** The files that a framework loads by their place, by its dependency. Paths may start with `src/`. */
const ROUTED: [dependency: RegExp, files: RegExp][] = [
  [
    /"next"/,
    /^pages\/|^app\/(?:.*\/)?(?:page|layout|route|loading|(?:global-)?(?:error|not-found)|forbidden|unauthorized|template|default|sitemap|robots|manifest|(?:apple-)?icon\d*|(?:opengraph|twitter)-image\d*)\.\w+$|^(?:middleware|proxy|instrumentation(?:-client)?|mdx-components|i18n(?:\/request)?)\.\w+$/,
  ],
  [
    /"(?:nuxt\d?|nitro(?:pack)?)"/,
    /^(?:app\/|layers\/[^/]+\/)?(?:(?:pages|layouts|middleware|plugins|modules|server|routes|store|components)\/|(?:app|error|router\.options)\.\w+$)/,
  ],
  [/"@sveltejs\/kit"/, /^routes\/(?:.*\/)?\+|^(?:hooks|instrumentation)\b|^params\//],
  [/"astro"/, /^(?:pages|actions|content)\/|^middleware\b/],
  [
    /"(?:@remix-run\/|@react-router\/|@tanstack\/[\w-]*(?:router|start)|@solidjs\/start|@builder\.io\/qwik|vike|honox)/,
    /^(?:app\/)?(?:routes\b|islands\/|(?:root|router|client|entry[.-][\w.-]+)\.\w+$)|\/\+\w+\.\w+$/,
  ],
  [/"expo(?:-router)?"/, /^app\/|^App\.\w+$/],
  [
    /"(?:gatsby|@docusaurus\/core|vite-plugin-(?:pages|vue-layouts)|unplugin-vue-router)"/,
    /^(?:pages|theme|layouts)\//,
  ],
  [
    /"(?:umi|@umijs\/\w+|@tarojs\/\w+|@dcloudio\/[\w-]+)"/,
    /^(?:pages\w*|models|layouts|locales)\/|^(?:app|access|global|loading)\.\w+$/i,
  ],
  [/"(?:@quasar\/app[\w-]*)"/, /^(?:boot\/|App\.\w+$|(?:router|stores?)\/index\.)|^src-\w+\//],
  [/"(?:@oclif\/\w+|@sapphire\/framework)"/, /^(?:commands|hooks|listeners)\//],
  [/"(?:@fastify\/autoload|fastify-autoload)"/, /^(?:plugins|routes)\//],
  [
    /"(?:ember-source|egg|sails|@strapi\/strapi|@adonisjs\/core|@medusajs\/\w+|meteor-node-stubs|@redwoodjs\/\w+)"/,
    /^/,
  ],
];
const LIFECYCLE =
  /^(?:ng[A-Z]\w+|on(?:Module|Application)\w+|beforeApplicationShutdown|\w+Callback|observedAttributes|handleEvent|next|return|throw|inspect|toJSON|toString|valueOf|then|default)$/;

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function parse(manifest: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(manifest);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

/** The files that a package offers to its importers. Only one that can be published has users whom nobody sees. */
function surfaceOf({ folder, manifest: text }: Package, project: Layout): { files: Set<string>; entry?: Entry } {
  const { exports, main, module, source, types, typings, browser, svelte, publishConfig, ...others } = parse(text);
  const written = stringsIn([exports, main, module, source, types, typings, browser, svelte, publishConfig]);
  const files = new Set(
    written.flatMap((each) => project.filesNamed(each.replace("*", "**"), `${folder}package.json`)),
  );
  const isLibrary = written.length > 0 || others.files !== undefined;
  return { files, entry: isLibrary ? (others.private ? "taken" : "published") : undefined };
}

function entryOf(path: string, project: Layout): Entry | undefined {
  const own = project.packageOf(path);
  const inside = pathIn(own, path);
  const surface = project.once(`surface ${own.folder}`, () => surfaceOf(own, project));
  if (surface.files.has(path) || (surface.entry && MAIN.test(inside))) return surface.entry;
  if (SERVED.test(inside)) return "foreign";
  if (TOOL.test(inside) || BY_PLACE.test(inside)) return "tool";
  const routed = project.once(`routed ${own.folder}`, () => ROUTED.filter(([name]) => name.test(own.manifest)));
  if (routed.some(([, files]) => files.test(inside.replace(/^src\//, "")))) return "loaded";
  if (PROGRAM.test(inside)) return "taken";
  // A stub promises the exports of the code beside it.
  if (project.has(path.replace(/\.([cm]?)jsx?$/, ".d.$1ts")) && /\.[cm]?jsx?$/.test(path)) return "taken";
  const isModule = /\b(?:import|export|exports|require)\b/.test(project.text(path)) || /\.(?:vue|svelte)$/.test(path);
  const isAmbient = /^\s*declare (?:global|module)\b/m.test(project.text(path));
  return isAmbient ? "tool" : isModule ? undefined : "run";
}

export const liveness: Liveness = {
  manifests: /^package\.json$/,
  entryOf,
  visibility({ declaration, header }) {
    if (isMember(declaration)) return declaration.reach || /\bprivate\b/.test(header) ? "private" : "public";
    return declaration.reach || (declaration.scope.parent && !/\bexport\b/.test(header)) ? "private" : "public";
  },
  keeps({ definition, declaration, header, path, owner }) {
    const isInModuleBlock = definition.parent !== undefined && !owner;
    if (has(declaration, "ambient") || isInModuleBlock || /\bdeclare\b/.test(owner?.header ?? header))
      return "describes other code";
    if (isMember(declaration)) return LIFECYCLE.test(declaration.name) ? CALLED_BY_NAME : undefined;
    // What a Svelte component exports are its props.
    return path.endsWith(".svelte") && /\bexport\b/.test(header) ? CALLED_BY_NAME : undefined;
  },
  decorators: {
    pattern: /@[\w$.]+/g,
    inert: /^@(?:[dD]eprecated|override|[mM]emoize|[bB]ind|autobind|readonly|sealed|computed|action(?:\.bound)?)$/,
    shallow: /^@(?:Injectable|injectable|singleton|Service|Controller|Component|Directive|Module|NgModule)$/,
  },
  pureCalls:
    /^(?:(?:Weak)?(?:Map|Set)|RegExp|Date(?:\.now)?|URL|\w*Error|\w*Array(?:\.\w+)?|Text(?:En|De)coder|Symbol(?:\.for)?|Number|String|Boolean|BigInt|parse(?:Int|Float)|(?:Math|JSON|Intl|z|path|styled)\.\w+|Object\.(?:freeze|keys|values|entries|fromEntries)|(?:React\.)?(?:memo|forwardRef|createContext|lazy)|styled|css|cva|define(?:Component|AsyncComponent|Store)|(?:shallowR|r)ef|reactive|computed|useRef|useMemo|useCallback)$|(?:^|\.)(?:map|filter|join|concat|slice|split|trim|replace|to(?:Lower|Upper)Case|toString|optional|nullable|min|max|extend)$/,
  effects: /\b(?:await|delete|yield|require|import)\b|\+\+|--|[\w)\]]`/,
  hasModuleValues: true,
  takesNamedFiles: "anywhere",
  stringsReach: "members",
  isDuckTyped: true,
  reflection:
    /\b(this)(?: as \w+\))?\[(?!\s*(?:\d|Symbol\.))|([\w$]+)(?: as \w+\))?(?:\?\.)?\[(?!\s*(?:\d+|[ijk]|["']\w*["'])\s*\])[^\]\n]+\]!?(?:\?\.)?(?:\(|\.(?:call|apply|bind)\()|\[\s*(?:`\w+\$\{|["']\w+["']\s*\+)/g,
  computedLoad:
    /\b(?:import|require)\s*\((?!\s*(?:\/\*.*?\*\/\s*)?["'][^"']*["']\s*[,)])|import\.meta\.(?:glob|webpackContext)|\brequire\.context\b|\b(?:require(?:Dir|All)|[aA]uto[lL]oad)\b/,
  directives: /@\w+\s*\{|@jsx|<reference\b|^\/\/=|\bexported\b/,
  removal,
};
