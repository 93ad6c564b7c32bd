// A questionnaire and its answers. The view imports this file too, so it needs neither Node nor a browser.

export interface Questionnaire {
  title: string;
  /** Markdown. */
  description?: string;
  questions: Question[];
}

export interface Question {
  id: string;
  question: string;
  /** Markdown. */
  context?: string;
  /** A question with none is a text question. */
  options?: Option[];
  allow_custom?: boolean;
  multi_select?: boolean;
}

export interface Option {
  label: string;
  value: string;
  description?: string;
  recommended?: boolean;
}

/** What the human gave for one question. */
export interface Response {
  question_id: string;
  /** Values, not labels. */
  selected_options: string[];
  custom_input: string | null;
}

export interface Answer extends Response {
  question: string;
  is_custom: boolean;
}

export function takesText({ options = [], allow_custom = false }: Question): boolean {
  return allow_custom || options.length === 0;
}

export function isBlank({ selected_options, custom_input }: Response): boolean {
  return selected_options.length === 0 && !custom_input?.trim();
}

/** A decision must be made, while a text question such as "Anything else?" may stay empty. */
export function lacksAnswer({ options = [] }: Question, response: Response): boolean {
  return options.length > 0 && isBlank(response);
}

export function responseTo({ id }: Question, responses: Response[]): Response {
  const given = responses.find(({ question_id }) => question_id === id);
  return given ?? { question_id: id, selected_options: [], custom_input: null };
}
