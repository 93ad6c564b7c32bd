// jdtls never gets the project's folder: it would run Maven, Gradle or Eclipse's builders there, and write into it. It
// gets an Eclipse project of our own, which links to the source folders and has no library but the JDK.
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Location } from "vscode-languageserver-protocol";
import { onPath, succeedsWith } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { LanguageServer } from "../server.js";

const SOURCE = /(?<!(?:^|\/)module-info)\.java$/;
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
/** A file whose libraries are missing soon has more than the hundred errors that are usually reported. */
const PREFERENCES = "eclipse.preferences.version=1\norg.eclipse.jdt.core.compiler.maxProblemPerUnit=100000\n";
const OFF = { enabled: false };
const SETTINGS = {
  java: {
    import: { maven: OFF, gradle: { ...OFF, wrapper: OFF } },
    autobuild: OFF,
    edit: { validateAllOpenBuffersOnChanges: false },
    // A field is not its getter.
    references: { includeAccessors: false, includeDecompiledSources: false },
  },
};

/** The folder that a file's package starts in, with its closing slash. There is none if the file is misplaced. */
function sourceRootOf(path: string, snapshot: Snapshot): string | undefined {
  const name = /^\s*package\s+([^\s;]+)\s*;/m.exec(snapshot.text(path).replace(COMMENT, ""))?.[1];
  const inside = posix.join(name?.replaceAll(".", "/") ?? "", posix.basename(path));
  return `/${path}`.endsWith(`/${inside}`) ? path.slice(0, -inside.length) : undefined;
}

/** The source root of each class, by its path inside that root. */
async function classesOf(snapshot: Snapshot): Promise<Map<string, string>> {
  const paths = snapshot.files.map(({ path }) => path).filter((path) => SOURCE.test(path));
  const roots = await snapshot.map(paths, (path) => sourceRootOf(path, snapshot));
  const classes = new Map<string, string>();
  for (const [index, path] of paths.entries()) {
    const root = roots[index];
    if (root === undefined || path.endsWith("package-info.java")) continue;
    const inside = path.slice(root.length);
    // It would take every use for one of the first.
    if (classes.has(inside))
      throw new NeuroSpecError("no_project", `${classes.get(inside)}${inside} and ${path} declare the same class`);
    classes.set(inside, root);
  }
  if (classes.size === 0) throw new NeuroSpecError("no_project", "no file is in the folder that its package names");
  return classes;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function projectFile(root: string, sourceRoots: string[]): string {
  const links = sourceRoots.map((folder, index) => {
    const uri = escaped(pathToFileURL(join(root, folder)).href);
    return `<link><name>src${index}</name><type>2</type><locationURI>${uri}</locationURI></link>`;
  });
  const natures = "<natures><nature>org.eclipse.jdt.core.javanature</nature></natures>";
  const content = `<name>project</name>${natures}<linkedResources>${links.join("")}</linkedResources>`;
  return `<projectDescription>${content}</projectDescription>`;
}

function classpathFile(sourceRoots: string[]): string {
  const sources = sourceRoots.map((folder, index) => {
    const nested = sourceRoots.filter((other) => other !== folder && other.startsWith(folder));
    const excluded = ["**/module-info.java", ...nested.map((other) => other.slice(folder.length))];
    return `<classpathentry kind="src" path="src${index}" excluding="${escaped(excluded.join("|"))}"/>`;
  });
  const jdk = '<classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>';
  return `<classpath>${sources.join("")}${jdk}<classpathentry kind="output" path="classes"/></classpath>`;
}

export const server: LanguageServer = {
  name: "jdtls",
  override: "NEUROSPEC_JDTLS",
  install: process.platform === "darwin" ? "brew install jdtls" : "conda install -c conda-forge jdtls",
  candidates: (env) => onPath("jdtls", env),
  probe: succeedsWith("--help"),
  languageId: (path) => (SOURCE.test(path) ? "java" : undefined),
  async launch(snapshot, _env, { scratch }) {
    const classes = await classesOf(snapshot);
    const roots = [...new Set(classes.values())];
    scratch("project/.project", projectFile(snapshot.root, roots));
    scratch("project/.settings/org.eclipse.jdt.core.prefs", PREFERENCES);
    const folder = scratch("project/.classpath", classpathFile(roots));
    const javaOptions = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms128m"];
    return {
      args: [
        ...javaOptions.map((option) => `--jvm-arg=${option}`),
        ...["-data", join(folder, "data"), "-configuration", join(folder, "configuration")],
      ],
      workspace: join(folder, "project"),
      // Without the second, it gives no answer for what the JDK declares.
      initializationOptions: { settings: SETTINGS, extendedClientCapabilities: { classFileContentsSupport: true } },
      samples: [...classes].slice(0, 3).map(([inside, root]) => root + inside),
      isOutdatedBy(path, now) {
        const root = sourceRootOf(path, now);
        if (root === undefined || path.endsWith("package-info.java")) return false;
        const inside = path.slice(root.length);
        if (!classes.has(inside)) classes.set(inside, root);
        return !roots.includes(root) || classes.get(inside) !== root;
      },
    };
  },
  // At the very start of the name in `Cart::total`, it answers for the `::`.
  async define(ask, { textDocument, position: { line, character } }) {
    const position = { line, character: character + 1 };
    return (await ask<Location[]>("textDocument/definition", { textDocument, position })) ?? [];
  },
  libraries: /^\/jdt:/,
  status: { notification: "language/status", isReady: ({ type }) => type === "ServiceReady" },
  startsSlowly: true,
  maxFiles: 300,
  // For a type that is not installed, it answers with any other of that name.
  guesses: true,
  // The file is in no project, or outside the source folders, or the JDK was not found.
  blindCodes: ["16", "32", "16777540"],
  // An undefined method, such as JUnit's `assertEquals`.
  unsteadyCodes: ["67108964"],
  recheck: (uri) => [
    "workspace/executeCommand",
    { command: "java.project.refreshDiagnostics", arguments: [uri, "thisFile", false, false] },
  ],
  emptiesRemoved: true,
  seesDeletions: true,
};
