import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CopyButton } from "../copy-button.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { STATUS_ICONS } from "./labels.js";
import type { Question } from "./use-inbox.js";

const words = translated({
  en: {
    delivered: "Sent. The agent has your answer.",
    kept: "Saved. The agent gets your answer when it next checks.",
    uncollected: "NeuroSpec stopped before the agent collected your answer.",
    cancelled: "You dismissed this question. The agent does not take that as a yes.",
    timeout: "This question has expired, and nothing was sent.",
    withdrawn: "The agent stopped waiting for this question, and nothing was sent.",
    open: "The connection to NeuroSpec is lost. Trying to reconnect.",
    draftKept: " Your draft is kept.",
    copy: "Copy my answer",
  },
  zh: {
    delivered: "已发送，智能体已收到你的回答。",
    kept: "已保存，智能体下次查询时会收到你的回答。",
    uncollected: "智能体取走回答之前，NeuroSpec 已停止。",
    cancelled: "你已忽略此问题，智能体不会将其视为同意。",
    timeout: "此问题已过期，未发送任何内容。",
    withdrawn: "智能体已不再等待此问题，未发送任何内容。",
    open: "与 NeuroSpec 的连接已断开，正在尝试重连。",
    draftKept: "你的草稿已保留。",
    copy: "复制我的回答",
  },
});

interface Props {
  question: Question;
  lost: boolean;
  /** What the human has entered, as text. */
  entered: string;
}

/** Says what became of a question, and offers a way out for words that did not reach the agent. */
export function Notice({ question: { status, delivered }, lost, entered }: Props): JSX.Element {
  const answered = status === "completed";
  const stranded = entered !== "" && !(answered && delivered);
  useEffect(() => {
    // Without its server the page cannot be loaded again.
    const warn = (event: Event) => event.preventDefault();
    if (lost && stranded) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [lost, stranded]);

  const text = answered
    ? words[delivered ? "delivered" : lost ? "uncollected" : "kept"]
    : words[status] + (stranded ? words.draftKept : "");
  const tone = answered && (delivered || !lost) ? "good" : status === "cancelled" ? "plain" : "warning";
  return (
    <div class={`notice ${tone}`} role="status">
      <Icon name={STATUS_ICONS[status]} />
      <p>{text}</p>
      {stranded && <CopyButton text={entered} label={words.copy} />}
    </div>
  );
}
