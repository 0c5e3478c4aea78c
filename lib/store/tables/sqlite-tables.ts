import { LOCK_PATIENCE_MS } from "../connection.ts";
import { openSqlite } from "../sqlite-file.ts";
import { inTransaction, type Row, type Tables } from "./tables.ts";

/** It blocks its thread while it waits for the write lock. */
export function sqliteTables(file: string): Tables {
  const sqlite = openSqlite(file, { timeout: LOCK_PATIENCE_MS });
  sqlite.exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = FULL");
  const execute = (sql: string): unknown => sqlite.exec(sql);
  const run: Tables["run"] = async (sql, values = []) => {
    const statement = sqlite.prepare<unknown[], Row>(sql);
    if (statement.reader) return statement.all(values);
    statement.run(values);
    return [];
  };
  return {
    run,
    scan: (sql, values) => sqlite.prepare<unknown[], Row>(sql).iterate(values),
    read: (work) => inTransaction(execute, "BEGIN", work),
    write: (work) => inTransaction(execute, "BEGIN IMMEDIATE; PRAGMA defer_foreign_keys = ON", work),
    async lastNumber(table) {
      const [row] = await run("SELECT seq FROM sqlite_sequence WHERE name = ?", [table]);
      return Number(row?.seq ?? 0);
    },
    async setLastNumber(table, _, last) {
      await run("DELETE FROM sqlite_sequence WHERE name = ?", [table]);
      await run("INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))", [table, last]);
    },
    [Symbol.asyncDispose]: async () => void sqlite.close(),
  };
}
