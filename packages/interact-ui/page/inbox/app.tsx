import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { NotificationSwitch } from "./notifications.js";
import { QuestionCard } from "./question-card.js";
import { QuestionList } from "./question-list.js";
import { useInbox } from "./use-inbox.js";

const words = translated({
  en: {
    connecting: "Connecting",
    connected: "Connected",
    lost: "Disconnected",
    empty: "No question is waiting",
    keepOpen: "Keep this tab open, and the next question will appear here.",
    mayClose: "NeuroSpec has stopped. You can close this tab.",
    waiting: (count: number) => (count === 1 ? "1 question is waiting" : `${count} questions are waiting`),
  },
  zh: {
    connecting: "正在连接",
    connected: "已连接",
    lost: "已断开",
    empty: "暂无待回答的问题",
    keepOpen: "保持此标签页打开，新的问题会显示在这里。",
    mayClose: "NeuroSpec 已停止，可以关闭此标签页。",
    waiting: (count) => `有 ${count} 个问题待回答`,
  },
});

export function App(): JSX.Element {
  const [{ connection, questions, selected }, select] = useInbox();
  const lost = connection === "lost";
  const current = questions.find(({ id }) => id === selected);
  const waiting = lost ? [] : questions.filter(({ status }) => status === "open");
  const title = waiting.length > 0 ? `(${waiting.length}) ${waiting.at(-1)?.title} · NeuroSpec` : "NeuroSpec";
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div class={questions.length > 1 ? "app with-list" : "app"}>
      <header class="top">
        <h1>
          <Icon name="logo" />
          NeuroSpec
        </h1>
        <span class={`connection ${connection}`}>{words[connection]}</span>
        <span class="unseen" role="status">
          {waiting.length > 0 && words.waiting(waiting.length)}
        </span>
        <NotificationSwitch />
      </header>
      {questions.length > 1 && <QuestionList questions={questions} selected={selected} onSelect={select} />}
      <main>
        {current && (
          <QuestionCard
            key={current.id}
            question={current}
            earlier={questions.find(({ id }) => id === current.repeats)}
            lost={lost}
          />
        )}
        {!current && connection !== "connecting" && (
          <div class="empty">
            <Icon name="inbox" />
            <h2>{words.empty}</h2>
          </div>
        )}
        {connection !== "connecting" && !questions.some(({ status }) => status === "open") && (
          <p class="afterword">{lost ? words.mayClose : words.keepOpen}</p>
        )}
      </main>
    </div>
  );
}
