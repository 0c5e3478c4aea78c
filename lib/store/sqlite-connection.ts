import { setTimeout as sleep } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { Database } from "better-sqlite3";
import { UserError } from "#lib/errors.ts";
import { assetPath, dataFolder, makeFolder } from "#lib/paths.ts";
import { LOCK_PATIENCE_MS, type Connection, type Transaction } from "./connection.ts";
import { PrismaClient } from "./generated/client.ts";
import { keepStatements } from "./keep-statements.ts";
import { migrate } from "./migrate.ts";

/**
 * The adapter has one connection, so a query outside a transaction joins whichever one is open, and is
 * rolled back with it. Hence two clients: one that cannot write, and one used only through `write`.
 */
export function connectSqlite(file: string): Connection {
  makeFolder(dataFolder());
  migrate(file, assetPath("migrations"));
  return {
    reader: client(file, "PRAGMA query_only = ON"),
    writer: client(file, "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 0"),
    takeWriteLock,
  };
}

function client(file: string, pragmas: string): PrismaClient {
  class Adapter extends PrismaBetterSqlite3 {
    override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
      const connection = await super.connect();
      await connection.executeScript(pragmas);
      keepStatements((connection as unknown as { client: Database }).client);
      return connection;
    }
  }
  return new PrismaClient({ adapter: new Adapter({ url: file }), errorFormat: "minimal" });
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
