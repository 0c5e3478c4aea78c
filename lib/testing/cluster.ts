import { TestPostgres } from "./postgres.ts";
import { TestWorker } from "./process.ts";
import { TestServer } from "./server.ts";

export interface Cluster extends AsyncDisposable {
  postgres: TestPostgres;
  servers: TestServer[];
  workers: TestWorker[];
}

/** Servers and workers of the production build that start together, and share nothing but an empty PostgreSQL. */
export async function startCluster(
  counts: { servers: number; workers: number },
  env: Record<string, string> = {},
): Promise<Cluster> {
  await using onFailure = new AsyncDisposableStack();
  const postgres = await onFailure.use(new TestPostgres()).start();
  const settings = { ...env, CANDLEMARK_DATABASE_URL: postgres.url };
  const servers = Array.from({ length: counts.servers }, () => onFailure.use(new TestServer(settings)));
  const workers = Array.from({ length: counts.workers }, () => onFailure.use(new TestWorker(settings)));
  await Promise.all([...servers, ...workers].map((each) => each.start()));
  const all = onFailure.move();
  return { postgres, servers, workers, [Symbol.asyncDispose]: () => all.disposeAsync() };
}
