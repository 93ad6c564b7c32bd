// What a view from another package builds on. It is served as /assets/kit.js, so that the page has one Preact.
export { useState } from "preact/hooks";
export { Fragment, jsx, jsxs } from "preact/jsx-runtime";
export { AnswerForm } from "./form/answer-form.js";
export { Choice } from "./form/choice.js";
export { TextField } from "./form/text-field.js";
export type { View, ViewProps } from "./form/view.js";
export { translated } from "./language.js";
export { Markdown } from "./markdown/markdown.js";
