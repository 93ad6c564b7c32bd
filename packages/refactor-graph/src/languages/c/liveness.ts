import { CALLED_BY_NAME, type Liveness } from "../liveness.js";
import { has, isMember } from "../model/model.js";

const PROGRAM = /\b(?:main|w?WinMain|app_main)\s*\(/;
const BUILDS_LIBRARY = /\badd_library\b|_LTLIBRARIES|\b\w*library\(|\s-shared\b|\$\(AR\)|\bar r|\.(?:so|a|dylib)\b/;
/** What a linker, a loader or the standard library finds by name or through a template. */
const FOUND =
  /^(?:Java_\w+|JNI_\w+|PyInit_\w+|luaopen_\w+|Init_\w+|Dll\w+|LLVMFuzzer\w+|\w+Handler|\w+Callback|_\w+|setup|loop|swap|to_json|from_json|hash_value|c?r?(?:begin|end)|size|data|get|what|(?:try_|un)?lock|push_back|\w+_type|iterator\w*|const_\w+|pointer|reference|type|is_\w+|on_\w+_\w+|await_\w+)$/;

export const liveness: Liveness = {
  manifests: /^(?:CMakeLists\.txt|(?:GNU)?[mM]akefile(?:\.am)?|meson\.build)$/,
  entryOf: (path, project) =>
    BUILDS_LIBRARY.test(project.packageOf(path).manifest) || !project.holds(PROGRAM) ? "published" : "run",
  visibility: ({ declaration }) => (declaration.reach ? "private" : "public"),
  starts: /^(?:main|w?WinMain|app_main)$/,
  keeps({ definition: { name, kind }, declaration, header, text, path }, project) {
    // A macro may configure a header that is included after it.
    if (has(declaration, "macro") && !name.startsWith("_"))
      return /#\s*include/.test(project.text(path).slice(declaration.offset)) ||
        !/\w[( \t]+\S/.test(text.slice(text.indexOf(name)))
        ? "may configure a library"
        : undefined;
    if (FOUND.test(name) || (/\b[A-Z][A-Z_]{3,}\s+\w/.test(header) && !declaration.reach)) return CALLED_BY_NAME;
    const isObject =
      kind !== "function" && declaration.kind === "variable" && !isMember(declaration) && !path.endsWith(".c");
    return isObject && !/\b(?:constexpr|int|char|bool|long|double|float|size_t|string)\b/.test(header)
      ? "may have a constructor with an effect"
      : undefined;
  },
  decorators: { pattern: /__attribute__|__declspec|\[\[[\w:]+/g, inert: /^\[\[(?:nodiscard|deprecated|noreturn)$/ },
  pureCalls: /^sizeof$/,
  effects: /\+\+|--/,
  isDuckTyped: true,
};
