import { stripVTControlCharacters } from "node:util";
import {
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/client";
import { clip } from "@neurospec/base/budget";
import { messageOf, NeuroSpecError, systemCode } from "@neurospec/base/errors";
import { httpStatus, UNANSWERED } from "./remote-transport.js";
import type { Redact } from "./secrets.js";

const STDERR_LINES = 8;

/** Says in plain words, and without secrets, what went wrong with a server. */
export function explain(error: unknown, redact: Redact, stderr = ""): NeuroSpecError {
  const [code, message] = classify(error);
  // Secrets go before anything is cut, or half of one would stay.
  const lines = redact(stripVTControlCharacters(stderr))
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^\s+at /.test(line))
    .slice(-STDERR_LINES)
    .map((line) => `\n  ${clip(line, 200)}`);
  const tail = lines.length > 0 ? ` Its stderr ends with:${lines.join("")}` : "";
  return new NeuroSpecError(code, clip(redact(message), 2000) + tail);
}

function classify(error: unknown): [code: string, message: string] {
  if (error instanceof NeuroSpecError) return [error.code, error.message];
  const status = httpStatus(error);
  if (status === 401 || status === 403) {
    return ["sign_in_failed", `Sign-in failed: the server answered HTTP ${status}. Check the token in its headers.`];
  }
  const text = messageOf(error).replace(/^(MCP error -?\d+: |Streamable HTTP error: |Error POSTing[^:]*: )+/, "");
  if (status && status >= 300) {
    return ["http_error", `The server answered HTTP ${status}.${/^\s*</.test(text) ? "" : ` ${text}`}`.trim()];
  }
  if (text === UNANSWERED) return ["connection_lost", `${text}.`];
  if (error instanceof SdkError) {
    if (error.code === SdkErrorCode.ConnectionClosed) return ["connection_lost", `${text}.`];
    if (error.code === SdkErrorCode.RequestTimeout) return ["timeout", "The server did not answer in time."];
    if (error.code === SdkErrorCode.InvalidResult) return ["invalid_result", text];
  }
  if (error instanceof UrlElicitationRequiredError) {
    const steps = error.elicitations.map(({ message, url }) => `${clip(String(message), 200)} ${url}`);
    return ["needs_human", `The server needs the human to open a page first. ${steps.join("\n")}`];
  }
  if (error instanceof ProtocolError) {
    if (error.code === ProtocolErrorCode.UnsupportedProtocolVersion) {
      return ["unsupported_protocol", "The server needs a newer MCP revision."];
    }
    return ["server_error", `The server answered with error ${error.code}: ${text}`];
  }
  if (error instanceof TypeError && error.cause) {
    return ["unreachable", `The server cannot be reached: ${systemCode(error.cause) ?? messageOf(error.cause)}.`];
  }
  return ["connection_failed", text];
}
