import type { FileRole } from "../files/roles.js";
import { WEIGHTS } from "./weights.js";

// The bare word `test` is not enough: in a test runner it is the subject of every question.
const ASKS_FOR: Partial<Record<FileRole, RegExp>> = {
  test: /\b(?:tests?|specs?) (?:for|of|that|covering|cover)\b|\b(?:unit|integration|e2e|regression) tests?\b|\btest cases?\b|\btested\b|^tests\b|(?<!\b(?:in|for|during) (?:the )?)\btests?\W*$|(?:单元|單元|集成|的)(?:测试|測試)|(?:测试|測試)(?:用例|案例|$)/i,
  changelog:
    /\bchange ?logs?\b|\brelease notes?\b|\bwhat(?:'s| is) new\b|\bwhich (?:version|release)\b|更新日[志誌]|[变變]更(?:日[志誌]|[记記][录錄])/i,
  docs: /\b(?:docs|documentation|documented|readme|guide|tutorial)\b|文档|文檔|指南|教程/i,
  example: /\b(?:examples?|demos?|benchmarks?)\b|示例|范例|範例|例子/i,
  config:
    /\b(?:config(?:uration)? files?|manifest|dockerfile|ci (?:workflow|config\w*|job))\b|\w\.(?:toml|ya?ml)\b|(?:package|tsconfig)\.json|配置文件|[设設]定[档檔]/i,
};

/** `test client` may mean a test or code that helps to write one, and `nginx config` a file or the code that reads it. */
const MAY_ASK_FOR: Partial<Record<FileRole, RegExp>> = {
  test: /^test\b|\btests?\W*$/i,
  config: /\b(?:config(?:uration)?|settings)\W*$|配置$/i,
};

/** What each role is worth for this query. */
export function roleWeights(query: string): Record<FileRole, number> {
  const weigh = (patterns: typeof ASKS_FOR, weight: number) =>
    Object.fromEntries(
      Object.entries(patterns).flatMap(([role, pattern]) => (pattern.test(query) ? [[role, weight]] : [])),
    );
  return { ...WEIGHTS.roles, ...weigh(MAY_ASK_FOR, WEIGHTS.mentionedRole), ...weigh(ASKS_FOR, WEIGHTS.askedRole) };
}
