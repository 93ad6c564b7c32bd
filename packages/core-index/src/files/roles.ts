import { fromAllLanguages, languageFor } from "../languages/languages.js";
import { extensionOf, fileNameOf } from "./names.js";

/** What a file is for. Search and the overview prefer `source` unless they are asked for something else. */
export type FileRole = "source" | "test" | "example" | "docs" | "changelog" | "generated" | "config";

const PROSE = new Set(["md", "mdx", "markdown", "rst", "txt", "adoc", "org"]);
const DATA = new Set("json jsonc json5 jsonl yaml yml toml ini cfg conf xml csv tsv properties plist po".split(" "));

const MANIFESTS = new Set(fromAllLanguages(({ layout }) => layout?.manifests));

/** Packages such as `com.example.demo` are folders too, whose names say nothing of a role unless they say `generated`. */
const PACKAGE_FOLDERS = /(?<=(?:^|\/)src\/\w*[mM]ain\/\w+\/)(?:com|org|net|io|cn|de|dev)\/(?:(?!generated\/)[^/]+\/)*/;

/** The conventions of all languages, to which each adds its own. The first role that matches decides. */
const PATH_ROLES: [FileRole, RegExp][] = [
  [
    "changelog",
    /(?:^|\/)(?:(?:change_?log|changes|history|news|release[-_ ]?notes|releases)(?:[-_.][^/]*)?\.(?:mdx?|rst|txt|adoc)$|changelog$|\.changeset\/)/i,
  ],
  [
    "test",
    /(?:^|\/)(?:tests?|specs?|__\w*(?:tests?|mocks?|snapshots?|fixtures?)\w*__|[\w.]+[-_.]tests?|tests?[-_]\w+|testdata|fixtures?|e2e|fuzz)\//i,
  ],
  ["test", /(?:[._-](?:test|spec|test-d)s?\.\w+|_unittest\.\w+|\.snap)$/],
  [
    "example",
    /(?:^|\/)(?:_?examples?(?:[-_][\w-]+)?|[\w.-]+[-_.](?:examples|samples|benchmarks?)|samples|demos?|bench(?:es|marks?)?|playground|docs_src)\/|\.(?:bench|stories)\.\w+$/i,
  ],
  [
    "generated",
    /(?:^|\/)(?:vendor(?:ed)?|(?:third|3rd)[-_]?party|dist|generated|__generated__)\/|(?:\.pb\.\w+|[._]generated\.\w+)$/i,
  ],
  ["docs", /(?:^|\/)docs?\/|(?:^|\/)(?:readme|licen[cs]e[\w-]*|copying|authors|notice)$/i],
];

export function roleOf(path: string): FileRole {
  const meaningful = path.replace(PACKAGE_FOLDERS, "").replace(/\/(?:com|org|net|io)\/example\//, "/");
  const own: Partial<Record<FileRole, RegExp>> = languageFor(path)?.layout?.roles ?? {};
  const byPath = PATH_ROLES.find(([role, pattern]) => pattern.test(meaningful) || own[role]?.test(meaningful))?.[0];
  if (byPath) return byPath;
  const extension = extensionOf(path);
  if (DATA.has(extension) || MANIFESTS.has(fileNameOf(path)) || /(?:^|\/)\.[^/.]+$/.test(path)) return "config";
  return PROSE.has(extension) ? "docs" : "source";
}
