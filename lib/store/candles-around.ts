import type { Candles } from "#lib/market/candles.ts";
import { sliceAround, type Reach } from "#lib/market/timeframes.ts";
import { read } from "./database.ts";
import { readCandlesUpTo } from "./series-candles.ts";

const CHUNKS_AHEAD = 64;

/** The candles within `reach` of a time, or as many as the series has. */
export async function readCandlesAround(seriesId: string, reach: Reach): Promise<Candles> {
  const ahead = await read().seriesChunk.findMany({
    where: { seriesId, lastTime: { gte: reach.time } },
    orderBy: { firstTime: "asc" },
    take: CHUNKS_AHEAD,
  });
  let [until, count] = [reach.time, 0];
  for (const chunk of ahead) {
    // Most of the first chunk may lie before the time.
    if (count - ahead[0].count + 1 >= reach.after && count > 0) break;
    [until, count] = [chunk.lastTime, count + chunk.count];
  }
  return sliceAround(await readCandlesUpTo(seriesId, until, count + reach.before), reach);
}
