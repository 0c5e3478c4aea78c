/** Settles which rows of a project file are in the store already, and which only have an id that is taken there. */
import { digestOf, marksFor } from "./tables/rows.ts";
import type { Table } from "./tables/schema.ts";
import type { Tables } from "./tables/tables.ts";

const IDS_AT_ONCE = 1000;

async function idsIn(
  tables: Tables,
  table: string,
  where = "true",
  values: unknown[] = [],
): Promise<string[]> {
  return (await tables.run(`SELECT id FROM "${table}" WHERE ${where}`, values)).map(({ id }) => String(id));
}

/** The file's series that the store holds too, with the same id and rows. */
export async function sharedSeries(file: Tables, store: Tables, schema: Table[]): Promise<string[]> {
  const columns = schema
    .flatMap((table) => (table.name === "CandleChunk" ? table.columns : []))
    .filter((column) => column !== "id" && column !== "stagedBy");
  const chunks = `SELECT breaks, ${columns.map((column) => `c."${column}"`).join()}
    FROM "Series" s JOIN "SeriesChunk" p ON p."seriesId" = s.id JOIN "CandleChunk" c ON c.id = p."chunkId"
    WHERE s.id = ? ORDER BY p."firstTime", p."chunkId"`;
  const digest = async (tables: Tables, id: string): Promise<string> =>
    (await tables.read(() => digestOf(tables.scan(chunks, [id], 8)))).sha256;
  const here = new Set(await idsIn(store, "Series", `"stagedBy" IS NULL`));
  const shared: string[] = [];
  for (const id of await idsIn(file, "Series")) {
    if (here.has(id) && (await digest(file, id)) === (await digest(store, id))) shared.push(id);
  }
  return shared;
}

/** Gives new ids to the file's rows where their own are taken. Foreign keys follow. Returns the ids to copy. */
export function renewIds(
  file: Tables,
  store: Tables,
  schema: Table[],
  oldProjectId: string,
  shared: string[],
): Promise<{ projectId: string; seriesIds: string[] }> {
  const rename = async (table: string, id: string, fresh: string = crypto.randomUUID()): Promise<string> => {
    await file.run(`UPDATE "${table}" SET id = ? WHERE id = ?`, [fresh, id]);
    return fresh;
  };
  const newSeries = async () => (await idsIn(file, "Series")).filter((id) => !shared.includes(id));
  return file.write(async () => {
    for (const id of await takenIn(store, "Series", await newSeries())) await rename("Series", id);
    const isCopy = (await takenIn(store, "Project", [oldProjectId])).length > 0;
    const projectId = isCopy ? await rename("Project", oldProjectId) : oldProjectId;
    for (const { name, columns, key, isNumbered } of schema) {
      if (!columns.includes("projectId") || !columns.includes("id") || (isNumbered && key[0] === "id"))
        continue;
      const ids = await idsIn(file, name);
      const renewed = new Map<string, string>();
      // All of a copy's, since its original may itself be on its way in.
      for (const id of isCopy ? ids : await takenIn(store, name, ids)) {
        // An entry's id starts with that of its edit, which undoing the edit looks for.
        renewed.set(id, await rename(name, id, name === "LabelEntry" ? `${id}:${projectId}` : undefined));
      }
      if (name === "Sample") await repinExamples(file, renewed);
    }
    return { projectId, seriesIds: await newSeries() };
  });
}

async function takenIn(store: Tables, table: string, ids: string[]): Promise<string[]> {
  const taken: string[] = [];
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const some = ids.slice(start, start + IDS_AT_ONCE);
    taken.push(...(await idsIn(store, table, `id IN ${marksFor(some)}`, some)));
  }
  return taken;
}

async function repinExamples(file: Tables, renewed: Map<string, string>): Promise<void> {
  for (const { rowid, examples } of await file.run("SELECT rowid, examples FROM LabelClass")) {
    const pinned = (JSON.parse(String(examples)) as string[]).map((id) => renewed.get(id) ?? id);
    await file.run("UPDATE LabelClass SET examples = ? WHERE rowid = ?", [JSON.stringify(pinned), rowid]);
  }
}
