import { expect, test } from "vitest";
import { markdownSections } from "./markdown.js";

test.each([
  ["levels", "# A\n## B\ntext\n### C\n## D\n# E", ["# A 1-5", "## B 2-4", "### C 4-4", "## D 5-5", "# E 6-6"]],
  ["underlines", "Title\n=====\n\nTwo\nlines\n---\ntext", ["# Title 1-7", "## Two lines 4-7"]],
  ["closing marks and indentation", "  # C# ##\n#tag\n#", ["# C# 1-3"]],
  ["code", "````\n```\n# no\n````\n\n    # no\n\n```a``` b\n# Yes", ["# Yes 9-9"]],
  ["a comment", "<!--\n# no\n-->\n# Yes", ["# Yes 4-4"]],
  ["quotes and lists", "> # no\n\n- a\n  ```\n  # no\n  ```\n# Yes", ["# Yes 7-7"]],
  ["front matter", "---\n# no\ntitle: no\n---\n# Yes", ["# Yes 5-5"]],
  ["a rule at the top", "---\n\n# Yes\n\n---", ["# Yes 3-5"]],
  ["a lone CR", "a\rb\n# Yes", ["# Yes 2-2"]],
])("the sections of Markdown with %s", (_, text, expected) => {
  const sections = markdownSections(text.split("\n"));
  expect(sections.map(({ signature, line, endLine }) => `${signature} ${line}-${endLine}`)).toEqual(expected);
});
