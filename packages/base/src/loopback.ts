// Any web page can send requests to 127.0.0.1, and any local user can too. These checks keep both out.
import { createHash, timingSafeEqual } from "node:crypto";

/** Any port, because SSH and containers may forward another one to ours. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Whether a request names a loopback host, and comes from no web page but that host's own. */
export function isLocalRequest({ host = "", origin }: { host?: string; origin?: string }): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** The token of an `Authorization: Bearer` header. */
export function bearerToken({ authorization = "" }: { authorization?: string }): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization)?.[1];
}

/** Compares in constant time. */
export function sameToken(given: string, expected: string): boolean {
  // Digests have equal lengths, which the comparison needs.
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
