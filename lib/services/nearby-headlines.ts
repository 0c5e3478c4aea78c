import { noHeadlines, plainSymbol, symbolsIn } from "#lib/market/headlines.ts";
import { countBefore, HOUR, type EpochMs } from "#lib/market/time.ts";
import { readRowsUpTo } from "#lib/store/series-chunks.ts";
import { listSeries } from "#lib/store/series.ts";

const REACH = 6 * HOUR;
const MOST_READ = 2000;
const MOST_SHOWN = 3;
const LONGEST_TEXT = 400;

export interface NearbyHeadline {
  time: EpochMs;
  text: string;
}

/** The latest headlines before `knownAt` that name this symbol or none, from hours before `start` on. */
export async function nearbyHeadlines(
  symbol: string,
  { start, knownAt }: { start: EpochMs; knownAt: EpochMs },
): Promise<NearbyHeadline[]> {
  // A series may be named after its file, as in `BTCUSDT-trades-2024-01`.
  const names = [symbol, symbol.split(/[-_/ ]/)[0]].map(plainSymbol);
  const all = await listSeries();
  const markets = new Set(
    all.filter(({ kind }) => kind !== "headlines").map((each) => plainSymbol(each.symbol)),
  );
  const found: NearbyHeadline[] = [];
  for (const series of all.filter(({ kind }) => kind === "headlines")) {
    if (series.firstTime >= knownAt || series.lastTime < start - REACH) continue;
    const usual = markets.has(plainSymbol(series.symbol)) ? series.symbol : "";
    const rows = await readRowsUpTo(series.id, noHeadlines, knownAt - 1, MOST_READ);
    for (let row = countBefore(rows.time, start - REACH); row < rows.time.length; row++) {
      const about = symbolsIn(rows.symbol[row] || usual);
      if (about.length === 0 || about.some((name) => names.includes(name)))
        found.push({ time: rows.time[row], text: rows.text[row].slice(0, LONGEST_TEXT) });
    }
  }
  return found.sort((a, b) => b.time - a.time).slice(0, MOST_SHOWN);
}
