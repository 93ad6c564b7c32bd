import { type ChildProcess, execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const EXIT_GRACE_MS = 500;
const TERMINATE_GRACE_MS = 1000;
const POLL_MS = 10;

type Process = { pid: number; parent: number; group: number };

/**
 * Takes charge of a child that leads its own process group, and returns the function that ends it with all its
 * descendants: first by closing its input, then by SIGTERM, then by SIGKILL.
 */
export function ownProcessTree(child: ChildProcess, pid: number): () => Promise<void> {
  const exited = () => child.exitCode !== null || child.signalCode !== null;
  if (process.platform === "win32") {
    // taskkill finds descendants through their parent, which must therefore not be asked to leave first.
    return async () => {
      if (!exited()) await run("taskkill", ["/pid", String(pid), "/T", "/F"]);
    };
  }
  // If we are killed, this shell's input ends, and it does what we no longer can.
  const guard = spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${pid}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
  });
  const guardGone = new Promise((resolve) => guard.on("exit", resolve).on("error", resolve));

  return async () => {
    const groups = groupsUnder(pid, await listProcesses());
    const signal = (name: NodeJS.Signals | 0) => groups.filter((group) => signalGroup(group, name)).length;
    child.stdin?.end();
    await until(exited, EXIT_GRACE_MS);
    if (signal("SIGTERM") > 0) await until(() => signal(0) === 0, TERMINATE_GRACE_MS);
    if (signal("SIGKILL") > 0) await until(() => signal(0) === 0, EXIT_GRACE_MS);
    guard.kill("SIGKILL");
    await guardGone;
  };
}

// A descendant may have started a group of its own, as a browser that a server drives does.
function groupsUnder(leader: number, processes: Process[]): number[] {
  const family = new Set(processes.filter(({ group }) => group === leader));
  for (const member of family) for (const other of processes) if (other.parent === member.pid) family.add(other);
  return [...new Set([leader, ...[...family].map(({ group }) => group)])].filter((group) => group > 1);
}

async function listProcesses(): Promise<Process[]> {
  // Small Linux containers have no `ps`.
  const rows =
    process.platform === "linux"
      ? readProcRows()
      : (await run("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="])).split("\n");
  return rows.flatMap((row) => {
    const [pid, parent = 0, group] = row.trim().split(/\s+/, 3).map(Number);
    return pid && group ? { pid, parent, group } : [];
  });
}

function readProcRows(): string[] {
  const pids = orElse(() => readdirSync("/proc"), []).filter((name) => /^\d+$/.test(name));
  // Between the id and the parent's id stand the program's name, in brackets, and its state.
  return pids.map((pid) => orElse(() => readFileSync(`/proc/${pid}/stat`, "utf8").replace(/\(.*\) \S/s, ""), ""));
}

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  return orElse(() => process.kill(-group, signal), false);
}

/** Any process may end between being found and being used. */
function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

async function run(program: string, args: string[]): Promise<string> {
  const finished = await promisify(execFile)(program, args, { windowsHide: true }).catch(() => undefined);
  return finished?.stdout ?? "";
}

async function until(condition: () => boolean, timeoutMs: number): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!condition() && performance.now() < deadline) await sleep(POLL_MS);
}
