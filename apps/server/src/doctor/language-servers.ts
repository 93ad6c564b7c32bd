import { type Check, ok, REINSTALL, warning } from "./check.js";

export const languageServers: Check = {
  name: "Language server",
  fix: REINSTALL,
  async run({ env }) {
    const library = await import("@neurospec/refactor-graph");
    return (await library.languageServers(env)).map(({ name, language, program, install, override }) => {
      const chosen = env[override];
      if (program) return ok(`${language}: ${program}`);
      if (chosen === "off") return ok(`${language}: turned off by ${override}`);
      if (chosen) return warning(`${language}: ${chosen} does not work`, `Correct or unset ${override}.`);
      return warning(`${language}: no ${name} was found, so only syntax stands behind its references`, install);
    });
  },
};
