import type { Removal } from "../removal.js";

export const removal: Removal = {
  lists: [
    /\b(?:import|export)(?:\s+type\b(?!\s+from))?\s*(?<list>(?:[\w$]+\s*,\s*)?(?:\{[^{}]*\}|\*\s*as\s+[\w$]+|[\w$]+))\s*from\s*["'][^"'\n]*["'](?:\s*with\s*\{[^}]*\})?;?/dg,
    /\bexport(?:\s+type)?\s*(?<list>\{[^{}]*\})(?!\s*from\b);?/dg,
    /\b(?:export\s+default|export\s*=|(?:module\.)?exports(?:\.[\w$]+)?\s*=)\s*(?<list>[\w$]+)[ \t]*(?:;|$)/dgm,
    /\b(?:const|let|var|import)\s+(?<list>[\w$]+|\{[^{}]*\})\s*=\s*require\(["'][^"'\n]*["']\)[ \t]*(?:;|$)/dgm,
    /\b(?<stays>module\.exports)\s*=\s*\{(?<list>[^{}]*)\}/dg,
  ],
  // The classic transform turns each tag into a call of the factory.
  keepsImport: (name, { rest }) => /^(?:React|h|Fragment|jsx)$/.test(name) && /<\/|\/>/.test(rest),
  bareImport(written) {
    const [, specifier, end] = /(["'][^"']*["'])\)?(;?)$/.exec(written) ?? [];
    return specifier
      ? /\brequire\(/.test(written)
        ? `require(${specifier})${end}`
        : `import ${specifier}${end}`
      : written;
  },
  unusedError: /'(.+)' is declared but/,
  moduleMark: { sign: /^\s*(?:import|export)\b/m, statement: "export {};" },
};
