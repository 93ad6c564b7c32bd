// Rails and Laravel both name a parameter after the singular of a resource. These are the regular endings of English.

const SINGULARS: [RegExp, string][] = [
  [/people$/, "person"],
  [/children$/, "child"],
  [/(?<![a-z])men$/, "man"],
  [/(news|series|species|ss|status|alias)$/, "$1"],
  [/(movie|cookie)s$/, "$1"],
  [/([^aeiouy]|qu)ies$/, "$1y"],
  [/(x|ch|ss|sh|status|alias|bus)es$/, "$1"],
  [/([lr])ves$/, "$1f"],
  [/s$/, ""],
];

export function singularOf(word: string): string {
  const [ending, singular] = SINGULARS.find(([pattern]) => pattern.test(word)) ?? [/$/, ""];
  return word.replace(ending, singular);
}

export function pluralOf(word: string): string {
  if (/[^aeiouy]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:x|ch|ss|sh|us)$/.test(word) ? `${word}es` : word.endsWith("s") ? word : `${word}s`;
}
