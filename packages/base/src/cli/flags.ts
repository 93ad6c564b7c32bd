import { Option, type Command as Parser } from "commander";
import { argumentSchema, type FlatSchema } from "../operations/schema.js";
import type { Command } from "./command.js";

/** Declares a command's positionals and flags, and returns the function that reads them back as tool arguments. */
export function declareArguments(parser: Parser, command: Command): () => Record<string, unknown> {
  const { operation, preset = {} } = command;
  const { properties = {} } = argumentSchema(operation);
  properties.max_chars ??= {
    type: "integer",
    description: command.verbatim ? "Has no effect: an answer is never cut" : "Result size limit. Default: none",
  };
  const positionals = (command.positionals ?? []).map((usage) => ({ usage, name: usage.replace(/\.{3}$/, "") }));
  // Required arguments are checked with the schema, so that both hosts give the same error.
  for (const { usage, name } of positionals) parser.argument(`[${usage}]`, properties[name]?.description);

  const taken = [...positionals.map(({ name }) => name), ...Object.keys(preset), operation.rootArgument];
  const options = Object.entries(properties)
    .filter(([name]) => !taken.includes(name) && (name === "max_chars" || (command.flags?.includes(name) ?? true)))
    .map(([name, schema]) => ({ name, option: optionFor(name, schema) }));
  for (const { option } of options) parser.addOption(option);

  // After `--files a b`, the `b` would quietly become part of a text that was given earlier.
  const hasText = positionals.some(({ usage, name }) => usage !== name && properties[name]?.type === "string");
  const lists = hasText ? options.filter(({ name }) => properties[name]?.type === "array") : [];

  return () => {
    for (const { option } of lists) refuseSecondValue(parser, option.long ?? "");
    const values: Record<string, unknown> = { ...preset };
    positionals.forEach(({ name }, index) => {
      const value: unknown = parser.processedArgs[index];
      if (!Array.isArray(value)) values[name] = value;
      else if (value.length > 0) values[name] = properties[name]?.type === "array" ? value : value.join(" ");
    });
    for (const { name, option } of options) values[name] = parser.getOptionValue(option.attributeName());
    return values;
  };
}

function refuseSecondValue(parser: Parser, flag: string): void {
  const words = parser.parent?.args ?? [];
  const stray = words.find((word, index) => words[index - 2] === flag && parser.args.indexOf(word) > 0);
  if (stray) parser.error(`error: ${flag} takes one value. Repeat it for ${stray}, or put all of the text together.`);
}

function optionFor(name: string, schema: FlatSchema): Option {
  const flag = name.replaceAll("_", "-");
  const { description = "", type } = schema;
  if (type === "boolean") {
    return schema.default === true
      ? new Option(`--no-${flag}`, `Turn off: ${description}`)
      : new Option(`--${flag}`, description);
  }
  if (schema.items?.type === "string") {
    const option = new Option(`--${flag} <text>`, `${description} (repeatable)`);
    return option.argParser((item, earlier: string[] = []) => [...earlier, item]);
  }
  const value = schema.enum?.join("|") ?? (type === "string" ? "text" : /object|array/.test(type) ? "json" : "n");
  const fallback = schema.default === undefined ? "" : ` (default: ${JSON.stringify(schema.default)})`;
  return new Option(`--${flag} <${value}>`, description + fallback);
}
