import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { projectName } from "./labels.js";
import { standingOf } from "./standing.js";
import type { InboxState } from "./use-inbox.js";

const words = translated({
  en: { questions: "Questions", waiting: "Waiting", unanswered: "Unanswered", earlier: "Earlier" },
  zh: { questions: "问题列表", waiting: "待回答", unanswered: "未回答", earlier: "历史记录" },
});

interface Props {
  inbox: InboxState;
  onSelect(id: string): void;
}

export function QuestionList({ inbox, onSelect }: Props): JSX.Element {
  const { questions, selected, connection } = inbox;
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected, questions.find(({ id }) => id === selected)?.status]);
  const groups = [
    {
      name: connection === "connected" ? words.waiting : words.unanswered,
      members: questions.filter(({ status }) => status === "open"),
    },
    { name: words.earlier, members: questions.filter(({ status }) => status !== "open").reverse() },
  ].filter(({ members }) => members.length > 0);
  return (
    <nav class="list" ref={list} aria-label={words.questions}>
      {groups.map(({ name, members }) => (
        <section key={name}>
          <h2>
            {name} <span>{members.length}</span>
          </h2>
          <ul>
            {members.map((question) => {
              const { id, title, project, caller } = question;
              const { stage, tone, icon, label } = standingOf(question, inbox);
              const place = project && projectName(project, questions);
              const details = stage === "waiting" ? [place, caller] : [label, place];
              return (
                <li key={id}>
                  <button type="button" class={tone} aria-current={id === selected} onClick={() => onSelect(id)}>
                    <span class="mark">{stage !== "waiting" && <Icon name={icon} />}</span>
                    <span class="title">{title}</span>
                    <span class="detail">{details.filter(Boolean).join(" · ")}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </nav>
  );
}
