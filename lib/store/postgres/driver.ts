import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { Client, type PoolConfig } from "pg";
import { messageOf, UserError } from "#lib/errors.ts";
import { dataPlace } from "#lib/paths.ts";
import { LOCK_PATIENCE_MS } from "../connection.ts";
import { migratePostgres } from "./migrate.ts";
import { storableText } from "./text.ts";

const CONNECT_PATIENCE_MS = 10_000;

/** A longer statement lists many rows or ids, and is unlikely to be seen again. */
const MOST_PREPARED_ARGUMENTS = 24;

/** The database drops a machine that vanishes, and frees its locks, within about 20 seconds. */
const KEEP_ALIVE = "-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=3 -c tcp_keepalives_count=3";

/** Every statement passes through here, so no text from a file or a request can fail one. */
class TextSafeClient extends Client {
  // oxlint-disable-next-line typescript/no-explicit-any -- it stands for all of the driver's overloads
  override query(statement: any, values?: any, callback?: any): any {
    if (statement.values) statement.values = statement.values.map(storableText);
    return super.query(statement, Array.isArray(values) ? values.map(storableText) : values, callback);
  }
}

export function poolConfig(url: string, settings = ""): PoolConfig {
  if (!/^postgres(ql)?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new UserError(
      "invalid",
      "The database URL must look like postgres://user:password@host:5432/name.",
    );
  }
  return {
    Client: TextSafeClient,
    connectionString: url,
    // Prisma sends a transaction's queries without waiting for each.
    pipeline: true,
    application_name: "candlemark",
    options: `${KEEP_ALIVE} ${settings}`,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_PATIENCE_MS,
    connectionTimeoutMillis: CONNECT_PATIENCE_MS,
    allowExitOnIdle: true,
  };
}

export async function openClient(url: string): Promise<Client & AsyncDisposable> {
  const client = new TextSafeClient(poolConfig(url));
  // Its next query reports the failure. Without a listener, it would end the process.
  client.on("error", () => {});
  try {
    await client.connect();
  } catch (error) {
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new UserError(
      "unavailable",
      `Cannot connect to ${dataPlace(url)} (${cause}). Check the URL, and that PostgreSQL is running.`,
    );
  }
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

export async function openAdapter(url: string, role: "reader" | "writer"): ReturnType<PrismaPg["connect"]> {
  await using client = await openClient(url);
  await migratePostgres(client, dataPlace(url));
  const config = {
    reader: { ...poolConfig(url, "-c default_transaction_read_only=on"), max: 4 },
    writer: {
      // Each statement must see what the last holder of the write lock committed.
      ...poolConfig(
        url,
        String.raw`-c synchronous_commit=on -c default_transaction_isolation=read\ committed`,
      ),
      max: 1,
      connectionTimeoutMillis: LOCK_PATIENCE_MS,
      lock_timeout: LOCK_PATIENCE_MS,
      // A process that freezes must not keep the write lock.
      idle_in_transaction_session_timeout: LOCK_PATIENCE_MS,
    },
  }[role];
  return new PrismaPg(config, {
    statementNameGenerator: ({ sql, args }) =>
      args.length > MOST_PREPARED_ARGUMENTS ? "" : hash("sha1", sql, "base64url"),
  }).connect();
}
