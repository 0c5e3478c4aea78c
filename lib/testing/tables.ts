import { exportTable } from "#lib/api/endpoints/exports.ts";
import { toIso } from "#lib/market/time.ts";
import type { Client } from "./desk.ts";

/** A file of 900 candles. */
export function candlesFrom(
  first: string,
  interval: number,
  closeOf = (row: number) => 100 + (row % 7),
): string {
  const rows = Array.from({ length: 900 }, (_, row) => {
    const close = closeOf(row);
    return `${toIso(Date.parse(first) + row * interval)},${close},${close + 1},${close - 1},${close},1`;
  });
  return `time,open,high,low,close,volume\n${rows.join("\n")}`;
}

export async function exported(client: Client, id: string, query = {}): Promise<string> {
  return (await client.request(exportTable, { id, query: { format: "jsonl", ...query } })).text();
}

export async function rowsOf(...input: Parameters<typeof exported>): Promise<Record<string, string>[]> {
  return (await exported(...input))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
