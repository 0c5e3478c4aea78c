import { HOUR, type EpochMs } from "#lib/market/time.ts";
import { readRowsUpTo } from "#lib/store/series-chunks.ts";
import { listSeries } from "#lib/store/series.ts";

const REACH = 6 * HOUR;
const MOST_READ = 2000;
const MOST_SHOWN = 3;

const columns = { time: new Float64Array(), text: [""], symbol: [""] };

export interface NearbyHeadline {
  time: EpochMs;
  text: string;
}

/** `BTC` for `btc/usdt`, `$BTC` and `BTCUSDT-trades-2024-01`. */
function assetOf(symbol: string): string {
  const [word = ""] = symbol.toUpperCase().match(/[\p{L}\d]+/u) ?? [];
  return word.replace(/(?<=..)(USD[TC]?|EUR)$/, "");
}

/** The latest headlines before `knownAt` that name this symbol or none, from hours before `start` on. */
export async function nearbyHeadlines(
  symbol: string,
  { start, knownAt }: { start: EpochMs; knownAt: EpochMs },
): Promise<NearbyHeadline[]> {
  const asset = assetOf(symbol);
  const isAbout = (symbols: string): boolean =>
    !symbols || symbols.split(/[\s,;|]+/).some((each) => assetOf(each) === asset);
  const found: NearbyHeadline[] = [];
  for (const { id, kind, firstTime, lastTime } of await listSeries()) {
    if (kind !== "headlines" || firstTime >= knownAt || lastTime < start - REACH) continue;
    const rows = await readRowsUpTo(id, columns, knownAt - 1, MOST_READ);
    for (const [row, time] of rows.time.entries())
      if (time >= start - REACH && isAbout(rows.symbol[row])) found.push({ time, text: rows.text[row] });
  }
  return found.sort((a, b) => b.time - a.time).slice(0, MOST_SHOWN);
}
