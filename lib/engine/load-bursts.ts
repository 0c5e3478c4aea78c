import { Bursts } from "#lib/market/bursts.ts";
import { noPrints } from "#lib/market/trades.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readSampleKeys } from "#lib/store/samples.ts";
import { readAllRows, readRowsUpTo } from "#lib/store/series-chunks.ts";

export async function readBursts({ id }: Series, projectId: string | undefined): Promise<Bursts> {
  const asked = projectId ? await readSampleKeys(projectId, id) : [];
  return new Bursts(await readAllRows(id, noPrints), asked);
}

export async function topUpBursts(bursts: Bursts, { id, count, lastTime }: Series): Promise<Bursts> {
  const added = count - bursts.trades.time.length;
  if (added > 0) bursts.append(await readRowsUpTo(id, noPrints, lastTime, added));
  return bursts;
}
