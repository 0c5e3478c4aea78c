import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { UserError } from "#lib/errors.ts";
import { dataFolder } from "#lib/paths.ts";
import { freePort } from "#lib/ports.ts";
import { startFollowing } from "#lib/services/following.ts";
import { recoverJobs } from "#lib/services/jobs.ts";
import { expose } from "./exposure.ts";

export async function serve({ port, host }: { port: string; host: string }): Promise<void> {
  const dist = process.env.CANDLEMARK_DIST;
  if (!dist)
    throw new UserError("invalid", "The web app runs from its build. Use `npm start` or `npm run dev`.");
  const chosenPort = await freePort(Number(port), host);
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${chosenPort}`;
  await expose(host, address);
  await recoverJobs();
  // Next's server changes directory, and left to itself would listen on every address.
  Object.assign(process.env, { CANDLEMARK_DATA: dataFolder(), HOSTNAME: host, PORT: String(chosenPort) });
  await import(pathToFileURL(path.join(dist, "web", "server.js")).href);
  while (!(await fetch(`${address}/api/health`).catch(() => undefined))) await sleep(20);
  startFollowing();
  console.log(`\nCandlemark is ready at ${address}\nYour data is in ${dataFolder()}`);
}
