import type { Concept } from "@neurospec/base/concepts";

const FILLER =
  /^(?:us(?:e[ds]?|ing)|always|never|must|prefer|avoid|keep|before|after|使用|用|必须|禁止|不要|不能|统一|之前|之后)$/;

/** Whether a word only frames an instruction. Code search needs such words, so they are not stop words in `base`. */
export function isFiller({ text }: Concept): boolean {
  return FILLER.test(text);
}
