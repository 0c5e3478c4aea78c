/** A project file is a database with one project in it. Rows are copied by the schema's own keys, so a new table needs no code here. */
import type Sqlite from "better-sqlite3";
import { UserError } from "#lib/errors.ts";
import { assetPath, databaseFile } from "#lib/paths.ts";
import { LOCK_PATIENCE_MS } from "./connection.ts";
import { migrate } from "./migrate.ts";
import { checkFile, openSqlite, PROJECT_FILE } from "./sqlite-file.ts";

/** Copies from the attached database `source` into `main`. */
function openPair(main: string, source: string): ReturnType<typeof openSqlite> {
  const sqlite = openSqlite(main, { timeout: LOCK_PATIENCE_MS });
  sqlite.exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = FULL");
  sqlite.prepare("ATTACH ? AS source").run(source);
  return sqlite;
}

function column<Value = string>(sqlite: Sqlite.Database, query: string, ...values: string[]): Value[] {
  return sqlite
    .prepare<string[], Value>(query)
    .pluck()
    .all(...values);
}

export function packProject(projectId: string, file: string): void {
  migrate(file, assetPath("migrations"));
  using sqlite = openPair(file, databaseFile());
  sqlite.pragma(`main.application_id = ${PROJECT_FILE}`);
  sqlite.pragma("main.journal_mode = DELETE");
  sqlite.transaction(() => {
    const seriesIds = column(
      sqlite,
      "SELECT seriesId FROM source.ProjectSeries WHERE projectId = ?",
      projectId,
    );
    copyProject(sqlite, projectId, seriesIds);
  })();
}

/** Adds the file's project, as a copy if it is here already, and returns its id. It changes the file. */
export function unpackProject(file: string, name: string): string {
  checkFile(file, name, "project file");
  migrate(file, assetPath("migrations"), name);
  using sqlite = openPair(databaseFile(), file);
  const unpack = sqlite.transaction(() => {
    const newSeries = column(sqlite, "SELECT id FROM source.Series").filter(
      (id) => !hasSameCandles(sqlite, id),
    );
    // Following asks an exchange for candles, which is this machine's choice to make.
    sqlite.exec(`UPDATE source.Series SET following = false;
      UPDATE source.Project SET name = name || ' (copy)' WHERE name IN (SELECT name FROM main.Project)`);
    const seriesIds = newSeries.map((id) => freeId(sqlite, "Series", id));
    const [projectId] = column(sqlite, "SELECT id FROM source.Project").map((id) =>
      freeId(sqlite, "Project", id),
    );
    if (!projectId) throw new UserError("unreadable", `${name} holds no project. Pack it again.`);
    freeOwnedIds(sqlite);
    copyProject(sqlite, projectId, seriesIds);
    return projectId;
  });
  return unpack.immediate();
}

function hasSameCandles(sqlite: Sqlite.Database, id: string): boolean {
  const [here, there] = ["main", "source"].map(
    (
      side,
    ) => `SELECT breaks, time, open, high, low, close, volume, price, size, side, text FROM ${side}.Series s
      JOIN ${side}.SeriesChunk ON seriesId = s.id JOIN ${side}.CandleChunk c ON c.id = chunkId WHERE s.id = @id`,
  );
  return [`${here} EXCEPT ${there}`, `${there} EXCEPT ${here}`].every(
    (query) => !sqlite.prepare(query).get({ id }),
  );
}

/** Gives a row of the source a new id if its own is taken. Foreign keys follow it. */
function freeId(sqlite: Sqlite.Database, table: string, id: string): string {
  if (column(sqlite, `SELECT id FROM main."${table}" WHERE id = ?`, id).length === 0) return id;
  const fresh = crypto.randomUUID();
  sqlite.prepare(`UPDATE source."${table}" SET id = ? WHERE id = ?`).run(fresh, id);
  return fresh;
}

function freeOwnedIds(sqlite: Sqlite.Database): void {
  const repin = sqlite.prepare(
    "UPDATE source.LabelClass SET examples = replace(examples, @id, @fresh) WHERE instr(examples, @id)",
  );
  for (const [table, columns] of tablesOf(sqlite)) {
    if (!columns.includes("projectId") || !columns.includes("id")) continue;
    const taken = `typeof(id) = 'text' AND id IN (SELECT id FROM main."${table}")`;
    // An entry's id starts with that of its edit, which undoing the edit looks for.
    if (table === "LabelEntry")
      sqlite.exec(`UPDATE source.LabelEntry SET id = id || ':' || projectId WHERE ${taken}`);
    for (const id of column(sqlite, `SELECT id FROM source."${table}" WHERE ${taken}`)) {
      repin.run({ id, fresh: freeId(sqlite, table, id) });
    }
  }
}

function tablesOf(sqlite: Sqlite.Database): [table: string, columns: string[]][] {
  return column(
    sqlite,
    "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  ).map((table) => [table, column(sqlite, "SELECT name FROM pragma_table_info(?, 'main')", table)]);
}

/** Which of a table's rows go with the project and the series, if any do. */
function scopeOf(table: string, columns: string[]): string | undefined {
  const series = "IN (SELECT value FROM json_each(@seriesIds))";
  // Accounts belong to a server. A file must neither reveal nor grant a role.
  if (columns.includes("userId")) return undefined;
  if (columns.includes("projectId")) return "projectId = @projectId";
  if (columns.includes("seriesId")) return `seriesId ${series}`;
  return {
    Project: "id = @projectId",
    Series: `id ${series}`,
    CandleChunk: `id IN (SELECT chunkId FROM source.SeriesChunk WHERE seriesId ${series})`,
    SnapshotPart: "snapshotId IN (SELECT id FROM source.Snapshot WHERE projectId = @projectId)",
  }[table];
}

/** Numbered rows move past those that are here, and so does every column that refers to them. */
function copyProject(sqlite: Sqlite.Database, projectId: string, seriesIds: string[]): void {
  sqlite.pragma("defer_foreign_keys = ON");
  const offsets = new Map(
    sqlite.prepare<[], [string, number]>("SELECT name, seq FROM main.sqlite_sequence").raw().all(),
  );
  for (const [table, columns] of tablesOf(sqlite)) {
    const scope = scopeOf(table, columns);
    if (!scope) continue;
    const [key] = column(sqlite, "SELECT name FROM pragma_table_info(?, 'main') WHERE pk", table);
    const references = sqlite.prepare<[string], [string, string]>(
      `SELECT "from", "table" FROM pragma_foreign_key_list(?, 'main')`,
    );
    const numberedBy = new Map([[key, table], ["logPosition", "LabelEntry"], ...references.raw().all(table)]);
    const values = columns.map((name) => {
      const offset = offsets.get(numberedBy.get(name) ?? "");
      return offset ? `"${name}" + ${offset}` : `"${name}"`;
    });
    sqlite
      .prepare(
        `INSERT INTO main."${table}" ("${columns.join('", "')}") SELECT ${values.join(", ")} FROM source."${table}" WHERE ${scope}`,
      )
      .run({ projectId, seriesIds: JSON.stringify(seriesIds) });
  }
}
