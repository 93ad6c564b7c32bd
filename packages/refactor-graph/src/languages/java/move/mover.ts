// Moves Java and Kotlin files, which share their packages. `access` keeps what a package shared within reach.
import { folderOf } from "../../../project/paths.js";
import { dialect as kotlin } from "../../kotlin/dialect.js";
import type { MovePlan, Mover } from "../../mover.js";
import { startsWith } from "../../moving/lookups.js";
import { type Dialect, importsMatching } from "../../moving/namespaces/dialect.js";
import { namespaceMover } from "../../moving/namespaces/mover.js";
import type { Sides } from "../../moving/namespaces/rewrite.js";
import { widenAccess } from "./access.js";

const IMPORT =
  /\bimport\s+(?<modifier>static\s+)?(?<path>[\p{ID_Continue}$]+(?:\.[\p{ID_Continue}$]+)*)(?<wildcard>\.\*)?\s*;/dgu;
const COMPONENT = /^@(?:Component|Service|Repository|(?:Rest)?Controller(?:Advice)?|Configuration|Entity|Mapper)\b/m;
/** What depends on a file's package though it names nothing that moves, and how. */
const TIES: [RegExp, string][] = [
  [/\bgetResource(?:AsStream)?\(\s*"[^/"]/g, "loads a resource from the folder of its package"],
  [
    /\bsealed\s+(?:abstract\s+)?(?:class|interface)\b|\bnon-sealed\b/g,
    "a sealed type must share a package with its subtypes",
  ],
  [/^(?:\w+ )*operator fun\b/gm, "is an operator, whose users must import it without naming it"],
  [
    /(?<![\w.])(?:R\.\w+\.\w|BuildConfig\.|Dagger[A-Z]|AutoValue_|Q[A-Z][a-z]\w*\.[a-z])/g,
    "may use a class that is generated into its old package",
  ],
];

const java: Dialect = {
  files: /(?<!module-info)\.java$/,
  separator: ".",
  declaration: /(?=p)(?<=^[ \t]*|\)\s*)package\s+(?<name>[\p{ID_Continue}.]+)\s*;/dgmu,
  declare: (namespace) => `package ${namespace};`,
  importsIn: (code) => importsMatching(code, IMPORT),
  write: ({ path, isWildcard, modifier }) =>
    `import ${modifier ? `${modifier} ` : ""}${path.join(".")}${isWildcard ? ".*" : ""};`,
  sees: "its own",
  isLoadedByPath: true,
  docLinks: /(?<=\{@(?:link|linkplain|value)\s+|@(?:see|throws|exception)\s+)[\w.]+/g,
};

export const mover: Mover = namespaceMover(
  {
    dialects: [java, kotlin],
    manifest: /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    unparsed: /\.(?:groovy|scala|jsp|aidl)$/,
  },
  async (plan, sides, changed) => {
    await widenAccess(plan, sides, changed);
    await doubtTies(plan, sides, changed);
  },
);

async function doubtTies(plan: MovePlan, { old, fresh, vanished }: Sides, changed: string[]): Promise<void> {
  const { before } = plan;
  const applications = old.paths.filter((path) => /^@SpringBootApplication\b(?!\(.*scan)/m.test(before.text(path)));
  const isScanned = (path: string, symbols: Sides["old"]) =>
    applications.some((each) => startsWith(symbols.namespaceOf(path), symbols.namespaceOf(each)));
  const candidates = applications.some((each) => changed.includes(each)) ? old.paths : changed;
  const unscanned = candidates.find(
    (path) => COMPONENT.test(before.text(path)) && isScanned(path, old) && !isScanned(path, fresh),
  );
  if (unscanned)
    plan.doubt(
      { path: unscanned, offset: before.text(unscanned).search(COMPONENT) },
      "would be outside the packages that Spring Boot scans",
    );

  for (const path of changed) {
    const [text, code] = [before.text(path), await before.code(path)];
    const isWhole = vanished.get(old.namespaceOf(path).join(".")) !== undefined;
    for (const [pattern, reason] of TIES) {
      for (const { index: offset, 0: found } of text.matchAll(pattern)) {
        const isImported = new RegExp(String.raw`^import .*\.${/^\w+/.exec(found)?.[0]}\w*;?\s*$`, "m").test(text);
        const isByLoader = /[lL]oader(?:\(\))?\s*\.\s*$/.test(text.slice(Math.max(0, offset - 80), offset));
        const isSelfContained = /sealed/.test(found) && (isWhole || !/permits|non-/.test(text));
        if (code[offset] !== " " && !isImported && !isByLoader && !isSelfContained)
          plan.doubt({ path, offset }, reason);
      }
    }
  }
  for (const path of before.paths.filter((each) => each.endsWith("module-info.java"))) {
    const exports = (namespace: string[]) =>
      new RegExp(String.raw`\b(?:exports|opens)\s+${namespace.join("\\.")}\s*(?:;|to\b)`);
    const leaver = changed.find(
      (each) =>
        each.startsWith(folderOf(path)) &&
        !vanished.get(old.namespaceOf(each).join(".")) &&
        exports(old.namespaceOf(each)).test(before.text(path)) &&
        !exports(fresh.namespaceOf(each)).test(before.text(path)),
    );
    if (leaver) plan.note(`${path} exports or opens the old package of ${leaver}, and not the new one.`);
  }
}
