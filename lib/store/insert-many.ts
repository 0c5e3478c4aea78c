import type { Transaction } from "./database.ts";
import { Prisma } from "./generated/client.ts";

/** Below the limits of both databases on a statement's parameters. */
const VALUES_AT_ONCE = 8000;

type Row = Record<string, unknown>;

/**
 * `createMany` for rows that all set the same columns, none of them a date or bytes. Prisma compiles that call anew
 * each time, and so too a `create` that holds a time, at ten times the cost of the insert and under the write lock.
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
        columns.map((column) => storable(row[column])),
        ",",
        "(",
        ")",
      ),
    );
    // Put together here: the client may come from another bundle, and would take these pieces for values.
    await db.$executeRaw(Prisma.sql`INSERT INTO ${into} VALUES ${Prisma.join(tuples)}`);
  }
}

function storable(value: unknown = null): unknown {
  return value !== null && typeof value === "object" ? JSON.stringify(value) : value;
}
