// Starts a program. Node's own pipes are sockets on Linux, where /dev/stdin and /dev/stdout then do not open.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";

interface Started {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** Except on Windows, the program has a process group of its own, a file as its input, and two named pipes. */
export function startWithPipes(command: string, args: readonly string[], input: string): Started {
  if (process.platform === "win32") {
    const child = spawn(command, args, { windowsHide: true });
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    return { child, stdout: child.stdout, stderr: child.stderr };
  }
  const folder = mkdtempSync(join(tmpdir(), "hanoi-stream-"));
  const [file = "", ...pipes] = ["input", "output", "errors"].map((name) => join(folder, name));
  writeFileSync(file, input);
  execFileSync("mkfifo", pipes);
  const readers = pipes.map((pipe) => openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK));
  const stdio = [openSync(file, "r"), ...pipes.map((pipe) => openSync(pipe, "w"))];
  rmSync(folder, { recursive: true });
  const child = spawn(command, args, { detached: true, stdio });
  for (const descriptor of stdio) closeSync(descriptor);
  const [stdout, stderr] = readers.map((fd) => new Socket({ fd, readable: true, writable: false })) as [Socket, Socket];
  return { child, stdout, stderr };
}
