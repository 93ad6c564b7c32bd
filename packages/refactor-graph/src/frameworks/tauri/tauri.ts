// The front end of a Tauri application calls a Rust function by its name: `invoke("save_note", { fileName })`.
import type { Builder } from "../../languages/model/builder.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { attributesBefore } from "../../languages/rust/attributes.js";
import { rust } from "../../languages/rust/rust.js";
import type { Framework } from "../framework.js";
import { contentOf, looseStrings, nameFinder } from "../reading.js";

const COMMAND = "Tauri command";
/** The types of the parameters that Tauri fills by itself. */
const INJECTED = /\b(?:State|AppHandle|Window|Webview|WebviewWindow|Request)\b/;
/** In a file that imports the API, a wrapper such as `invokeWithTimeout` counts too. */
const INVOKE = /^(?:\w*invoke\w*|(?:window\.)?(?:__TAURI\w*__\.)?(?:core\.|tauri\.)?invoke)$/i;

function readCommands(nodes: readonly Node[], builder: Builder): void {
  const nameAt = nameFinder(builder);
  for (const item of nodes.filter(({ type }) => type === "function_item")) {
    const attribute = attributesBefore(item).find(({ text }) => /^#\[(?:tauri::)?command\b/.test(text));
    const command = nameAt(item.get("name"))?.declaration;
    if (!attribute || !command) continue;
    if (/\brename\s*=/.test(attribute.text)) command.calledBy = "Tauri";
    else {
      command.role = COMMAND;
      command.exposure = `${command.name} is also the name of a Tauri command. A plugin's permissions spell it with hyphens.`;
    }
    for (const parameter of item.get("parameters")?.items ?? []) {
      const name = nameAt(parameter.get("pattern"));
      if (name && !INJECTED.test(parameter.get("type")?.text ?? ""))
        Object.assign(name, {
          isDoubtful: true,
          obstacle: "invoke passes this argument by its name, usually in camel case",
        });
    }
  }
}

function readCalls(nodes: readonly Node[], builder: Builder): void {
  for (const call of nodes.filter(({ type }) => type === "call_expression")) {
    const written = call.get("function");
    // The grammar takes `await invoke<T>()` for a call of `await invoke`.
    const callee = written?.type === "await_expression" ? written.items[0] : written;
    if (!callee || callee.end - callee.start > 60 || !INVOKE.test(callee.text)) continue;
    const word = contentOf(call.get("arguments")?.items[0]);
    if (!word) continue;
    // A plugin's command is `plugin:name|command`.
    const skipped = word.text.indexOf("|") + 1;
    const command = { start: word.start + skipped, text: word.text.slice(skipped) };
    const doubt = { isDoubtful: true, obstacle: "a plugin's command of this name" };
    builder.bare(command, { onlyFor: COMMAND, use: "call", isQuoted: true, ...(skipped > 0 && doubt) });
  }
}

export const tauri: Framework = {
  name: "Tauri",
  language: rust,
  signs: ["tauri"],
  appliesTo: (_path, text) => text.includes("tauri") && text.includes("command"),
  read: readCommands,
  elsewhere: {
    files: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
    appliesTo: (_path, text) => /@tauri-apps\/api|__TAURI/.test(text),
    read: readCalls,
  },
  async hazards({ name, role }, project) {
    const files = /\.(?:[cm]?[jt]sx?|vue|svelte|html|toml)$|(?:^|\/)build\.rs$/;
    const reason = "a string that may reach invoke, or a list of commands";
    return role === COMMAND ? looseStrings(project, name, { files, before: /["'`|]$/, reason }) : [];
  },
};
