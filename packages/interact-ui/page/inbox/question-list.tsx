import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { projectName, STATUS_ICONS, statusNames } from "./labels.js";
import type { Question } from "./use-inbox.js";

const words = translated({
  en: { questions: "Questions", waiting: "Waiting", earlier: "Earlier" },
  zh: { questions: "问题列表", waiting: "待回答", earlier: "历史记录" },
});

interface Props {
  questions: Question[];
  selected: string | undefined;
  onSelect(id: string): void;
}

export function QuestionList({ questions, selected, onSelect }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected, questions.find(({ id }) => id === selected)?.status]);
  const groups = [
    { name: words.waiting, members: questions.filter(({ status }) => status === "open") },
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
            {members.map(({ id, title, status, project, caller }) => (
              <li key={id}>
                <button type="button" class={status} aria-current={id === selected} onClick={() => onSelect(id)}>
                  <span class="mark">{status !== "open" && <Icon name={STATUS_ICONS[status]} />}</span>
                  <span class="title">{title}</span>
                  <span class="detail">
                    {[project && projectName(project), status === "open" ? caller : statusNames[status]]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
