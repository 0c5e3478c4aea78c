import type { Transaction } from "./database.ts";
import { Prisma } from "./generated/client.ts";

/** Below the limits of both databases on a statement's parameters. */
const VALUES_AT_ONCE = 8000;

type Row = Record<string, string | number | boolean | null>;

/**
 * `createMany` for long lists of plain rows that all set the same columns. Prisma compiles that call anew for each
 * list, at ten times the cost of the insert, and the write lock is held meanwhile.
 */
export async function insertMany<Table extends Prisma.ModelName>(
  db: Transaction,
  table: Table,
  rows: readonly (Prisma.TypeMap["model"][Table]["operations"]["createMany"]["args"]["data"] & Row)[],
): Promise<void> {
  const columns = Object.keys(rows.at(0) ?? {});
  const into = Prisma.raw(`"${table}" ("${columns.join('", "')}")`);
  const step = Math.floor(VALUES_AT_ONCE / columns.length);
  for (let from = 0; from < rows.length; from += step) {
    const tuples = rows.slice(from, from + step).map((row) =>
      Prisma.join(
        columns.map((column) => row[column]),
        ",",
        "(",
        ")",
      ),
    );
    // Put together here: the client may come from another bundle, and would take these pieces for values.
    await db.$executeRaw(Prisma.sql`INSERT INTO ${into} VALUES ${Prisma.join(tuples)}`);
  }
}
