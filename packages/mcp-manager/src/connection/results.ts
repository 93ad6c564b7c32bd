import { SERVER_INFO_META_KEY, specTypeSchemas } from "@modelcontextprotocol/client";
import { isRecord, validate } from "@neurospec/base/arguments";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { z } from "zod";
import type { ToolResult } from "../registry/tool.js";

/** A larger message would make a stdio client close its connection to the host, and lose every other tool. */
const MAX_RESULT_BYTES = 10_000_000;

/** A server's result as it can be passed on to another client. */
export function passable(result: Record<string, unknown>): Record<string, unknown> {
  if (Buffer.byteLength(JSON.stringify(result)) > MAX_RESULT_BYTES) {
    throw new NeuroSpecError("message_too_large", "The server sent a result over 10 MB.");
  }
  // A modern server signs each result, which would name the wrong server to that client.
  const { _meta, ...fields } = result;
  if (!isRecord(_meta) || !(SERVER_INFO_META_KEY in _meta)) return result;
  const { [SERVER_INFO_META_KEY]: _signature, ...meta } = _meta;
  return Object.keys(meta).length > 0 ? { ...fields, _meta: meta } : fields;
}

export function asToolResult(result: Record<string, unknown>): ToolResult {
  try {
    validate(specTypeSchemas.CallToolResult as unknown as z.ZodType, result);
  } catch (error) {
    throw new NeuroSpecError("invalid_result", `The server's result is not valid MCP: ${messageOf(error)}.`);
  }
  return { content: [], ...result };
}
