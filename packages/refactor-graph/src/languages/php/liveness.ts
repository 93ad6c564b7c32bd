import type { Definition } from "@neurospec/core-index";
import {
  byModifiers,
  CALLED_BY_NAME,
  type Entry,
  type Layout,
  type Liveness,
  pathIn,
  propertyOf,
} from "../liveness.js";

/** Laravel and Symfony find these by their folder or their name, and call their methods by convention. */
const DISCOVERED = /\/(?:Policies|Listeners|Observers|Commands?|Components|Livewire|Filament|Nova|Controller|Entity)\//;
const PROTOCOLS =
  /^(?:handle|boot\w*|initialize\w+|register|terminate|failed|middleware|subscribe|render|report|rules|authorize|via|to[A-Z]\w*|broadcast\w+|stream_\w+|dir_\w+|url_stat)$/;

function entryOf(path: string, project: Layout): Entry | undefined {
  const own = project.packageOf(path);
  const inside = pathIn(own, path);
  if (/^(?:database|migrations|config|bootstrap|lang|resources|public|stubs)\/|\.blade\.php$/.test(inside))
    return "foreign";
  const isProgram =
    /"type":\s*"project"|"(?:laravel\/framework|symfony\/runtime)"/.test(own.manifest) &&
    !/"type":\s*"library"/.test(own.manifest);
  const hasPage = ["index.php", "public/index.php"].some((page) => project.has(own.folder + page));
  if (own.manifest && !isProgram && !hasPage) return "published";
  return DISCOVERED.test(`/${inside}`) && /"(?:laravel|symfony)\//.test(own.manifest) ? "loaded" : undefined;
}

/** Twig reads `cart.total` through `getTotal`. */
function wordsFor(definition: Definition): string[] {
  return definition.kind === "method" ? propertyOf(definition) : [];
}

export const liveness: Liveness = {
  manifests: /^composer\.json$/,
  entryOf,
  passesOn: () => false,
  visibility: byModifiers("public"),
  keeps({ definition, header, text, owner }) {
    if (/^\s*\* @[A-Z][\w\\]*/m.test(text.slice(0, text.indexOf("*/") + 1))) return "is annotated in its doc comment";
    return owner && !/\bprivate\b/.test(header) && PROTOCOLS.test(definition.name) ? CALLED_BY_NAME : undefined;
  },
  decorators: {
    pattern: /#\[[\w\\]+/g,
    inert: /^#\[\\?(?:Deprecated|Pure|ReturnTypeWillChange|AllowDynamicProperties)$/,
  },
  isDuckTyped: true,
  stringsReach: "private too",
  isScanned: true,
  reflection:
    /(\w+)(?:->|::)(?:\$\w+\(|\{)|\[\$(this), *\$\w+\]|\b(?:method_exists|get_class_methods)\(\$?(\w+)(?!\w|, *['"]\w+['"]\))|\bnew \$/g,
  computedLoad: /\b(?:require|include)(?:_once)?[ (]+\$/,
  findsSubtypes: /\bget_declared_classes\b|\bautoconfigure\b/,
  wordsFor,
  removal: { lists: [/^use\s+(?:function\s+|const\s+)?(?<list>[^;()]+);/dgm] },
};
