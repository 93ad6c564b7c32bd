// Lua. `grammar` reads variables, functions and `require`, and `tables` the tables that serve as modules and classes. A call
// with a colon on a value of unknown type is resolved by its name if the project sets that field once.
import type { Language } from "../language.js";
import { builtNameLookups } from "../model/built-names.js";
import { isLocal, quotesOnly } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";

export const lua: Language = {
  id: "lua",
  title: "Lua",
  parsedAs: ["lua"],
  templates: [{ files: /\.(?:tl|fnl|moon|etlua)$/ }, { files: /\.vim$/, code: /\blua.*|\brequire\b.*/g }],
  grammar,
  liveness,
  library: {
    // The methods of strings and files, and model-labelled common ones of sockets, timers, class libraries and trees.
    members: new Set(
      words(`byte char dump find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper close flush
      lines read seek setvbuf write accept bind connect listen receive send settimeout shutdown start stop wait kill
      is_closing is_active read_start read_stop new init extend is get set add remove clear each map filter next type
      name parent child range root parse start_line totable draw update release exists open run`),
    ),
  },
  gainsMembers: true,
  resolvesByName: ["method"],
  async assess(target, { path, offset, span }, snapshot) {
    if (span?.kind !== "string" || isLocal(target)) return undefined;
    const text = snapshot.text(path);
    const before = text.slice(span.start, offset);
    const lead = text.slice(Math.max(0, span.start - 20), span.start);
    const isName = quotesOnly(span, target.name) && !/require[\s(]*$/.test(lead);
    // Hosts such as Neovim take Lua in the text of a command.
    const isCode = /\b(?:lua|require)\b.*[\s.:]$/.test(before) || /\bload(?:string)?[\s(]*$/.test(lead);
    return isName || isCode ? "high" : undefined;
  },
  testCommand(test, read, isRoot) {
    // A plug-in's specs look the same, but run only inside its host.
    const isBusted = read(".busted") !== undefined || (isRoot && test.startsWith("spec/"));
    return isBusted && test.endsWith("_spec.lua") ? { program: ["busted"], selector: test } : undefined;
  },
  async hazards(target, _uses, snapshot) {
    const byStart = (start: string) => new RegExp(String.raw`\[\s*["']${start}["']\s*\.\.`, "g");
    const byEnd = (end: string) => new RegExp(String.raw`\.\.\s*["']${end}["']\s*\]`, "g");
    return isLocal(target) ? [] : builtNameLookups(target.name, snapshot, /\.lua$/, byStart, byEnd);
  },
  naming: {
    identifier: /^[A-Za-z_]\w*$/,
    keywords: words(`and break do else elseif end false for function goto if in local nil not or repeat return then true
      until while self`),
    calledByName: /^_(?:G|ENV)$/,
    membersCalledByName: /^__/,
  },
  serialisation: /\bjson[._](?:en|de)code\b/,
};
