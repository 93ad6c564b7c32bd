// Reads /proc, so the benchmarks that measure CPU and memory run on Linux only.
import { readdirSync, readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

/** A process and all its descendants. */
export function processTree(pid: number): number[] {
  const children = orNothing(() =>
    readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "),
    ),
  );
  return children ? [pid, ...children.filter(Boolean).map(Number).flatMap(processTree)] : [];
}

/** The resident memory of a process and its descendants, now or at each one's peak. */
export function memoryMb(pid: number, when: "now" | "peak" = "now"): number {
  const field = when === "now" ? /^VmRSS:\s+(\d+)/m : /^VmHWM:\s+(\d+)/m;
  const kilobytes = (id: number) =>
    Number(orNothing(() => field.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) ?? 0);
  return processTree(pid).reduce((sum, id) => sum + kilobytes(id), 0) / 1024;
}

/** The user and system time of a process itself, or of the children that it has waited for. */
export function cpuSeconds(pid: number, whose: "own" | "children" = "own"): number {
  const fields = statFields(pid);
  const at = whose === "own" ? 11 : 13;
  return (Number(fields[at]) + Number(fields[at + 1])) / TICKS_PER_SECOND;
}

/** When a running process began, in ticks since boot. It tells a process from a later one with the same id. */
export function startTime(pid: number): string | undefined {
  const fields = orNothing(() => statFields(pid));
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}

function statFields(pid: number): string[] {
  return readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
}

// A process may end at any moment.
function orNothing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
