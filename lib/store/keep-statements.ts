import type { Database, Statement } from "better-sqlite3";

/** A longer statement lists many rows or ids, and is unlikely to be seen again. */
const LONGEST_KEPT = 2000;
const MOST_KEPT = 500;

/** Prisma's adapter prepares each statement anew, which takes longer than to run it. This hands it the last one. */
export function keepStatements(database: Database): void {
  const prepare = database.prepare.bind(database);
  const kept = new Map<string, object>();
  const prepareOnce = (sql: string): object => {
    if (sql.length > LONGEST_KEPT) return prepare(sql);
    if (kept.size > MOST_KEPT) kept.clear();
    return kept.getOrInsertComputed(sql, () => rebindable(prepare(sql)));
  };
  Object.assign(database, { prepare: prepareOnce });
}

/** The driver binds a statement for good, so the values wait here until it runs. */
function rebindable(statement: Statement): object {
  const { reader } = statement;
  const columns = reader ? statement.raw().columns() : [];
  const bind = (values: unknown[]): object => ({
    reader,
    columns: () => columns,
    run: () => statement.run(values),
    raw: () => ({ all: () => statement.all(values) }),
  });
  return { ...bind([]), bind };
}
