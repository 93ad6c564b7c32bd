import type { Asked, QuestionStatus } from "../../src/protocol.js";
import { translated } from "../language.js";

export const statusNames: Record<QuestionStatus, string> = translated({
  en: { open: "Waiting", completed: "Answered", cancelled: "Dismissed", timeout: "Expired", withdrawn: "Withdrawn" },
  zh: { open: "待回答", completed: "已回答", cancelled: "已忽略", timeout: "已过期", withdrawn: "已撤回" },
});

export const STATUS_ICONS: Record<QuestionStatus, "check" | "close" | "clock" | "alert"> = {
  open: "alert",
  completed: "check",
  cancelled: "close",
  timeout: "clock",
  withdrawn: "alert",
};

export function titleOf({ title, chineseTitle }: Asked): string {
  return translated({ en: title, zh: chineseTitle });
}

export function projectName(folder: string): string {
  return folder.split(/[\\/]/).findLast(Boolean) ?? folder;
}
