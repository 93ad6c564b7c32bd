import { Transform } from "node:stream";
import { type JSONRPCMessage, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { NeuroSpecError } from "@neurospec/base/errors";
import { renderError } from "@neurospec/base/invoke";

export const MAX_REQUEST_BYTES: number = 10 * 1024 * 1024;
export const TOO_LARGE: string = renderError(
  new NeuroSpecError("limit_exceeded", "The request is over the limit of 10 MB.", { hint: "Send less at a time." }),
);
/** A request's bulk is in `params`, so its other fields are this close to one of its ends. */
const EDGE_BYTES = 1024;
const NEWLINE = 10;

/** Passes on whole lines. One that is too long is dropped as it comes, and `refuse` gets the answer to it. */
export function limitLines(refuse: (answer: JSONRPCMessage) => void): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  let head: string | undefined;
  return new Transform({
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
        parts.push(chunk.subarray(start, end));
        size += end - start;
        start = end;
        if (size > MAX_REQUEST_BYTES) {
          const kept = Buffer.concat(parts);
          head ??= kept.toString("utf8", 0, EDGE_BYTES);
          parts = [kept.subarray(-EDGE_BYTES)];
        }
        if (chunk[end - 1] !== NEWLINE) continue;
        const line = Buffer.concat(parts);
        if (head === undefined) this.push(line);
        else refuse(refusalOf(head, line.toString()));
        [parts, size, head] = [[], 0, undefined];
      }
      done();
    },
  });
}

function refusalOf(head: string, tail: string): JSONRPCMessage {
  const outerFields = `${head.split("{")[1]},${tail.split("}").at(-2)}`;
  const [, quotedId, numericId] = /"id"\s*:\s*(?:"([^"\\]*)"|(-?\d+))/.exec(outerFields) ?? [];
  const id = numericId === undefined ? quotedId : Number(numericId);
  if (id === undefined || !/"method"\s*:\s*"tools\\?\/call"/.test(outerFields)) {
    return { jsonrpc: "2.0", id, error: { code: ProtocolErrorCode.InvalidRequest, message: TOO_LARGE } };
  }
  // Revision 2026-07-28 requires `resultType`, and the earlier ones allow any field.
  const result = { resultType: "complete", content: [{ type: "text", text: TOO_LARGE }], isError: true };
  return { jsonrpc: "2.0", id, result };
}
