// The expressions of a statement: `#{user.name}`, and the OGNL of `test="user.name != null"`.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, UNKNOWN } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import { READABLE } from "../beans/beans.js";
import { blanked } from "../reading.js";

/** What the names of an expression start from. */
export interface Context {
  parameters: Expression;
  /** Those of `<foreach>` and `<bind>`. */
  variables: ReadonlyMap<string, Expression>;
}

const OPERATORS = /^(?:and|or|not|in|null|true|false|n?eq|[gl]te?|instanceof|new)$/;

/** The name of the derived member that holds the parameters of a mapper's method. No word can spell it. */
export const parametersOf = (method: string): string => `parameters of ${method}`;

/** Reads `a.b.c`, and gives its value. */
export function readPath(
  builder: Builder,
  path: Word,
  { parameters, variables }: Context,
  space: string = READABLE,
): Expression {
  let value = parameters;
  for (const [index, word] of wordsIn(path, /\w+/g).entries()) {
    const variable = index === 0 ? variables.get(word.text) : undefined;
    const isCalled = builder.text[word.start + word.text.length] === "(";
    if (variable) builder.name(word, "label");
    const member = variable ?? builder.member(word, value, { space: isCalled ? "method" : space });
    value = isCalled ? builder.call(member, []) : member;
  }
  return value;
}

export function readExpression(builder: Builder, { start, text }: Word, context: Context): void {
  const code = blanked(text, /'[^']*'|"[^"]*"|&\w+;/g);
  for (const path of wordsIn({ start, text: code }, /\b[A-Za-z_][\w.]*/g)) {
    const isOnResult = /[.@]/.test(builder.text.charAt(path.start - 1));
    if (!OPERATORS.test(path.text))
      readPath(builder, path, isOnResult ? { parameters: UNKNOWN, variables: new Map() } : context);
  }
}

/** What follows a comma in `#{name, jdbcType=VARCHAR}` is a setting. */
export function readPlaceholders(builder: Builder, sql: Word, context: Context): void {
  for (const code of wordsIn(sql, /(?<=[#$]\{)[^,}]+/g)) readExpression(builder, code, context);
}
