import type { PrismaPg } from "@prisma/adapter-pg";
import type { Connection } from "../connection.ts";
import type { PrismaClient } from "../generated/client.ts";
import { PrismaClient as PostgresClient } from "./generated/client.ts";
import { locks } from "./locks.ts";

export function connectPostgres(url: string): Connection {
  return {
    reader: client(url, "reader"),
    writer: client(url, "writer"),
    async takeWriteLock(transaction) {
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${locks.write}, 0)`;
    },
  };
}

/** The driver loads at the first query, so that SQLite's users never pay for it. */
function client(url: string, role: "reader" | "writer"): PrismaClient {
  const adapter = {
    provider: "postgres",
    adapterName: "@prisma/adapter-pg",
    connect: async () => (await import("./driver.ts")).openAdapter(url, role),
  } satisfies Pick<PrismaPg, "provider" | "adapterName" | "connect">;
  // Both clients are generated from one schema, and take the same queries.
  return new PostgresClient({ adapter, errorFormat: "minimal" }) as unknown as PrismaClient;
}
