import { extensionOf } from "./names.js";

/** What a file is for. Search and the overview prefer `source` unless they are asked for something else. */
export type FileRole = "source" | "test" | "example" | "docs" | "changelog" | "generated" | "config";

const PROSE = new Set(["md", "mdx", "markdown", "rst", "txt", "adoc", "org"]);
const DATA = new Set("json jsonc json5 jsonl yaml yml toml ini cfg conf xml csv tsv properties plist po".split(" "));

/** The first pattern that matches decides. */
const PATH_ROLES: [FileRole, RegExp][] = [
  [
    "changelog",
    /(?:^|\/)(?:(?:change_?log|changes|history|news|release[-_ ]?notes|releases)(?:[-_.][^/]*)?\.(?:mdx?|rst|txt|adoc)$|changelog$|\.changeset\/)/i,
  ],
  [
    "test",
    /(?:^|\/)(?:tests?|specs?|__\w*(?:tests?|mocks?|snapshots?|fixtures?)\w*__|[\w.]+[-_.]tests?|tests?[-_]\w+|testdata|fixtures?|e2e|fuzz)\//i,
  ],
  [
    "test",
    /(?:[._-](?:test|spec|test-d)s?\.\w+|(?:^|\/)(?:test_[^/]*|tests?|conftest)\.(?:py|rs|c|cc|cpp)|[a-z]Tests?\.(?:java|cs|kt|php|swift)|_unittest\.\w+|\.snap)$/,
  ],
  [
    "example",
    /(?:^|\/)(?:_?examples?|samples|demos?|bench(?:es|marks?)?|playground|docs_src)\/|\.(?:bench|stories)\.\w+$|\wBenchmarks?\.(?:java|cs)$/i,
  ],
  [
    "generated",
    /(?:^|\/)(?:vendor|third[-_]?party|dist|generated|__generated__)\/|(?:\.pb\.\w+|_pb2\.py|[._]generated\.\w+|\.g\.cs|\.d\.[cm]?ts)$/i,
  ],
  ["docs", /(?:^|\/)docs?\/|(?:^|\/)(?:readme|licen[cs]e[\w-]*|copying|authors|notice)$/i],
];

export function roleOf(path: string): FileRole {
  // Java packages such as com.example are folders too.
  const meaningful = path.replace(/\/(?:com|org|net|io)\/example\//, "/");
  const byPath = PATH_ROLES.find(([, pattern]) => pattern.test(meaningful))?.[0];
  if (byPath) return byPath;
  const extension = extensionOf(path);
  if (DATA.has(extension) || /(?:^|\/)(?:\.[^/.]+|go\.mod|CMakeLists\.txt)$/.test(path)) return "config";
  return PROSE.has(extension) ? "docs" : "source";
}
