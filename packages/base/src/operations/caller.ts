/** The MCP client behind a call. One process may serve several, so these facts travel with each call. */
export interface Caller {
  name: string;
  /** How long the call may wait for the human before it must answer `pending`. May be `Infinity`. */
  holdSeconds: number;
  /** Shows a form in the client's own interface, if it has one. Gives `undefined` when the human dismisses it. */
  showForm?(form: Form, signal: AbortSignal): Promise<FormValues | undefined>;
}

export interface Form {
  message: string;
  fields: FormField[];
}

export type FormField = { name: string; label: string; description?: string; required?: boolean } & (
  | { type: "text" | "checkbox" }
  | { type: "choice"; choices: { value: string; label: string }[] }
);

/** What the human filled in, by field name. */
export type FormValues = Record<string, unknown>;
