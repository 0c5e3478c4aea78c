import { createHash } from "node:crypto";
import { storableText } from "../postgres/text.ts";
import type { Table } from "./schema.ts";
import type { Row, Tables } from "./tables.ts";

/** One batch takes a few milliseconds to write. */
const BATCH = { rows: 100, bytes: 2 ** 19 };

export interface Filter {
  where: string;
  values: unknown[];
}

export const ALL: Filter = { where: "true", values: [] };

const listOf = (columns: string[]): string => `"${columns.join('", "')}"`;

export const marksFor = (values: readonly unknown[]): string => `(${values.map(() => "?").join()})`;

/** In the order of their keys. */
export async function* readBatches(
  from: Tables,
  table: Table,
  { where, values }: Filter,
): AsyncGenerator<Row[]> {
  const sql = `SELECT ${listOf(table.columns)} FROM "${table.name}" WHERE ${where} ORDER BY ${listOf(table.key)}`;
  let [batch, bytes] = [[] as Row[], 0];
  for await (const row of from.scan(sql, values, table.hasBytes ? 8 : 2000)) {
    batch.push(row);
    if (table.hasBytes)
      for (const value of Object.values(row)) if (Buffer.isBuffer(value)) bytes += value.length;
    if (batch.length < BATCH.rows && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export async function insertRows(to: Tables, { name, columns }: Table, rows: Row[]): Promise<void> {
  await to.run(
    `INSERT INTO "${name}" (${listOf(columns)}) VALUES ${rows.map(() => marksFor(columns)).join()}`,
    rows.flatMap((row) => columns.map((column) => row[column])),
  );
}

export async function copyRows(from: Tables, to: Tables, table: Table, filter = ALL): Promise<void> {
  for await (const batch of readBatches(from, table, filter)) await insertRows(to, table, batch);
}

/** The same for the same rows in the same order, in either database. */
export async function digestOf(
  rows: AsyncIterable<Row> | Iterable<Row>,
): Promise<{ rows: number; sha256: string }> {
  const hash = createHash("sha256");
  let count = 0;
  for await (const row of rows) {
    count++;
    for (const value of Object.values(row)) {
      const content = Buffer.isBuffer(value) ? value : storableText(String(value));
      hash.update(`${typeof value} ${content.length} `).update(content);
    }
  }
  return { rows: count, sha256: hash.digest("hex") };
}
