// The requests in text that is not parsed: the attributes of a template, and the strings of any other language.
import type { SourceFile } from "../../project/source-file.js";
import { ANY, type Request } from "../route.js";
import type { Term } from "../terms.js";
import type { Pieces } from "../values.js";

/** Files whose `<script>` elements are read as code, and whose other text is markup. */
export const MARKUP: RegExp =
  /\.(?:html?|vue|svelte|astro|erb|blade\.php|twig|jinja2?|j2|njk|hbs|ejs|cshtml|razor|jsp|ftl|tmpl|gohtml)$/;
/** A file in whose grammar everything but the scripts is left out. */
export const SCRIPTS_ONLY = "scripts.vue";

const TAG = /<([\w-]+)\s(?:"[^"]*"|'[^']*'|[^<>"']){0,2000}>/g;
const ADDRESS =
  /\s(?:th:|:|v-bind:|data-)?(href|src|action|formaction|to|hx-(?:get|post|put|patch|delete))\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const EXPRESSION = /(\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|<\?.*?\?>|[$#]\{.*?\}|\\\(.*?\)|[$@]\w[\w.]*)/s;
const QUOTED = /(["'`])((?:[^"'`\s]{0,80})\/[^"'`\s]{1,300})\1/g;

/** Takes the expressions of a template out of the texts of a URL. `links` match those that name a route. */
export function withExpressions(url: Pieces, links: RegExp[]): Pieces {
  return url.flatMap((piece) => {
    if (piece.kind !== "text") return piece;
    const parts = piece.text.split(EXPRESSION).map((part, index): Term => {
      if (index % 2 === 0) return { ...piece, text: part };
      const route = links.map((link) => [...part.matchAll(link)][0]?.[1]).find(Boolean);
      return route
        ? { ...piece, kind: "link", name: route }
        : { ...piece, kind: "name", name: /\w+(?=\W*$)/.exec(part)?.[0] ?? "" };
    });
    return parts.filter((part) => part.kind !== "text" || part.text !== "");
  });
}

/** Without Thymeleaf's `@{…(id=1)}`, Blade's `{{ url('…') }}`, Razor's `~`, or the quotes inside a bound attribute. */
function unwrapped(value: string): string {
  return value
    .replace(/^@\{(.*?)(?:\([^()]*=.*\))?\}$|^~(?=\/)/s, "$1")
    .replace(/__(?=\$\{)|(?<=\})__/g, "")
    .replace(/^[`'|]([^`'|]*)[`'|](\s*\+.*)?$/s, (_, text, more) => (more ? `${text}{{${more}}}` : text))
    .replace(/^\{\{\s*url\(\s*'([^']*)'\s*(?:\.([^}]*))?\)\s*\}\}/, (_, path, more) =>
      more ? `${path}{{${more}}}` : path,
    );
}

/** A form may carry another method in a hidden field. */
function hiddenMethodIn(form: string): string | undefined {
  const field = /.*(?:["']_method["']|@method\(|method_field).*/.exec(form)?.[0];
  return field && (/["'](put|patch|delete)["']/i.exec(field)?.[1] ?? ANY);
}

export function attributeRequests({ path, text }: SourceFile): Request[] {
  const markup = text.replace(/<!--.*?-->|(?<=<script\b[^>]{0,300}>).*?(?=<\/script)/gs, (found) =>
    " ".repeat(found.length),
  );
  return [...markup.matchAll(TAG)].flatMap(({ index, 0: tag, 1: element = "" }) =>
    [...tag.matchAll(ADDRESS)].flatMap(
      ({ index: at, 0: whole, 1: attribute = "", 2: double, 3: single }): Request[] => {
        const url = unwrapped(double ?? single ?? "");
        if (!/[/{%]/.test(url)) return [];
        const stated =
          /^hx-(\w+)/.exec(attribute)?.[1] ??
          (attribute === "action" ? /\smethod\s*=\s*["']?(\w+)/i.exec(tag)?.[1] : undefined);
        const hidden =
          attribute === "action" ? hiddenMethodIn(markup.slice(index).split("</form", 1)[0] ?? "") : undefined;
        const method = attribute === "formaction" ? ANY : (hidden ?? stated ?? "GET").toUpperCase();
        const offset = index + at + whole.indexOf("=") + 1;
        const kind = /^[a-z]+$/.test(element) && attribute !== "to" ? "request" : "navigation";
        return [{ path, offset, kind, methods: [method], urls: [[{ kind: "text", path, offset, text: url }]] }];
      },
    ),
  );
}

export function quotedUrls({ path, text }: SourceFile): Request[] {
  return Array.from(text.matchAll(QUOTED), ({ index: offset, 2: url = "" }) => ({
    path,
    offset,
    kind: "mention",
    methods: [ANY],
    urls: [[{ kind: "text", path, offset, text: url }]],
  }));
}

/** The methods with which a line of a template or of code may follow a link. */
export function methodsOfLink(line: string): string[] {
  const stated = /(?:\bmethod\W{1,6}|\bhx-)(get|post|put|patch|delete)\b/i.exec(line)?.[1];
  if (stated) return [stated.toUpperCase()];
  // Where the call goes on in another line, the method may stand there.
  if (/[,(]\s*$/.test(line) || /\bmethod\b/.test(line)) return [ANY];
  if (/\b(?:form_tag|button_to)\b/.test(line)) return ["POST"];
  if (/form_(?:for|with)\b/.test(line)) return ["POST", "PATCH", "PUT"];
  return [/\b(?:link_to|href|src|redirect\w*|assert_redirected_to|visit)\b/i.test(line) ? "GET" : ANY];
}
