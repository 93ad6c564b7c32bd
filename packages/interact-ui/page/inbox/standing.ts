// Where a question stands. The list, the card, the tab's title and the warning on leaving all read it from here.
import type { ApprovalAnswer } from "../../src/approval/shapes.js";
import { translated } from "../language.js";
import { draftOf, isUnstored, wasOvertaken } from "./drafts.js";
import type { InboxState, Question } from "./use-inbox.js";
import { viewOf } from "./views.js";

const LOOKS = {
  waiting: { tone: "open", icon: "alert" },
  disconnected: { tone: "warning", icon: "alert" },
  saved: { tone: "warning", icon: "inbox" },
  undelivered: { tone: "bad", icon: "alert" },
  delivered: { tone: "good", icon: "check" },
  running: { tone: "plain", icon: "clock" },
  interrupted: { tone: "bad", icon: "alert" },
  failed: { tone: "bad", icon: "close" },
  denied: { tone: "plain", icon: "close" },
  cancelled: { tone: "plain", icon: "close" },
  timeout: { tone: "warning", icon: "clock" },
  withdrawn: { tone: "warning", icon: "alert" },
} as const;

export type Stage = keyof typeof LOOKS;

const words = translated<Record<Stage, [label: string, notice: string]>>({
  en: {
    waiting: ["Waiting", ""],
    disconnected: ["Disconnected", "The connection to NeuroSpec is lost. Trying to reconnect."],
    saved: ["Not collected yet", "Saved. The agent gets your answer when it next checks."],
    undelivered: ["Not delivered", "NeuroSpec stopped before the agent collected your answer."],
    delivered: ["Answered", "Sent. The agent has your answer."],
    running: ["In progress", "Your answer is being carried out."],
    interrupted: ["Outcome unknown", "NeuroSpec stopped while it was carrying out your answer."],
    failed: ["Failed", "Your answer could not be carried out. "],
    denied: ["Denied", "This request was denied."],
    cancelled: ["Dismissed", "You dismissed this question. The agent does not take that as a yes."],
    timeout: ["Expired", "This question has expired, and nothing was sent."],
    withdrawn: ["Withdrawn", "The agent stopped waiting for this question, and nothing was sent."],
  },
  zh: {
    waiting: ["待回答", ""],
    disconnected: ["已断开", "与 NeuroSpec 的连接已断开，正在尝试重连。"],
    saved: ["尚未取走", "已保存，智能体下次查询时会收到你的回答。"],
    undelivered: ["未送达", "智能体取走回答之前，NeuroSpec 已停止。"],
    delivered: ["已回答", "已发送，智能体已收到你的回答。"],
    running: ["执行中", "正在按你的回答执行。"],
    interrupted: ["结果未知", "NeuroSpec 在执行过程中停止了。"],
    failed: ["失败", "未能按你的回答执行。"],
    denied: ["已拒绝", "此请求已被拒绝。"],
    cancelled: ["已忽略", "你已忽略此问题，智能体不会将其视为同意。"],
    timeout: ["已过期", "此问题已过期，未发送任何内容。"],
    withdrawn: ["已撤回", "智能体已不再等待此问题，未发送任何内容。"],
  },
});

export interface Standing {
  stage: Stage;
  tone: (typeof LOOKS)[Stage]["tone"];
  icon: (typeof LOOKS)[Stage]["icon"];
  label: string;
  notice: string;
  /** What the human entered and no agent has received, as text. */
  unsent: string;
  /** Whether closing the tab could lose the human's words, or hide that they did not arrive. */
  atRisk: boolean;
}

export function standingOf(question: Question, { questions, connection }: InboxState): Standing {
  const stage = stageOf(question, connection);
  const [label, notice] = words[stage];
  const unsent = unsentText(question, questions);
  // Without its server the page cannot be loaded again.
  const isLastCopy = unsent !== "" && (connection !== "connected" || isUnstored(question.id));
  const isOwed = stage === "saved" || stage === "undelivered" || stage === "interrupted";
  const isRepeated = questions.some(({ repeats }) => repeats === question.id);
  const atRisk = !isRepeated && (isOwed || (isLastCopy && stage !== "cancelled"));
  return { stage, ...LOOKS[stage], label, notice: notice + (question.effect?.error ?? ""), unsent, atRisk };
}

function stageOf({ kind, status, answer, delivered, effect }: Question, connection: InboxState["connection"]): Stage {
  if (status === "open") return connection === "connected" ? "waiting" : "disconnected";
  if (status !== "completed") return status;
  if (effect?.status === "failed") return "failed";
  if (effect?.status === "running") return connection === "lost" ? "interrupted" : "running";
  if (kind === "approval" && !(answer as ApprovalAnswer).approved) return "denied";
  return delivered ? "delivered" : connection === "lost" ? "undelivered" : "saved";
}

function unsentText(question: Question, questions: Question[]): string {
  const { kind, content, status, answer, delivered } = question;
  const view = viewOf(kind);
  const isDraft = status !== "completed" || wasOvertaken(question);
  const entered = isDraft ? draftOf(question, questions) : delivered ? undefined : answer;
  if (entered === undefined || view === "loading") return "";
  // The server can end before a view has loaded, and raw JSON is better than lost words.
  return view === "failed" ? JSON.stringify(entered) : view.toText(content, entered);
}
