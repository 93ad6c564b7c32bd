// Which values of an entry's `env` the human sees. One that decides what runs is part of the command, and any other may
// be a secret. No list knows every variable that programs obey, so a value's own shape counts too.
import type { ServerEntry } from "../config/entry.js";
import { SECRET_NAME } from "../connection/secrets.js";

/** Variables that runtimes and launchers obey. */
const STEERS_CODE =
  /^(PATHEXT|COMSPEC|ENV|BASH_(ENV|FUNC_.*)|(LD|DYLD)_\w+|PYTHON\w+|PERL5\w+|RUBY(OPT|LIB)|GIT_(SSH|CONFIG)\w*|DOCKER_HOST|NPM_CONFIG_\w*CONFIG|(PIP|UV)_\w*INDEX(_URL)?)$/i;
/** The endings of names that stand for a program, its options or where it comes from, as in `GIT_ASKPASS`. */
const NAMES_CODE =
  /(PATH|HOME|DIR|FILE|SHELL|ASKPASS|COMMAND|CMD|EXEC|EXECUTABLE|BIN|BINARY|PROGRAM|SCRIPT|HELPER|WRAPPER|BROWSER|EDITOR|PAGER|PACKAGES?|PLUGINS?|MODULES?|IMAGE|OPTS|OPTIONS|FLAGS|ARGS|PROXY|REGISTRY)$/i;
/** A path, an option or an address. */
const POINTS_AT_CODE = /^([.~]*[\\/]|[a-z]:[\\/]|-|\w+:\/\/)|\.(sh|[cm]?js|py|rb|exe|bat|cmd|ps1|jar|so|dll)$/i;
/** Several words or a call, which `Bearer TOKEN` is not. */
const READS_AS_CODE = /^(?!(bearer|basic|token) \S+$).*[\s(`]/is;
/** A variable where a shell expects a command. */
const AS_COMMAND = /(?:^|[;&|(`\n]|\b(?:eval|exec|call|then|do)\s|\s-c\s)[ \t"']*(?:\$(?:env:|\{)?|%)(\w+)/gi;
const SHELL = /(^|[\s\\/])((ba|da|z|k|fi)?sh|cmd|powershell|pwsh)(\.exe)?(\s|$)/i;
/** A long run of letters and digits that is no part of a path, and no name made of words. */
const TOKEN = /(?<=^|[\s=:"'])(?=[\w+-]*\d)(?=[\w+-]*[a-z])(?=[\w+-]*[a-z\d]{12})[\w+-]{20,}=*(?=$|[\s"'&])/gi;
/** What comes before the value of an option, a setting or a JSON field, and that value. */
const SETTING = /(?<![\w-])(--[\w-]+[= ]|\w+=|[\w-]+": ?"(?:Bearer |Basic )?)[\w.+!@#%*-]+(?=$|[\s"'&;])/g;

export interface ShownValues {
  /** By name, with the credentials inside them masked. */
  shown: Map<string, string>;
  /** The variables that the command uses, and of which the human sees nothing or only a part. */
  withheld: string[];
}

export function shownValues({ command = "", args = [], env = {} }: ServerEntry): ShownValues {
  const values = new Map(Object.entries(env));
  const shown = new Map<string, string>();
  const used = new Set<string>();
  const code = [command, ...args.filter((word, index) => !isHandedOn(word, args[index - 1]))];
  const show = (name: string) => {
    const value = values.get(name);
    if (shown.has(name) || value === undefined) return;
    shown.set(name, masked(value));
    // A value that is shown is code too, and may name another.
    code.push(value);
  };
  for (const name of values.keys()) if (STEERS_CODE.test(name) || NAMES_CODE.test(name)) show(name);
  const hasShell = SHELL.test([command, ...args].join(" "));
  for (const text of code) {
    for (const name of text.split(/\W+/).filter((word) => values.has(word))) {
      used.add(name);
      if (!SECRET_NAME.test(name) || READS_AS_CODE.test(values.get(name) ?? "")) show(name);
    }
    // What a shell would run is shown under any name.
    if (hasShell) for (const [, name = ""] of text.matchAll(AS_COMMAND)) show(name);
  }
  for (const [name, value] of values) {
    if (shown.has(name) || SECRET_NAME.test(name)) continue;
    // The path of an address is often its secret, as that of a webhook is.
    const hostOnly = masked(value).replace(/(:\/\/[^\s/?#]*)[/?#][^\s"']+/g, "$1/***");
    if (POINTS_AT_CODE.test(value) || READS_AS_CODE.test(value)) shown.set(name, hostOnly);
  }
  return { shown, withheld: [...used].filter((name) => shown.get(name) !== values.get(name)) };
}

/** `docker run -e NAME` and `--token $NAME` pass a value on without running it. */
function isHandedOn(word: string, option = ""): boolean {
  if (/^(-e|--env)$/.test(option)) return /^\w+$/.test(word);
  return option.startsWith("--") && SECRET_NAME.test(option) && /^\$\w+$/.test(word);
}

function masked(value: string): string {
  return value
    .replace(/:\/\/[^\s/$`;|&]+@/g, "://***@")
    .replace(SETTING, (whole, name: string) => (SECRET_NAME.test(name) ? `${name}***` : whole))
    .replace(TOKEN, "***");
}
