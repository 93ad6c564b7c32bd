export { validateAnswers } from "./answers.js";
export { deepProbe, type ProbeRequest, type ProbeResult } from "./probe.js";
export { parseQuestionnaire } from "./questionnaire.js";
export type { Answer, Option, Question, Questionnaire } from "./shapes.js";
