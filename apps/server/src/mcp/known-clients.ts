// What differs between MCP clients, by the name that each gives itself.

export interface Habits {
  /** How long one call may wait for the human. Most clients give up on a call after 60 seconds. */
  holdSeconds: number;
  /** How long its lists may wait for eager servers, if it would otherwise go on without any of our tools. */
  eagerWaitMs?: number;
  /** It can cancel a form without showing it, so only its `decline` is sure to be the human's. */
  cancelsForms?: boolean;
}

const USUAL: Habits = { holdSeconds: 45 };

const KNOWN: [name: RegExp, habits: Partial<Habits>][] = [
  // At 120 seconds it moves the call to the background, and the model goes on without the answer.
  [/^claude-code$/i, { holdSeconds: 110 }],
  [/^gemini-cli/i, { holdSeconds: 540 }],
  [/^visual studio code/i, { holdSeconds: 540 }],
  // By default it gives a server one second from its start. Without a terminal it cancels every form.
  [/^codex/i, { eagerWaitMs: 300, cancelsForms: true }],
];

export function habitsOf(clientName: string): Habits {
  return { ...USUAL, ...KNOWN.find(([name]) => name.test(clientName))?.[1] };
}
