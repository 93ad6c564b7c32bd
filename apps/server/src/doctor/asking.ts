import which from "which";
import { type Check, ok, REINSTALL, warning } from "./check.js";

const BY_HAND = "`neurospec open` gives the link of a waiting question.";

export const page: Check = {
  name: "Page",
  fix: `${REINSTALL} A firewall must allow connections to 127.0.0.1.`,
  async run({ signal }) {
    const { Inbox, interact } = await import("@neurospec/interact-ui");
    let opened: (url: string) => void;
    const inbox = new Inbox({ browser: (url) => opened(url), log: () => {} });
    try {
      const url = await new Promise<string>((resolve, reject) => {
        opened = resolve;
        interact(inbox, { message: "Is the page served?" }, { signal }).catch(reject);
      });
      const response = await fetch(url, { signal });
      if (!(await response.text()).includes("<script")) throw new Error(`it answers with status ${response.status}`);
      return [ok("questions can be served on 127.0.0.1")];
    } finally {
      await inbox.close();
    }
  },
};

export const browser: Check = {
  name: "Browser",
  fix: "Correct or unset BROWSER.",
  async run({ env }) {
    const chosen = env.BROWSER?.trim();
    if (chosen?.toLowerCase() === "none") return [warning("BROWSER is none, so no page opens by itself", BY_HAND)];
    if (chosen) {
      return [isProgram(chosen, env) ? ok(chosen) : warning(`${chosen} was not found`, "Correct or unset BROWSER.")];
    }
    if (process.platform === "linux" && !(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME)) {
      return [warning("this shell has no display", `Over SSH, give the server --port N and forward it. ${BY_HAND}`)];
    }
    return [ok("the system's default (not opened)")];
  },
};

function isProgram(commandLine: string, { PATH = "", PATHEXT = "" }: NodeJS.ProcessEnv): boolean {
  const [, , quoted, bare = ""] = /^(?:(["'])(.*?)\1|(\S+))/.exec(commandLine) ?? [];
  return [commandLine, quoted ?? bare].some((name) =>
    which.sync(name, { path: PATH, pathExt: PATHEXT, nothrow: true }),
  );
}
