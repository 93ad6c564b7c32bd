// The SDK's stdio transport leaves grandchildren running, and cannot say why a server ended.
import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { NeuroSpecError, systemCode } from "@neurospec/base/errors";
import spawn from "cross-spawn";
import { ownProcessTree } from "./process-tree.js";
import type { Program } from "./target.js";

const STDERR_CHARS = 16_000;
const DRAIN_MS = 200;

export class ChildTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the server went away, unless it was asked to. */
  failure: NeuroSpecError | undefined;
  /** The end of what the server wrote to stderr, from the start of a line. */
  stderr = "";
  readonly #program: Program;
  #child: ChildProcess | undefined;
  #endTree: (() => Promise<void>) | undefined;
  #closing: Promise<void> | undefined;

  constructor(program: Program) {
    this.#program = program;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#program;
    // cross-spawn finds `npx.cmd` for `npx` on Windows, and quotes the arguments for it.
    const child = spawn(command, args, { cwd, env, detached: process.platform !== "win32", windowsHide: true });
    this.#child = child;
    if (child.pid !== undefined) this.#endTree = ownProcessTree(child, child.pid);
    child.on("error", (error) => {
      const cause = systemCode(error) === "ENOENT" ? "was not found" : `cannot be run: ${systemCode(error)}`;
      const hint = /\s/.test(command) ? " Its arguments belong in args." : "";
      this.#fail("command_not_found", `The command ${command} ${cause}.${hint}`);
    });
    child.on("exit", async (status, signal) => {
      // Its last output may still be in the pipes, but a grandchild can hold those open for ever.
      await Promise.race([new Promise((drained) => child.once("close", drained)), sleep(DRAIN_MS, 0, { ref: false })]);
      this.#fail("server_exited", `The server ${signal ? `was ended by ${signal}` : `exited with status ${status}`}.`);
    });
    // A broken pipe is reported as the exit that caused it.
    child.stdin?.on("error", () => {});
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr += text;
      if (this.stderr.length > STDERR_CHARS) this.stderr = this.stderr.slice(-STDERR_CHARS).replace(/^.*\n?/, "");
    });
    if (child.stdout) {
      this.#read(child.stdout).catch(() => this.#fail("message_too_large", "The server sent a message over 10 MB."));
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    if (this.#closing) return this.#closing;
    this.#closing = this.#stop();
    this.onclose?.();
    return this.#closing;
  }

  async #stop(): Promise<void> {
    await this.#endTree?.();
    for (const stream of this.#child?.stdio ?? []) stream?.destroy();
  }

  async #read(output: Readable): Promise<void> {
    const buffer = new ReadBuffer();
    for await (const chunk of output) {
      buffer.append(chunk);
      for (let message = nextMessage(buffer); message; message = nextMessage(buffer)) {
        this.onmessage?.(message);
      }
    }
  }

  #fail(code: string, message: string): void {
    if (this.#closing) return;
    this.failure = new NeuroSpecError(code, message);
    void this.close();
  }
}

function nextMessage(buffer: ReadBuffer): JSONRPCMessage | null {
  for (;;) {
    try {
      return buffer.readMessage();
    } catch {
      // Servers print banners and logs on stdout, though the protocol forbids it.
    }
  }
}
