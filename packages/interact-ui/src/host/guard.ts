import { bearerToken, isLocalRequest, sameToken } from "@neurospec/base/loopback";
import type { FastifyInstance, FastifyRequest } from "fastify";

export const ASSET_ROUTE = "/assets/*";

export const SECURITY_HEADERS: Record<string, string> = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Refuses, before any body is read, whatever does not come from the page or from someone who knows its URL. */
export function guard(app: FastifyInstance, token: string): void {
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    if (!isLocalRequest(request.headers)) {
      return reply.code(403).send("This page answers only on 127.0.0.1, and only to itself.");
    }
    if (request.routeOptions.url !== ASSET_ROUTE && !sameToken(tokenOf(request), token)) {
      return reply
        .code(401)
        .send(
          "This link is incomplete or out of date. Run `neurospec open` for the current one.\n" +
            "链接不完整或已失效。请运行 `neurospec open` 获取最新链接。",
        );
    }
    return undefined;
  });
}

function tokenOf({ headers, url }: FastifyRequest): string {
  return bearerToken(headers) ?? new URLSearchParams(url.split("?")[1]).get("token") ?? "";
}
