import { USUAL_BATCH, type Cell, type Table } from "../table.ts";
import { withTimeTexts } from "./cell-text.ts";

/** Each row as the text of an object, a batch at a time. */
export function* objectTexts(table: Table): Generator<string[]> {
  const names = table.columns.map(({ name }) => name);
  // One object serves every row, which keeps `stringify` on its fast path.
  const record: Record<string, Cell> = Object.fromEntries(names.map((name) => [name, null]));
  for (const batch of table.batches(USUAL_BATCH)) {
    const columns = batch.map((cells, index) => withTimeTexts(cells, table.columns[index].type));
    yield columns[0].map((_, row) => {
      for (let index = 0; index < names.length; index++) record[names[index]] = columns[index][row];
      return JSON.stringify(record);
    });
  }
}

export function jsonLines(table: Table): Iterable<string> {
  return objectTexts(table).map((texts) => `${texts.join("\n")}\n`);
}

/** One array, with an element a line. */
export function* jsonArrayLines(elements: IteratorObject<string>): Generator<string> {
  yield "[";
  yield* elements.map((text, index) => `${index === 0 ? "" : ","}\n${text}`);
  yield "\n]\n";
}
