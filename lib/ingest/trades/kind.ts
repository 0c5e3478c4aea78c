import { toIso } from "#lib/market/time.ts";
import { BUY, candlesOfTrades, fittingInterval, noTrades, type Trades } from "#lib/market/trades.ts";
import type { RowKind } from "../row-kind.ts";
import { findLayout, looksLikeTrades } from "./layout.ts";
import { mergeTrades } from "./merge.ts";
import { readTrades } from "./read-trades.ts";

const CHARTED_CANDLES = 300;

export const tradeKind: RowKind<Trades> = {
  empty: noTrades,
  recognises: async (table, settings) => looksLikeTrades(await findLayout(table, settings)),
  read: readTrades,
  merge: mergeTrades,
  chart(trades) {
    const interval = fittingInterval(trades.time, CHARTED_CANDLES);
    return { candles: candlesOfTrades(trades, interval), interval };
  },
  header: ["Time (UTC)", "Aggressor", "Price", "Size"],
  cellsOf: ({ time, side, inferred, price, size }, row) => [
    toIso(time[row]),
    `${side[row] === BUY ? "Buy" : "Sell"}${inferred[row] ? ", by the tick rule" : ""}`,
    String(price[row]),
    String(size[row]),
  ],
};
