import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isLoopback } from "#lib/api/guard.ts";
import { messageOf, UserError } from "#lib/errors.ts";
import { dataFolder } from "#lib/paths.ts";
import { startFollowing } from "#lib/services/following.ts";
import { recoverJobs } from "#lib/services/jobs.ts";

export async function serve({ port, host }: { port: string; host: string }): Promise<void> {
  const dist = process.env.CANDLEMARK_DIST;
  if (!dist)
    throw new UserError("invalid", "The web app runs from its build. Use `npm start` or `npm run dev`.");
  if (!isLoopback(host)) {
    throw new UserError(
      "invalid",
      `Candlemark has no accounts, so it listens only on loopback, not on ${host}.`,
    );
  }
  const freePort = await checkPort(Number(port), host);
  await recoverJobs();
  // Next's server changes directory, and left to itself would listen on every address.
  Object.assign(process.env, { CANDLEMARK_DATA: dataFolder(), HOSTNAME: host, PORT: String(freePort) });
  await import(pathToFileURL(path.join(dist, "web", "server.js")).href);
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${freePort}`;
  while (!(await fetch(`${address}/api/health`).catch(() => undefined))) await sleep(20);
  startFollowing();
  console.log(`\nCandlemark is ready at ${address}\nYour data is in ${dataFolder()}`);
}

/** Port 0 becomes any free one. */
async function checkPort(port: number, host: string): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(port, host), "listening");
    return (probe.address() as AddressInfo).port;
  } catch (error) {
    throw new UserError(
      "unavailable",
      `Cannot listen on that port (${messageOf(error)}). Choose another with --port.`,
    );
  } finally {
    probe.close();
  }
}
