import { translated } from "@neurospec/interact-ui/page";

interface Words
  extends Record<
    | "back"
    | "next"
    | "review"
    | "submit"
    | "change"
    | "reviewTitle"
    | "chooseOne"
    | "chooseAny"
    | "clear"
    | "recommended"
    | "answer"
    | "custom"
    | "optional"
    | "needsChoice"
    | "needsChoiceOrText"
    | "noAnswer",
    string
  > {
  progress(position: number, total: number): string;
}

export const words: Words = translated<Words>({
  en: {
    back: "Back",
    next: "Next",
    review: "Review",
    submit: "Submit",
    change: "Change",
    reviewTitle: "Check your answers",
    chooseOne: "Choose one",
    chooseAny: "Choose any that apply",
    clear: "Clear the choice",
    recommended: "Recommended",
    answer: "Your answer",
    custom: "Something else, or a note",
    optional: "You may leave this empty",
    needsChoice: "Choose an option to go on.",
    needsChoiceOrText: "Choose an option, or write your own answer.",
    noAnswer: "No answer",
    progress: (position, total) => `Question ${position} of ${total}`,
  },
  zh: {
    back: "上一步",
    next: "下一步",
    review: "确认回答",
    submit: "提交",
    change: "修改",
    reviewTitle: "请确认你的回答",
    chooseOne: "单选",
    chooseAny: "可多选",
    clear: "清除选择",
    recommended: "推荐",
    answer: "你的回答",
    custom: "其他答案或补充说明",
    optional: "可以留空",
    needsChoice: "请先选择一个选项。",
    needsChoiceOrText: "请选择一个选项，或输入你自己的答案。",
    noAnswer: "未回答",
    progress: (position, total) => `第 ${position} 题，共 ${total} 题`,
  },
});
