import { readFileSync } from "node:fs";
import { assetPath } from "#lib/paths.ts";
import { listMigrations } from "../migrations.ts";
import { openSqlite } from "../sqlite-file.ts";

export interface Table {
  name: string;
  columns: string[];
  key: string[];
  /** Whether the database numbers its rows, in the one column of `key`. */
  isNumbered: boolean;
  hasBytes: boolean;
  /** From a column to the table that it refers to. */
  references: Map<string, string>;
}

/** Every table, after those that it refers to. Read from the migrations, so a new table needs no code. */
export function readSchema(): Table[] {
  using sqlite = openSqlite(":memory:");
  for (const file of listMigrations(assetPath("migrations"))) sqlite.exec(readFileSync(file, "utf8"));
  const rows = <Found>(sql: string, ...values: string[]): Found[] =>
    sqlite.prepare<string[], Found>(sql).all(...values);
  const ordered = new Map<string, Table>();
  const add = (name: string): void => {
    if (ordered.has(name)) return;
    const [{ sql }] = rows<{ sql: string }>("SELECT sql FROM sqlite_schema WHERE name = ?", name);
    const columns = rows<{ name: string; type: string; pk: number }>(
      "SELECT * FROM pragma_table_info(?)",
      name,
    );
    const keys = rows<{ from: string; table: string }>("SELECT * FROM pragma_foreign_key_list(?)", name);
    for (const { table } of keys) if (table !== name) add(table);
    ordered.set(name, {
      name,
      columns: columns.map((column) => column.name),
      key: columns.filter(({ pk }) => pk).map((column) => column.name),
      isNumbered: sql.includes("AUTOINCREMENT"),
      hasBytes: columns.some(({ type }) => type === "BLOB"),
      references: new Map(keys.map(({ from, table }) => [from, table])),
    });
  };
  const all = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  for (const { name } of rows<{ name: string }>(all)) add(name);
  return [...ordered.values()];
}
