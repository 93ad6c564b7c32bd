import { inlineCode } from "@neurospec/base/budget";
import type { Rename } from "../../refactorings/rename/result.js";
import type { Location } from "../../references/locations.js";
import { renderChange } from "./change.js";
import { countsPerFile, firstThatFits, symbolLine, tallyLine } from "./shared.js";

export function renderRename(result: Rename, maxChars: number): string {
  const { symbol, newName, occurrences } = result;
  const wording = {
    title: "Rename",
    what: `${symbol.name} to ${newName}`,
    subject: [`Symbol: ${symbolLine(symbol)}`],
    totals: [tallyLine(occurrences)],
    leftAlone: (room: number) => leftAloneSection(result, room),
  };
  return renderChange(result, wording, maxChars);
}

/** Strings and text come first and in full, since they may well need the new name too. */
function leftAloneSection({ leftAlone }: Rename, room: number): string {
  const heading = `## Left alone (${leftAlone.length})`;
  const [strings = [], text = [], symbols = []] = ["string", "text", "other symbol"].map((kind) =>
    leftAlone.filter(({ what }) => what === kind),
  );
  const inFull = (items: Location[]) => [
    ...new Set(items.map(({ path, line, code }) => `- ${path}:${line} ${inlineCode(code)}`)),
  ];
  const counted = (items: Location[], what: string) => countsPerFile(items).map((line) => `${line} ${what}`);
  const form = (near: string[], far: string[]) => [
    ...(strings.length > 0
      ? ["Strings that equal the old name; check whether code compares them with it:", ...near]
      : []),
    ...(strings.length > 0 && strings.length < leftAlone.length ? ["The rest:"] : []),
    ...far,
    ...counted(symbols, "another symbol"),
  ];
  const forms = [
    form(inFull(strings), inFull(text)),
    form(inFull(strings), counted(text, "text")),
    form(counted(strings, "string"), counted(text, "text")),
  ];
  return `${heading}\n${firstThatFits(forms, room - heading.length)}`.trimEnd();
}
