import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fitsInResult } from "../../src/protocol.js";
import type { View } from "../form/view.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { post, type SendFailure } from "./connection.js";
import { readDraft, writeDraft } from "./drafts.js";
import { projectName, statusNames } from "./labels.js";
import { Notice } from "./notice.js";
import { TimeLeft } from "./time-left.js";
import type { Question } from "./use-inbox.js";
import { useView } from "./views.js";

const words = translated({
  en: {
    unreachable: "Not sent: NeuroSpec cannot be reached. Your draft is kept.",
    closed: "Not sent: this question is no longer open.",
    tooLarge: "Not sent: the answer is larger than an agent accepts. Shorten it, or remove an image.",
    refused: "Not sent: NeuroSpec did not accept this answer. Your draft is kept.",
    noView: "This question could not be loaded. Reload the page to try again.",
  },
  zh: {
    unreachable: "未发送：无法连接 NeuroSpec。你的草稿已保留。",
    closed: "未发送：此问题已结束。",
    tooLarge: "未发送：回答超出了智能体可接收的大小，请缩短文字或移除图片。",
    refused: "未发送：NeuroSpec 未接受此回答。你的草稿已保留。",
    noView: "无法加载此问题，请刷新页面后重试。",
  },
});

interface Props {
  question: Question;
  /** The question that this one repeats. */
  earlier: Question | undefined;
  lost: boolean;
}

export function QuestionCard(props: Props): JSX.Element {
  const { title, kind, project, caller, status, deadline } = props.question;
  const view = useView(kind);
  return (
    <article class="card" aria-label={title}>
      <div class="origin">
        {project && (
          <span class="project" title={project}>
            <Icon name="folder" />
            <span>{projectName(project)}</span>
          </span>
        )}
        {caller && (
          <span>
            <Icon name="agent" />
            <span>{caller}</span>
          </span>
        )}
        {status === "open" ? <TimeLeft deadline={deadline} /> : <span class="time">{statusNames[status]}</span>}
      </div>
      {view === "failed" ? <p class="body">{words.noView}</p> : view && <Answering {...props} view={view} />}
    </article>
  );
}

function Answering({ question, earlier, lost, view }: Props & { view: View<unknown, unknown> }): JSX.Element {
  const { id, content, status, answer } = question;
  const latest = () =>
    readDraft(id) ?? earlier?.answer ?? (earlier && readDraft(earlier.id)) ?? view.emptyDraft(content);
  const [draft, setDraft] = useState(latest);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<SendFailure>();

  const change = (update: (current: unknown) => unknown) => {
    writeDraft(id, update(latest()));
    setDraft(latest());
    setFailure(undefined);
  };
  const settle = async (action: "answer" | "dismiss", value: unknown) => {
    const body = JSON.stringify(value);
    if (!fitsInResult(body)) return setFailure("tooLarge");
    setSending(true);
    setFailure(await post(id, action, body));
    setSending(false);
  };

  const shown = answer ?? draft;
  return (
    <>
      {(status !== "open" || lost) && <Notice question={question} lost={lost} entered={view.toText(content, shown)} />}
      <view.Component
        content={content}
        draft={shown}
        change={change}
        send={() => settle("answer", latest())}
        form={{
          open: status === "open",
          answered: status === "completed",
          sending,
          failure: failure && words[failure],
          dismiss: () => settle("dismiss", {}),
        }}
      />
    </>
  );
}
