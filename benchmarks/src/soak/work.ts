import type { Connection } from "../harness/server.js";

export type Call = Connection["call"];

/** Unlike a call that fails, a wrong answer is a fault even if the server was being killed. */
export class WrongAnswer extends Error {}

export function check(isRight: boolean, expected: string, answer: string): void {
  if (!isRight) throw new WrongAnswer(`Expected ${expected}, but the answer was:\n${answer}`);
}
