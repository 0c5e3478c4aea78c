import { databaseFile, databaseUrl } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { LOCK_PATIENCE_MS, type Connection, type Transaction } from "./connection.ts";
import { connectPostgres } from "./postgres/connection.ts";
import { connectSqlite } from "./sqlite-connection.ts";
import { WriteLine } from "./write-line.ts";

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
  return line().join("usual", work);
}

/** The same, for work that somebody is waiting on. It may share its transaction, and be run again after a rollback. */
export function writeUrgently<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return line().join("urgent", work);
}

function line(): WriteLine {
  const { writer, takeWriteLock } = connection();
  const limits = { maxWait: 2 * LOCK_PATIENCE_MS, timeout: 10 * LOCK_PATIENCE_MS };
  return singleton("write lines", () => new WeakMap<object, WriteLine>()).getOrInsertComputed(
    writer,
    () =>
      new WriteLine((work) => writer.$transaction((db) => takeWriteLock(db).then(() => work(db)), limits)),
  );
}
