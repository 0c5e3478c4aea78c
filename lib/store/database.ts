import { setTimeout as sleep } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { UserError } from "#lib/errors.ts";
import { assetPath, databaseFile } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { PrismaClient, type Prisma } from "./generated/client.ts";
import { migrate } from "./migrate.ts";

export const LOCK_PATIENCE_MS = 30_000;

export type Transaction = Prisma.TransactionClient;

function connect(file: string, pragmas: string): PrismaClient {
  class Adapter extends PrismaBetterSqlite3 {
    override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
      const connection = await super.connect();
      await connection.executeScript(pragmas);
      return connection;
    }
  }
  return new PrismaClient({ adapter: new Adapter({ url: file }) });
}

/**
 * The adapter has one connection, so a query outside a transaction joins whichever one is open, and is
 * rolled back with it. Hence two clients: one that cannot write, and one used only through `write`.
 */
function clients(): { reader: PrismaClient; writer: PrismaClient } {
  const file = databaseFile();
  return singleton(`database:${file}`, () => {
    migrate(file, assetPath("migrations"));
    return {
      reader: connect(file, "PRAGMA query_only = ON"),
      writer: connect(file, "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 0"),
    };
  });
}

/** Sees committed rows only. */
export function read(): Transaction {
  return clients().reader;
}

/** Runs `work` in a transaction that is on disk when this resolves. Keep it short: it holds the only write lock. */
export function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return clients().writer.$transaction(
    async (transaction) => {
      await takeWriteLock(transaction);
      return work(transaction);
    },
    { maxWait: 2 * LOCK_PATIENCE_MS, timeout: 10 * LOCK_PATIENCE_MS },
  );
}

/**
 * Prisma's BEGIN is deferred, and SQLite's own waiting would freeze the event loop.
 * So start with a write of no rows, and wait between tries.
 */
async function takeWriteLock(transaction: Transaction): Promise<void> {
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; Date.now() < deadline; await sleep(1)) {
    try {
      await transaction.job.deleteMany({ where: { id: "" } });
      return;
    } catch (error) {
      if (!(Error.isError(error) && "code" in error && error.code === "P1008")) throw error;
    }
  }
  throw new UserError("unavailable", "Another program is holding the database. Close it and try again.");
}
