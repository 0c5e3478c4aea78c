import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

export const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");

/** A command of the production build, with a data folder of its own. */
export class TestProcess implements AsyncDisposable {
  readonly data = mkdtempSync(path.join(tmpdir(), "candlemark-"));
  process: ChildProcess | undefined;
  /** All that it has written to standard error. Whatever is not a routine line of the log is passed on. */
  log = "";
  readonly #env: Record<string, string>;

  constructor(env: Record<string, string> = {}) {
    this.#env = env;
  }

  /** Waits for a line of output that matches, and returns its first group. */
  async launch(command: string[], ready: RegExp): Promise<string> {
    const child = spawn(process.execPath, [CLI, "--data", this.data, ...command], {
      env: { ...process.env, ...this.#env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    createInterface(child.stderr).on("line", (line) => {
      this.log += `${line}\n`;
      if (!/"level":"(info|warn)"/.test(line)) console.error(line);
    });
    const closed = once(child, "close");
    for await (const line of createInterface(child.stdout)) {
      const match = ready.exec(line);
      if (match) return match[1];
    }
    await closed;
    throw new Error(`It stopped before it was ready. ${this.log}`);
  }

  /** Resolves to its exit code. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null | undefined> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
    return this.process?.exitCode;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}

export class TestWorker extends TestProcess {
  async start(): Promise<this> {
    await this.launch(["worker"], /worker is ready/);
    return this;
  }
}
