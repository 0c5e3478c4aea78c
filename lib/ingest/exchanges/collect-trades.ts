import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { allocateRows, sortRows } from "#lib/market/rows.ts";
import { BUY, noTrades, SELL, type Trades } from "#lib/market/trades.ts";
import { toInterval } from "../settings.ts";
import { tradeIdOf } from "../trades/vocabulary.ts";
import { bybit, bybitReader } from "./bybit.ts";
import type { CollectRequest } from "./registry.ts";
import { requestPage, type Connection } from "./request-page.ts";

/** Five requests a second, of the 120 that Bybit allows an address. */
const PAUSE_MS = 200;

const Amount = z.coerce.number().positive();
const RecentTrade = z.object({
  execId: z.string(),
  time: Amount,
  price: Amount,
  size: Amount,
  /** The taker's. */
  side: z.enum(["Buy", "Sell"]),
});
type RecentTrade = z.infer<typeof RecentTrade>;

const recentTrades = { title: bybit.title, read: bybitReader(RecentTrade) };

export interface Catch {
  /** Those that the reply before did not hold. */
  trades: Trades;
  /** Whether more trades came since that reply than one can hold, so that some may have been missed. */
  followsGap: boolean;
  share: number;
}

/** Asks for the latest trades again and again, since Bybit cannot be asked for earlier ones. */
export async function* collectTrades(
  { category, symbol, duration }: CollectRequest,
  connection: Connection,
): AsyncGenerator<Catch> {
  const limit = category === "spot" ? 60 : 1000;
  const path = `/v5/market/recent-trade?${new URLSearchParams({ category, symbol })}&limit=${limit}`;
  const startedAt = Date.now();
  let seen = new Set<string>();
  for (;;) {
    const { rows } = await requestPage(recentTrades, path, connection);
    const fresh = rows.filter(({ execId }) => !seen.has(execId));
    const share = duration ? Math.min(1, (Date.now() - startedAt) / toInterval(duration)) : 1;
    yield { trades: toTrades(fresh), followsGap: seen.size > 0 && fresh.length === limit, share };
    if (share === 1) return;
    seen = new Set(rows.map(({ execId }) => execId));
    await sleep(PAUSE_MS, undefined, { signal: connection.signal });
  }
}

function toTrades(newestFirst: RecentTrade[]): Trades {
  const trades = allocateRows(noTrades, newestFirst.length);
  for (const [i, { execId, time, price, size, side }] of newestFirst.toReversed().entries()) {
    trades.time[i] = time;
    trades.price[i] = price;
    trades.size[i] = size;
    trades.side[i] = side === "Buy" ? BUY : SELL;
    trades.tradeId[i] = tradeIdOf(execId);
  }
  return sortRows(trades);
}
