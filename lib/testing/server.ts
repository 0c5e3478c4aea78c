import { urlOf, type CallInput } from "#lib/api/client.ts";
import type { Endpoint } from "#lib/api/endpoint.ts";
import { createProject } from "#lib/api/endpoints/projects.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import type { Project } from "#lib/schemas/project.ts";
import { TestProcess } from "./process.ts";

export { CLI } from "./process.ts";

/** The production build's server, on a free port. */
export class TestServer extends TestProcess {
  url = "";

  /** After a `kill`, it comes back at the same address. */
  async start(): Promise<this> {
    this.url = await this.launch(
      ["--port", URL.parse(this.url)?.port ?? "0"],
      /Candlemark is ready at (\S+)/,
    );
    return this;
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
