// A Svelte component keeps its code in script blocks, as a Vue one does.
import type { Language } from "../language.js";
import { vue } from "../vue/vue.js";

export const svelte: Language = {
  ...vue,
  title: "Svelte",
  extensions: ["svelte"],
  layout: { ignored: { caches: [".svelte-kit"] } },
};
