// The processes of an Electron application meet at a channel, which is a string. A listener declares it, and each message
// from the other side uses it.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";
import { contentOf, declareQuoted, looseStrings, nameFinder, SCRIPTS } from "../reading.js";

const DIRECTIONS = [
  {
    role: "Electron channel",
    listens: /\bipc(?:Main)?\.(?:handle|handleOnce)$|\bipcMain\.(?:on|once)$/,
    uses: /\bipcRenderer\.(?:invoke|send|sendSync|postMessage)$|\bipcMain\.(?:remove\w+|off)$/,
  },
  {
    role: "Electron channel to a renderer",
    listens: /\bipcRenderer\.(?:on|once|addListener)$/,
    uses: /\b(?:webContents|sender)\.(?:send|postMessage)$|^e(?:vent)?\.reply$|\bipcRenderer\.(?:remove\w+|off)$/,
  },
];

function read(nodes: readonly Node[], builder: Builder): void {
  const nameAt = nameFinder(builder);
  for (const call of nodes.filter(({ type }) => type === "call_expression")) {
    const [first, second] = call.get("arguments")?.items ?? [];
    const callee =
      call
        .get("function")
        ?.text.slice(-60)
        .replace(/[\s?!]/g, "") ?? "";
    // A member of an enum or of a constant object stands for its string, wherever it is written alike.
    const channel = contentOf(first) ?? (/^[A-Z]\w*(?:\.\w+)+$/.test(first?.text ?? "") ? first : undefined);
    for (const { role, listens, uses } of DIRECTIONS) {
      if (channel && uses.test(callee)) builder.bare(channel, { onlyFor: role, use: "call", isQuoted: true });
      if (!channel || !listens.test(callee)) continue;
      // As an alias, the channel leads from a handler to its senders. Under the handler's own name it would be renamed with it.
      const handler = second?.type === "identifier" && second.text !== channel.text ? nameAt(second) : undefined;
      declareQuoted(builder, channel, role, handler);
    }
  }
}

export const electron: Framework = {
  name: "Electron",
  language: javascript,
  signs: ["ipcMain", "ipcRenderer"],
  appliesTo: (_path, text) => /\b(?:ipc(?:Main|Renderer)|webContents|sender)\b|\.reply\(/.test(text),
  read,
  async hazards({ name, role }, project) {
    const files = new RegExp(`${SCRIPTS.source}|\\.html$`);
    const strings = { files, before: /["'`]$/, reason: "a string that may be this channel" };
    return DIRECTIONS.some((each) => each.role === role) ? looseStrings(project, name, strings) : [];
  },
};
