// How Vue spells a name in a template.
import type { Word } from "../../languages/model/builder.js";
import { words } from "../../languages/model/readers.js";

/** These are never a component of the project, whatever the script imports. Tags of SVG with a capital are among them. */
export const ELEMENTS: ReadonlySet<string> = new Set(
  words(`a abbr address animate animateMotion animateTransform area article aside audio b base bdi bdo blockquote body br
  button canvas caption circle cite clipPath code col colgroup data datalist dd defs del desc details dfn dialog div dl dt
  ellipse em embed fieldset figcaption figure filter footer foreignObject form g h1 h2 h3 h4 h5 h6 head header hgroup hr
  html i iframe image img input ins kbd label legend li line linearGradient link main map mark marker mask math menu meta
  metadata meter nav noscript object ol optgroup option output p param path pattern picture polygon polyline pre progress q
  radialGradient rect rp rt ruby s samp script section select set slot small source span stop strong style sub summary sup
  svg switch symbol table tbody td template text textarea textPath tfoot th thead time title tr track tspan u ul use var
  video view wbr`),
);

export function camelCase(text: string): string {
  return text.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function pascalCase(text: string): string {
  return camelCase(text).replace(/^./, (letter) => letter.toUpperCase());
}

export function kebabCase(text: string): string {
  return text.replace(/\B(?=[A-Z])/g, "-").toLowerCase();
}

/** The prop or event that a word means. */
export function meant({ start, text }: Word): Word {
  return { start, text: camelCase(text) };
}
