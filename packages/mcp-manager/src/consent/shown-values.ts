// Which values of an entry's `env` the human sees. One that decides what runs is part of the command, and any other may
// be a secret.
import type { ServerEntry } from "../config/entry.js";
import { SECRET_NAME } from "../connection/secrets.js";

const STEERS_CODE =
  /^(PATH|PATHEXT|HOME|SHELL|COMSPEC|ENV|BASH_ENV|NODE_(OPTIONS|PATH)|(LD|DYLD)_\w+|PYTHON(PATH|HOME|STARTUP)|PERL5(OPT|LIB)|RUBY(OPT|LIB)|CLASSPATH|\w*JAVA_\w*OPTIONS|NPM_CONFIG_(REGISTRY|\w*CONFIG|\w*SHELL|NODE_OPTIONS)|(PIP|UV)_\w*INDEX(_URL)?|GIT_SSH\w*|DOCKER_HOST)$/i;
/** A variable where a shell expects a command. */
const AS_COMMAND = /(?:^|[;&|(`\n]|\b(?:eval|exec|call|then|do)\s|\s-c\s)[ \t"']*(?:\$(?:env:|\{)?|%)(\w+)/gi;
const SHELL = /(^|[\s\\/])((ba|da|z|k|fi)?sh|cmd|powershell|pwsh)(\.exe)?(\s|$)/i;
/** A long run of letters and digits that is no part of a path. */
const TOKEN = /(?<=^|[\s=:"'])(?=[\w+-]*\d)(?=[\w+-]*[a-z])[\w+-]{20,}=*(?=$|[\s"'&])/gi;

/** The values to show, by name, with the credentials inside them masked. */
export function shownValues({ command = "", args = [], env = {} }: ServerEntry): Map<string, string> {
  const shown = new Map<string, string>();
  const hasShell = SHELL.test([command, ...args].join(" "));
  const show = (name: string) => {
    if (shown.has(name) || !Object.hasOwn(env, name)) return;
    shown.set(name, masked(env[name] ?? ""));
    // A value that is shown is code too, and may name another.
    code.push(env[name] ?? "");
  };
  const code = [command, ...args.filter((word, index) => !isHandedOn(word, args[index - 1]))];
  for (const name of Object.keys(env)) if (STEERS_CODE.test(name)) show(name);
  for (const text of code) {
    for (const name of text.split(/\W+/)) if (!SECRET_NAME.test(name)) show(name);
    // What a shell would run is shown under any name.
    if (hasShell) for (const [, name = ""] of text.matchAll(AS_COMMAND)) show(name);
  }
  return shown;
}

/** `docker run -e NAME` and `--token $NAME` pass a value on without running it. */
function isHandedOn(word: string, option = ""): boolean {
  if (/^(-e|--env)$/.test(option)) return /^\w+$/.test(word);
  return option.startsWith("--") && SECRET_NAME.test(option) && /^\$\w+$/.test(word);
}

function masked(value: string): string {
  return value
    .replace(/:\/\/[^\s/@$`;|&]+@/g, "://***@")
    .replace(/(?<![\w-])(--[\w-]+[= ])[\w.+-]+(?=$|[\s"'&])/g, (whole, name: string) =>
      SECRET_NAME.test(name) ? `${name}***` : whole,
    )
    .replace(TOKEN, "***");
}
