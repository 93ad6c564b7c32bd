import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { NotificationSwitch } from "./notifications.js";
import { QuestionCard } from "./question-card.js";
import { QuestionList } from "./question-list.js";
import { standingOf } from "./standing.js";
import { useInbox } from "./use-inbox.js";

const words = translated({
  en: {
    connecting: "Connecting",
    connected: "Connected",
    lost: "Disconnected",
    silent: "Not responding",
    next: "Show the next question",
    show: "Show it",
    stranded: "No agent has received what you wrote for: ",
    notDelivered: "Not delivered",
    empty: "No question is waiting",
    keepOpen: "Keep this tab open, and the next question will appear here.",
    mayClose: "NeuroSpec has stopped. You can close this tab.",
    waiting: (count: number) => (count === 1 ? "1 question is waiting" : `${count} questions are waiting`),
  },
  zh: {
    connecting: "正在连接",
    connected: "已连接",
    lost: "已断开",
    silent: "无响应",
    next: "查看下一个问题",
    show: "查看",
    stranded: "智能体未收到你对此问题的回答：",
    notDelivered: "未送达",
    empty: "暂无待回答的问题",
    keepOpen: "保持此标签页打开，新的问题会显示在这里。",
    mayClose: "NeuroSpec 已停止，可以关闭此标签页。",
    waiting: (count) => `有 ${count} 个问题待回答`,
  },
});

export function App(): JSX.Element {
  const [inbox, dispatch] = useInbox();
  const { connection, questions, selected } = inbox;
  const select = (id: string) => dispatch({ type: "select", id });
  const current = questions.find(({ id }) => id === selected);
  const all = questions.map((question) => ({ ...question, ...standingOf(question, inbox) }));
  const waiting = all.filter(({ stage }) => stage === "waiting");
  const [next] = waiting;
  const atRisk = all.filter((each) => each.atRisk);
  const stranded = connection === "connected" ? [] : atRisk;

  const news = waiting.length > 0 && `(${waiting.length}) ${waiting.at(-1)?.title}`;
  const title = [stranded.length > 0 ? `⚠ ${words.notDelivered}` : news, "NeuroSpec"].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (atRisk.length > 0) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [atRisk.length > 0]);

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
      {questions.length > 1 && <QuestionList inbox={inbox} onSelect={select} />}
      <main>
        {stranded
          .filter(({ id }) => id !== selected)
          .map(({ id, title }) => (
            <Banner key={id} tone="bad" text={words.stranded + title} label={words.show} onClick={() => select(id)} />
          ))}
        {next && current?.status !== "open" && (
          <Banner tone="open" text={words.waiting(waiting.length)} label={words.next} onClick={() => select(next.id)} />
        )}
        {current && <QuestionCard key={current.id} question={current} inbox={inbox} dispatch={dispatch} />}
        {!current && connection !== "connecting" && (
          <div class="empty">
            <Icon name="inbox" />
            <h2>{words.empty}</h2>
          </div>
        )}
        {connection === "connected" && !next && <p class="afterword">{words.keepOpen}</p>}
        {connection === "lost" && stranded.length === 0 && !all.some(({ status }) => status === "open") && (
          <p class="afterword">{words.mayClose}</p>
        )}
      </main>
    </div>
  );
}

function Banner(props: { tone: string; text: string; label: string; onClick(): void }): JSX.Element {
  return (
    <div class={`banner ${props.tone}`}>
      <p>{props.text}</p>
      <button type="button" class="button small" onClick={props.onClick}>
        {props.label}
      </button>
    </div>
  );
}
