/** A row as SQLite holds it: booleans are 0 or 1, and JSON and dates are text. */
export type Row = Record<string, string | number | Buffer | null>;

/** Either database below Prisma, for copying whole tables. Statements must be valid in both, with `?` for values. */
export interface Tables extends AsyncDisposable {
  run(sql: string, values?: unknown[]): Promise<Row[]>;
  /** For a result too large to hold. Only inside a transaction. */
  scan(sql: string, values: unknown[], rowsAtOnce: number): AsyncIterable<Row> | Iterable<Row>;
  /** A transaction that sees one moment. */
  read<T>(work: () => Promise<T>): Promise<T>;
  /** A transaction with the write lock. References are checked at its end. */
  write<T>(work: () => Promise<T>): Promise<T>;
  /** The last number that a table gave to a row. */
  lastNumber(table: string, column: string): Promise<number>;
  setLastNumber(table: string, column: string, last: number): Promise<void>;
}

export async function inTransaction<T>(
  execute: (sql: string) => unknown,
  begin: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    await execute(begin);
    const result = await work();
    await execute("COMMIT");
    return result;
  } catch (error) {
    // It may have ended already, and the first error is the one that matters.
    await Promise.allSettled([Promise.try(execute, "ROLLBACK")]);
    throw error;
  }
}
