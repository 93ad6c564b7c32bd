import { liveness as jvm } from "../java/liveness.js";
import { byModifiers, type Liveness } from "../liveness.js";

export const liveness: Liveness = {
  ...jvm,
  visibility: byModifiers("public"),
  keeps: (site, project) =>
    /\b(?:operator|actual|expect|external|companion)\b/.test(site.header) || site.definition.name === "Companion"
      ? "is used without its name"
      : jvm.keeps?.(site, project),
  requiresOverride: true,
};
