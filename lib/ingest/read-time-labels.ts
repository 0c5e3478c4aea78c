import type { EpochMs } from "#lib/market/time.ts";
import { readRows } from "./read-rows.ts";

export async function readTimeLabels(path: string): Promise<{ times: EpochMs[]; labels: string[] }> {
  const rows = await readRows(path, ["time", "label"]);
  return { times: rows.map(([time]) => Date.parse(time)), labels: rows.map(([, label]) => label) };
}
