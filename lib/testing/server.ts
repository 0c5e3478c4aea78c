import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { urlOf, type CallInput } from "#lib/api/client.ts";
import type { Endpoint } from "#lib/api/endpoint.ts";
import { createProject } from "#lib/api/endpoints/projects.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import type { Project } from "#lib/schemas/project.ts";

export const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");

/** The production build, on a free port and a data folder of its own. */
export class TestServer implements AsyncDisposable {
  readonly data = mkdtempSync(path.join(tmpdir(), "candlemark-"));
  url = "";
  process: ChildProcess | undefined;
  readonly #env: Record<string, string>;

  constructor(env: Record<string, string> = {}) {
    this.#env = env;
  }

  /** After a `kill`, it comes back at the same address. */
  async start(): Promise<this> {
    const port = URL.parse(this.url)?.port ?? "0";
    const child = spawn(process.execPath, [CLI, "--data", this.data, "--port", port], {
      env: { ...process.env, ...this.#env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      this.url = /Candlemark is ready at (\S+)/.exec(line)?.[1] ?? "";
      if (this.url) return this;
    }
    throw new Error("The server stopped before it was ready.");
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  request<E extends Endpoint>(endpoint: E, input: CallInput<E>, init?: RequestInit): Promise<Response> {
    const body = input.body === undefined ? undefined : JSON.stringify(input.body);
    return fetch(this.url + urlOf(endpoint, input), { method: endpoint.method, body, ...init });
  }

  /** The endpoint's JSON. A refusal throws. */
  async call<E extends Endpoint>(endpoint: E, input: CallInput<E>, init?: RequestInit): Promise<E["result"]> {
    const response = await this.request(endpoint, input, init);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  }

  /** Imports a file's contents, and makes a project on them. */
  async projectOn(
    file: BodyInit,
    project: Partial<CallInput<typeof createProject>["body"]> = {},
    symbol = "TEST",
  ): Promise<Project> {
    const { id } = await this.call(importSeries, { query: { symbol } }, { body: file });
    return this.call(createProject, {
      body: { name: `${symbol} regimes`, seriesIds: [id], seed: 1, ...project },
    });
  }
}
