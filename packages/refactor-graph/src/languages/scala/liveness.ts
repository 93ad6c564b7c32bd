import { liveness as jvm } from "../java/liveness.js";
import { byModifiers, type Liveness } from "../liveness.js";

export const liveness: Liveness = {
  ...jvm,
  visibility: byModifiers("public"),
  keeps(site, project) {
    const isImplicit = /\b(?:implicit|given|package)\b/.test(site.header) || /^unary_|_=$/.test(site.definition.name);
    // The compiler looks into a companion or an imported object for what is implicit there.
    const holdsImplicit = /\bobject\b/.test(site.header) && /\b(?:implicit|given)\b/.test(site.text);
    return isImplicit || holdsImplicit ? "is used without its name" : jvm.keeps?.(site, project);
  },
};
