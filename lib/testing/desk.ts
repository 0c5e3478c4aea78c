/** Serves requests in this process, through the route files themselves, for tests that need no browser. */
import { urlOf, type CallInput } from "#lib/api/client.ts";
import type { Endpoint } from "#lib/api/endpoint.ts";
import { changeRole, choosePassword } from "#lib/api/endpoints/accounts.ts";
import { createProject } from "#lib/api/endpoints/projects.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import type { ProjectRole, ServerRole } from "#lib/schemas/access.ts";
import type { Project } from "#lib/schemas/project.ts";
import { invite } from "#lib/services/accounts.ts";
import { createToken } from "#lib/services/tokens.ts";
import { candlesToCsv, syntheticMarket } from "./markets.ts";

type Handler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

export const PASSWORD = "a long enough password";

const files = import.meta.glob("../../app/**/route.ts", { eager: true }) as Record<
  string,
  Record<string, Handler>
>;

/** Every handler under `app`, by its method and path, such as `GET /api/jobs/{id}`. */
export const handlers = new Map(
  Object.entries(files).flatMap(([file, exported]) => {
    const path = file
      .slice("../../app".length, -"/route.ts".length)
      .replaceAll("[", "{")
      .replaceAll("]", "}");
    return Object.entries(exported).map(([method, handler]) => [`${method} ${path}`, handler] as const);
  }),
);

/** A browser or a script, with whatever credentials it has. */
export class Client {
  id = "";
  readonly headers: Record<string, string>;

  constructor(headers: Record<string, string> = {}) {
    this.headers = { host: "localhost", ...headers };
  }

  async request<E extends Endpoint>(endpoint: E, input: CallInput<E>, init?: RequestInit): Promise<Response> {
    const { method, path } = endpoint;
    const body = input.body === undefined ? undefined : JSON.stringify(input.body);
    const request = new Request(`http://localhost${urlOf(endpoint, input)}`, {
      method,
      headers: this.headers,
      body,
      ...init,
    });
    const response = await handlers.get(`${method} ${path}`)!(request, { params: Promise.resolve(input) });
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    if (cookies.length > 0) this.headers.cookie = cookies.join("; ");
    return response;
  }

  /** The endpoint's JSON. A refusal throws. */
  async call<E extends Endpoint>(endpoint: E, input: CallInput<E>, init?: RequestInit): Promise<E["result"]> {
    const response = await this.request(endpoint, input, init);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  }

  async newProject(
    project: Partial<CallInput<typeof createProject>["body"]> = {},
    file = candlesToCsv(syntheticMarket(6000).candles),
  ): Promise<Project> {
    const { id } = await this.call(importSeries, { query: { symbol: "TEST" } }, { body: file });
    return this.call(createProject, { body: { name: "Regimes", seriesIds: [id], seed: 1, ...project } });
  }

  /** A new account in one of this client's projects, with a token. */
  async addMember(projectId: string, name: string, role: ProjectRole | null): Promise<Client> {
    const { id, email } = await invite({ name, email: emailOf(name), role: "member" });
    await this.call(changeRole, { id: projectId, body: { email, role } });
    return withToken(id);
  }
}

export function emailOf(name: string): string {
  return `${name}@example.com`;
}

export function tokenOfLink(link: string): string {
  return new URLSearchParams(link.split("#")[1]).get("token")!;
}

export async function withToken(id: string): Promise<Client> {
  const { secret } = await createToken(id, "test");
  return Object.assign(new Client({ authorization: `Bearer ${secret}` }), { id });
}

/** A new account, signed in by its invitation. */
export async function joined(name: string, role: ServerRole = "member"): Promise<Client> {
  const { id, link } = await invite({ name, email: emailOf(name), role });
  const client = Object.assign(new Client(), { id });
  await client.call(choosePassword, { body: { token: tokenOfLink(link), newPassword: PASSWORD } });
  return client;
}
