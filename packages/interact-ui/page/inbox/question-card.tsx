import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fitsInResult } from "../../src/protocol.js";
import { CardContext } from "../form/card-context.js";
import type { View } from "../form/view.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { post, type SendFailure } from "./connection.js";
import { draftOf, writeDraft } from "./drafts.js";
import { projectName } from "./labels.js";
import { Notice } from "./notice.js";
import { standingOf } from "./standing.js";
import { TimeLeft } from "./time-left.js";
import type { Action, InboxState, Question } from "./use-inbox.js";
import { viewOf } from "./views.js";

const words = translated({
  en: {
    unreachable: "Not sent: NeuroSpec cannot be reached. Your draft is kept.",
    closed: "Not sent: this question is no longer open.",
    tooLarge: "Not sent: the answer is larger than an agent accepts. Shorten it, or remove an image.",
    refused: "Not sent: NeuroSpec did not accept this answer. Your draft is kept.",
    source: "Source",
    noView: "This question could not be loaded. Reload the page to try again.",
  },
  zh: {
    unreachable: "未发送：无法连接 NeuroSpec。你的草稿已保留。",
    closed: "未发送：此问题已结束。",
    tooLarge: "未发送：回答超出了智能体可接收的大小，请缩短文字或移除图片。",
    refused: "未发送：NeuroSpec 未接受此回答。你的草稿已保留。",
    source: "原文",
    noView: "无法加载此问题，请刷新页面后重试。",
  },
});

interface Props {
  question: Question;
  inbox: InboxState;
  dispatch(action: Action): void;
}

export function QuestionCard(props: Props): JSX.Element {
  const { question, inbox, dispatch } = props;
  const { title, kind, project, caller, deadline } = question;
  const [showsSource, setShowsSource] = useState(false);
  const view = viewOf(kind);
  const standing = standingOf(question, inbox);
  const attend = () => dispatch({ type: "attend" });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Tab" || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      attend();
    };
    if (!inbox.attended && question.status === "open") document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [inbox.attended, question.status]);

  return (
    <article class="card" aria-label={title} onFocusIn={attend}>
      <div class="origin">
        {project && (
          <span class="project" title={project}>
            <Icon name="folder" />
            <span>{projectName(project, inbox.questions)}</span>
          </span>
        )}
        {caller && (
          <span>
            <Icon name="agent" />
            <span>{caller}</span>
          </span>
        )}
        {standing.stage === "waiting" ? <TimeLeft deadline={deadline} /> : <span class="time">{standing.label}</span>}
        {kind !== "approval" && (
          <button
            type="button"
            class="button quiet small"
            aria-pressed={showsSource}
            onClick={() => setShowsSource(!showsSource)}
          >
            {words.source}
          </button>
        )}
      </div>
      <Notice question={question} standing={standing} />
      {view === "failed" && <p class="body">{words.noView}</p>}
      <CardContext.Provider value={{ attended: inbox.attended, showsSource }}>
        {typeof view !== "string" && <Answering {...props} view={view} />}
      </CardContext.Provider>
    </article>
  );
}

function Answering({ question, inbox, dispatch, view }: Props & { view: View<unknown, unknown> }): JSX.Element {
  const { id, content, status, answer } = question;
  const latest = () => draftOf(question, inbox.questions) ?? view.emptyDraft(content);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<SendFailure>();

  const change = (update: (current: unknown) => unknown) => {
    writeDraft(question, update(latest()));
    setFailure(undefined);
  };
  const settle = async (action: "answer" | "dismiss", value: unknown) => {
    const body = JSON.stringify(value);
    if (!fitsInResult(body)) return setFailure("tooLarge");
    // The answer is fixed from here on, so keys that follow must not go into its draft.
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    setSending(true);
    const failed = await post(id, action, body);
    setFailure(failed);
    if (failed) setSending(false);
    else dispatch({ type: "finish", id });
  };

  return (
    <view.Component
      content={content}
      draft={answer ?? latest()}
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
  );
}
