import { countOf } from "@neurospec/base/budget";
import { type Check, ok, REINSTALL, warning } from "./check.js";

export const languageServers: Check = {
  name: "Language server",
  fix: REINSTALL,
  async run({ root, env }) {
    const library = await import("@neurospec/refactor-graph");
    return (await library.languageServers(env)).map(({ name, language, program, install, override }) => {
      const chosen = env[override];
      if (program) return ok(`${language}: ${program}`);
      if (chosen === "off") return ok(`${language}: turned off by ${override}`);
      if (chosen) return warning(`${language}: ${chosen} does not work`, `Correct or unset ${override}.`);
      // In a project, the next check warns of those that it lacks.
      if (root !== undefined) return ok(`${language}: no ${name} was found`);
      return warning(`${language}: no ${name} was found, so only syntax stands behind its references`, install);
    });
  },
};

export const languages: Check = {
  name: "Language",
  fix: "Mend what failed above, if anything did, and run `neurospec index --rebuild`.",
  async run({ root, folders, env, signal }) {
    if (root === undefined) return [];
    const { languageTiers } = await import("@neurospec/refactor-graph");
    const tiers = await languageTiers({ root, folders, env }, { signal });
    return tiers.map(({ language, files, tier, server, install, obstacle }) => {
      const detail = `${language}, ${countOf(files, "file")}: ${tier}`;
      if (tier === "exact") return ok(`${detail}, through ${server}`);
      if (obstacle) return warning(`${detail}. ${server} is not used: ${obstacle}`, "Mend that for exact answers.");
      if (install) return warning(`${detail}. ${server} would make it exact`, install);
      return ok(tier === "parsed" ? `${detail}, so it has search but no impact or rename` : detail);
    });
  },
};
