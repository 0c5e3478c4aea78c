/** A project file is a SQLite database with one project in it. Rows are copied by the schema's own keys. */
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "#lib/errors.ts";
import { renewIds, sharedSeries } from "./project-file-ids.ts";
import { checkFile, PROJECT_FILE } from "./sqlite-file.ts";
import { fileTables, storeTables } from "./tables/open.ts";
import { copyRows, insertRows, marksFor, readBatches, type Filter } from "./tables/rows.ts";
import { readSchema, type Table } from "./tables/schema.ts";
import type { Row, Tables } from "./tables/tables.ts";

/** Which of a table's rows go with the project and the series, if any do. */
function scopeOf({ name, columns }: Table, projectId: string, seriesIds: unknown[]): Filter | undefined {
  const ofProject = (where: string): Filter => ({ where, values: [projectId] });
  const among = marksFor(seriesIds);
  const ofSeries = (where: string): Filter => ({ where, values: seriesIds });
  // Accounts belong to a server. A file must neither reveal nor grant a role.
  if (columns.includes("userId")) return undefined;
  if (columns.includes("projectId")) return ofProject(`"projectId" = ?`);
  if (columns.includes("seriesId")) return ofSeries(`"seriesId" IN ${among}`);
  return {
    Project: ofProject("id = ?"),
    Series: ofSeries(`id IN ${among}`),
    CandleChunk: ofSeries(`id IN (SELECT "chunkId" FROM "SeriesChunk" WHERE "seriesId" IN ${among})`),
    SnapshotPart: ofProject(`"snapshotId" IN (SELECT id FROM "Snapshot" WHERE "projectId" = ?)`),
  }[name];
}

export async function packProject(projectId: string, path: string): Promise<void> {
  await using store = await storeTables();
  await using file = fileTables(path);
  await file.run(`PRAGMA application_id = ${PROJECT_FILE}`);
  await file.run("PRAGMA journal_mode = DELETE");
  const copyAll = async (): Promise<void> => {
    const series = await store.run(`SELECT "seriesId" FROM "ProjectSeries" WHERE "projectId" = ?`, [
      projectId,
    ]);
    const seriesIds = series.map(({ seriesId }) => seriesId);
    for (const table of readSchema()) {
      const scope = scopeOf(table, projectId, seriesIds);
      if (scope) await copyRows(store, file, table, scope);
    }
  };
  await store.read(() => file.write(copyAll));
}

/**
 * Adds the file's project, as a copy if it is here already, and returns its id. It changes the file.
 * The rows arrive a few at a time, staged, so that labelling goes on. One small transaction then shows them all.
 */
export async function unpackProject(path: string, name: string, jobId: string): Promise<string> {
  checkFile(path, name, "project file");
  await using file = fileTables(path, name);
  await using store = await storeTables();
  const schema = readSchema();
  const [project] = await file.run(`SELECT id FROM "Project"`);
  if (!project) throw new UserError("unreadable", `${name} holds no project. Pack it again.`);
  const shared = await sharedSeries(file, store, schema);
  const { projectId, seriesIds } = await renewIds(file, store, schema, String(project.id), shared);
  const scopes = new Map(schema.map((table) => [table, scopeOf(table, projectId, seriesIds)]));
  const offsets = await store.write(() => reserveNumbers(file, store, scopes));
  for (const [table, scope] of scopes) {
    if (!scope) continue;
    for await (const batch of readBatches(file, table, scope)) {
      const rows = batch.map((row) => staged(renumbered(row, table, offsets), jobId));
      await store
        .write(() => insertRows(store, table, rows))
        .catch((error: unknown) => {
          if (!/unique constraint/i.test(messageOf(error))) throw error;
          throw new UserError("conflict", `${name} is being opened already. Try again once that has ended.`);
        });
      // Other writers poll for the lock, and would never find it free.
      await sleep(2);
    }
  }
  await store.write(async () => {
    const isNamesake = `name IN (SELECT name FROM "Project" WHERE "stagedBy" IS NULL)`;
    await store.run(`UPDATE "Project" SET name = name || ' (copy)' WHERE id = ? AND ${isNamesake}`, [
      projectId,
    ]);
    for (const table of ["Project", "Series"])
      await store.run(`UPDATE "${table}" SET "stagedBy" = NULL WHERE "stagedBy" = ?`, [jobId]);
  });
  return projectId;
}

/** Sets aside numbers for the file's numbered rows. Returns what to add to each table's. */
async function reserveNumbers(
  file: Tables,
  store: Tables,
  scopes: Map<Table, Filter | undefined>,
): Promise<Map<string, number>> {
  const offsets = new Map<string, number>();
  for (const [{ name, key, isNumbered }, scope] of scopes) {
    if (!isNumbered || !scope) continue;
    const end = (extreme: string): string => `(SELECT ${extreme}("${key[0]}") FROM "${name}") AS ${extreme}`;
    const [{ min, max }] = await file.run(`SELECT ${end("min")}, ${end("max")}`);
    if (min === null) continue;
    const offset = Math.max(0, (await store.lastNumber(name, key[0])) + 1 - Number(min));
    await store.setLastNumber(name, key[0], Number(max) + offset);
    offsets.set(name, offset);
  }
  return offsets;
}

/** Numbered rows move past those that are here, and so does every column that refers to them. */
function renumbered(row: Row, { name, key, references }: Table, offsets: Map<string, number>): Row {
  for (const [column, table] of new Map([[key[0], name], ["logPosition", "LabelEntry"], ...references])) {
    if (typeof row[column] === "number") row[column] += offsets.get(table) ?? 0;
  }
  return row;
}

/** Following asks an exchange for candles, which is this machine's choice to make. */
function staged(row: Row, jobId: string): Row {
  return { ...row, stagedBy: jobId, following: 0 };
}
