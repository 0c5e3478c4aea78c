/** Copies all data between a SQLite file and PostgreSQL. */
import { UserError } from "#lib/errors.ts";
import { dataPlace } from "#lib/paths.ts";
import { partialOf } from "./sqlite-file.ts";
import { fileTables, storeTables } from "./tables/open.ts";
import { ALL, copyRows, digestOf, readBatches } from "./tables/rows.ts";
import { readSchema, type Table } from "./tables/schema.ts";
import type { Row, Tables } from "./tables/tables.ts";

/** How many rows each table has. */
export type Tally = Map<string, number>;

/** Fills the store, which must be empty. It commits only if every row reads back as it is in the file. */
export async function loadFile(file: string): Promise<Tally> {
  await using from = fileTables(file);
  await using to = await storeTables();
  return await transfer(from, to, async () => {
    for (const table of ["Series", "Project", "User"]) {
      if ((await to.run(`SELECT id FROM "${table}" LIMIT 1`)).length === 0) continue;
      throw new UserError(
        "conflict",
        `${dataPlace()} already holds Candlemark data, so nothing was changed. Name an empty database with --database.`,
      );
    }
  });
}

/** Writes the store as it stands at one moment. */
export async function saveFile(target: string): Promise<void> {
  await using from = await storeTables();
  using file = partialOf(target);
  {
    await using to = fileTables(file.path);
    await transfer(from, to);
    await to.run("PRAGMA journal_mode = DELETE");
  }
  file.finish();
}

function transfer(from: Tables, to: Tables, checkTarget?: () => Promise<void>): Promise<Tally> {
  const schema = readSchema().filter(({ name }) => name !== "ScratchPart");
  const copyAll = async (): Promise<Tally> => {
    await checkTarget?.();
    for (const { name } of schema.toReversed()) await to.run(`DELETE FROM "${name}"`);
    const tally: Tally = new Map();
    for (const table of schema) {
      const { name, key } = table;
      await copyRows(from, to, table);
      if (table.isNumbered) await to.setLastNumber(name, key[0], await from.lastNumber(name, key[0]));
      const [source, copy] = [await digestOf(rowsOf(from, table)), await digestOf(rowsOf(to, table))];
      if (source.sha256 !== copy.sha256)
        throw new UserError(
          "unreadable",
          `The copy of ${name} differs from its source, so nothing was kept.`,
        );
      tally.set(name, copy.rows);
    }
    return tally;
  };
  return from.read(() => to.write(copyAll));
}

async function* rowsOf(tables: Tables, table: Table): AsyncGenerator<Row> {
  for await (const batch of readBatches(tables, table, ALL)) yield* batch;
}
