import type { Questionnaire } from "@neurospec/probe-forms";

/** One question of each sort. */
export const setup: Questionnaire = {
  title: "Set up the service",
  description: "Three **decisions**.",
  questions: [
    {
      id: "db",
      question: "Which database?",
      context: "About `40` writes a second.",
      options: [
        { label: "PostgreSQL", value: "postgres", description: "Already running", recommended: true },
        { label: "SQLite", value: "sqlite" },
      ],
    },
    {
      id: "systems",
      question: "Which systems?",
      multi_select: true,
      allow_custom: true,
      options: [
        { label: "Linux", value: "linux" },
        { label: "Windows", value: "win32" },
      ],
    },
    { id: "notes", question: "还有其他要求吗？" },
  ],
};
