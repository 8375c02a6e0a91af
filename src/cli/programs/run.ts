// Runs one program within limits of time and output, and leaves nothing of it running.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { stripVTControlCharacters } from "node:util";
import type { Explained } from "../errors.ts";
import { startWithPipes } from "./streams.ts";

export interface RunFailure extends Explained {
  /** The status of a program that ended by itself, and reported no error. */
  readonly silentStatus?: number | null;
}

export interface Limits {
  readonly seconds: number;
  /** Of standard output and standard error together. */
  readonly bytes: number;
}

const TIMEOUT_ADVICE = "If it is only slow to start, as one that must be compiled is, give it longer with --timeout.";
const TICK_MS = 25;
/** How long output is awaited from a program that has ended, since a child that escaped may hold the pipe open. */
const DRAIN_MS = 500;
/** Java prints a thousand frames after the line that matters. */
const ERROR_TAIL_LENGTH = 128 * 1024;
const isWindows = process.platform === "win32";

const running = new Set<number>();

// Each program has a process group of its own, so the terminal's Ctrl-C does not reach it.
process.on("exit", () => running.forEach(killTree));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Linux lists them. They include children that have left the process group. */
function descendantsOf(pid: number): number[] {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8"),
    );
    const children = (lists.join(" ").match(/\d+/g) ?? []).map(Number);
    return children.flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function killTree(pid: number): void {
  if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  else [-pid, ...descendantsOf(pid)].forEach(kill);
}

/** Python ends a traceback with the error. Node and Java put indented frames, or a version, after it. */
function lastErrorLine(stderr: string): string {
  const lines = stripVTControlCharacters(stderr)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const isMessage = (line: string): boolean =>
    /^\S/.test(line) && !/^(?:Node\.js v\d|note: run with|[}\]]$)/.test(line);
  return (lines.findLast(isMessage) ?? lines.at(-1) ?? "").trim().slice(0, 300);
}

function crashOf(status: number | null, signal: string | null, stderr: string): RunFailure {
  const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
  const line = lastErrorLine(stderr);
  const cause = line ? `The program ${how}: ${line}` : `The program ${how}.`;
  return { code: "crashed", cause, advice: "", ...(!signal && !line && { silentStatus: status }) };
}

/** Resolves to what went wrong, or to null. Rejects if the command cannot be started. */
export function runProgram(
  [command = "", ...args]: readonly string[],
  input: string,
  { seconds, bytes }: Limits,
  onOutput: (chunk: Buffer) => void,
): Promise<RunFailure | null> {
  return new Promise((resolve, reject) => {
    const { child, stdout, stderr } = startWithPipes(command, args, input);
    const closePipes = (): void => {
      stdout.destroy();
      stderr.destroy();
    };
    const { pid } = child.on("error", reject);
    if (pid === undefined) return closePipes();
    running.add(pid);
    let stopped: Explained | undefined;
    let errors = "";
    let size = 0;
    let elapsed = 0;
    let deadline = 1000 * seconds;

    const stop = (code: string, cause: string, advice = ""): void => {
      stopped ??= { code, cause, advice };
      if (running.has(pid)) killTree(pid);
      closePipes();
    };
    // Time is counted in ticks, so that a program is not charged while this process is busy and not reading.
    const timer = setInterval(() => {
      elapsed += TICK_MS;
      if (elapsed < deadline) return;
      if (running.has(pid)) stop("timeout", `The program was still running after ${seconds} s.`, TIMEOUT_ADVICE);
      else closePipes();
    }, TICK_MS);
    const count = ({ length }: Buffer | string): void => {
      size += length;
      if (size > bytes) stop("too-much-output", `The program printed more than ${Math.floor(bytes / 2 ** 20)} MiB.`);
    };

    stdout.on("data", count).on("data", onOutput);
    stderr
      .setEncoding("utf8")
      .on("data", count)
      .on("data", (text: string) => {
        errors = (errors + text).slice(-ERROR_TAIL_LENGTH);
      });
    child.on("exit", () => {
      running.delete(pid);
      if (!isWindows) kill(-pid);
      deadline = elapsed + DRAIN_MS;
    });
    Promise.all([once(child, "exit"), once(stdout, "close"), once(stderr, "close")]).then(([[status, signal]]) => {
      clearInterval(timer);
      resolve(stopped ?? (status === 0 ? null : crashOf(status, signal, errors)));
    }, reject);
  });
}
