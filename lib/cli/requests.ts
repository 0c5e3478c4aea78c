/** Next.js keeps its HTTP server to itself. Node's diagnostics channels show it all the same. */
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { log } from "#lib/log.ts";

/** Logs each request. Returns what closes the server, once the requests under way have their answers. */
export function watchRequests(): () => Promise<unknown> {
  const servers = new Set<Server>();
  subscribe("http.server.request.start", (message) => {
    const { request, response, server } = message as {
      request: IncomingMessage;
      response: ServerResponse;
      server: Server;
    };
    servers.add(server);
    const startedAt = performance.now();
    // A query may hold what an analyst typed.
    const fields = { method: request.method, path: request.url?.split("?")[0] };
    response.once("close", () => {
      log("info", "request", {
        ...fields,
        status: response.statusCode,
        ms: Math.round(performance.now() - startedAt),
      });
    });
  });
  const close = async (server: Server): Promise<void> => {
    using _sweeps = setInterval(() => server.closeIdleConnections(), 20);
    await once(server.close(), "close");
  };
  return () => Promise.all(servers.values().map(close));
}
