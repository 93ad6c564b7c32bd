/** One project for several tests: each `‹word›` of this word becomes a mark, and any other becomes plain text. */
export function marking(files: Record<string, string>, word?: string): Record<string, string> {
  const mark = (_whole: string, each: string) => (each === word ? `«${each}»` : each);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(/‹(\w+)›/g, mark)]));
}
