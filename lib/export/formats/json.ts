import { toIso } from "#lib/market/time.ts";
import type { Table } from "../table.ts";

/** One array, with an object a line. */
export function* jsonArrayLines({ columns, rows }: Table): Generator<string> {
  let separator = "";
  yield "[";
  for (const row of rows) {
    const fields = columns.map(({ name, type }, index) => {
      const cell = row[index];
      return [name, type === "time" && cell !== null ? toIso(Number(cell)) : cell];
    });
    yield `${separator}\n${JSON.stringify(Object.fromEntries(fields))}`;
    separator = ",";
  }
  yield "\n]\n";
}
