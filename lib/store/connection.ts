import type { Prisma, PrismaClient } from "./generated/client.ts";

export const LOCK_PATIENCE_MS = 30_000;

export type Transaction = Prisma.TransactionClient;

/** All that differs between SQLite and PostgreSQL. The queries are the same. */
export interface Connection {
  /** Cannot write. */
  reader: PrismaClient;
  /** Runs one transaction at a time. */
  writer: PrismaClient;
  /** Waits until no other process or thread is writing, and keeps them out until the transaction ends. */
  takeWriteLock: (transaction: Transaction) => Promise<void>;
}
