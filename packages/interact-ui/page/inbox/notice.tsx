import type { JSX } from "preact";
import { CopyButton } from "../copy-button.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { isUnstored, wasOvertaken } from "./drafts.js";
import type { Standing } from "./standing.js";
import type { Question } from "./use-inbox.js";

const words = translated({
  en: {
    kept: " Your draft is kept.",
    unstored: " The browser could not store your draft, so it ends with this tab.",
    overtaken: "This question got another answer. What you wrote here was not sent:",
    restored: "This question was asked before. What you entered then is filled in below.",
    copy: "Copy my answer",
  },
  zh: {
    kept: "你的草稿已保留。",
    unstored: "浏览器无法保存你的草稿，关闭此标签页后草稿会丢失。",
    overtaken: "此问题已有另一个回答，你在这里写的内容未发送：",
    restored: "此问题之前问过，下面已填入你当时输入的内容。",
    copy: "复制我的回答",
  },
});

/** Says what became of a question, and offers a way out for words that did not reach the agent. */
export function Notice({ question, standing }: { question: Question; standing: Standing }): JSX.Element | null {
  const { stage, tone, icon, notice, unsent } = standing;
  const overtaken = unsent !== "" && wasOvertaken(question);
  const hasDraft = unsent !== "" && question.status !== "completed";
  const unstored = question.status !== "completed" && isUnstored(question.id);
  if (stage === "waiting" && !unstored) {
    // A tick from days ago must not be sent unnoticed. An approval has nothing to fill in.
    const isRestored = question.savedDraft !== undefined && question.kind !== "approval";
    return isRestored ? (
      <div class="notice plain" role="status">
        <Icon name="inbox" />
        <p>{words.restored}</p>
      </div>
    ) : null;
  }
  const ofDraft = unstored ? words.unstored : hasDraft ? words.kept : "";
  return (
    <div class={`notice ${overtaken || unstored ? "warning" : tone}`} role="status">
      <Icon name={overtaken ? "alert" : icon} />
      <p class="plain-text">{overtaken ? `${words.overtaken}\n${unsent}` : (notice + ofDraft).trim()}</p>
      {unsent !== "" && <CopyButton text={unsent} label={words.copy} />}
    </div>
  );
}
