import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { UserError } from "#lib/errors.ts";
import { log } from "#lib/log.ts";
import { dataFolder, dataPlace } from "#lib/paths.ts";
import { freePort } from "#lib/ports.ts";
import { publicUrl } from "#lib/public-url.ts";
import { becomeServer } from "#lib/services/roles.ts";
import { expose } from "./exposure.ts";
import { stopOnSignal } from "./lifetime.ts";
import { watchRequests } from "./requests.ts";

export async function serve({ port, host }: { port: string; host: string }): Promise<void> {
  const dist = process.env.CANDLEMARK_DIST;
  if (!dist)
    throw new UserError("invalid", "The web app runs from its build. Use `npm start` or `npm run dev`.");
  const chosenPort = await freePort(Number(port), host);
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${chosenPort}`;
  await expose(host, address);
  // Next's server changes directory, and left to itself would listen on every address.
  Object.assign(process.env, {
    CANDLEMARK_DATA: dataFolder(),
    HOSTNAME: host,
    PORT: String(chosenPort),
    NEXT_MANUAL_SIG_HANDLE: "1",
  });
  await becomeServer();
  stopOnSignal(watchRequests());
  await import(pathToFileURL(path.join(dist, "web", "server.js")).href);
  while (!(await fetch(`${address}/api/health`).catch(() => undefined))) await sleep(20);
  log("info", "ready", { address, data: dataPlace() });
  console.log(`\nCandlemark is ready at ${address}\nYour data is in ${dataPlace()}`);
  const url = publicUrl();
  if (url && url.origin !== address) console.log(`Others reach it at ${url.origin}`);
}
