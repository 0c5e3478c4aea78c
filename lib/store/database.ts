import { databaseFile, databaseUrl } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { LOCK_PATIENCE_MS, type Connection, type Transaction } from "./connection.ts";
import { connectPostgres } from "./postgres/connection.ts";
import { connectSqlite } from "./sqlite-connection.ts";

export type { Transaction };

function connection(): Connection {
  const url = databaseUrl();
  if (url) return singleton(`database:${url}`, () => connectPostgres(url));
  const file = databaseFile();
  return singleton(`database:${file}`, () => connectSqlite(file));
}

/** Sees committed rows only. */
export function read(): Transaction {
  return connection().reader;
}

/**
 * Runs `work` in a transaction that is on disk when this resolves. Keep it short: on either database it holds the
 * only write lock, so what it reads stays true, and numbered rows appear in the order of their numbers.
 */
export function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const { writer, takeWriteLock } = connection();
  return writer.$transaction(
    async (transaction) => {
      await takeWriteLock(transaction);
      return work(transaction);
    },
    { maxWait: 2 * LOCK_PATIENCE_MS, timeout: 10 * LOCK_PATIENCE_MS },
  );
}
