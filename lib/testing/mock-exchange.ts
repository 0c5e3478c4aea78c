import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Candle } from "#lib/market/candles.ts";
import { closeTime, MONTH, parseInterval, periodStart, type Interval } from "#lib/market/interval.ts";
import { DAY, MINUTE, WEEK, type EpochMs } from "#lib/market/time.ts";
import { BUY, noTrades, type Trades } from "#lib/market/trades.ts";

interface MockReply {
  status?: number;
  headers?: Record<string, string | number>;
  body: unknown;
}

export interface MockExchange extends AsyncDisposable {
  url: string;
  requests: URL[];
  /** The exchange's clock. */
  now: EpochMs;
  /** All that have happened so far, in every market. */
  trades: Trades;
  /** Called before each answer. What it returns is sent in place of the real one. */
  intercept?: (request: number) => MockReply | undefined | Promise<MockReply | undefined>;
}

/** When the mock's symbols began to trade. */
export const LISTED_AT: EpochMs = Date.UTC(2021, 0, 1);
const symbols = ["BTCUSDT", "ETHUSDT", "BTCUSD"];

/** The refusals that the exchanges document, or that their users report. */
export const mockFailures = {
  bybitRateLimit: (now: EpochMs, waitMs: number): MockReply => ({
    headers: { "X-Bapi-Limit-Status": 0, "X-Bapi-Limit-Reset-Timestamp": now + waitMs },
    body: { retCode: 10006, retMsg: "Too many visits!", result: {}, retExtInfo: {}, time: now },
  }),
  bybitBan: { status: 403, body: "access too frequent" },
  bybitRegion: {
    status: 403,
    body: "The Amazon CloudFront distribution is configured to block access from your country.",
  },
  binanceRateLimit: {
    status: 429,
    headers: { "Retry-After": 1 },
    body: { code: -1003, msg: "Too many requests." },
  },
  binanceBan: { status: 418, headers: { "Retry-After": 600 }, body: { code: -1003, msg: "IP banned." } },
  binanceRegion: { status: 451, body: { code: 0, msg: "Service unavailable from a restricted location." } },
};

/** The finished candle that the mock serves for a time. */
export function mockCandle(time: EpochMs): Candle {
  const open = Math.round(30_000 + 4000 * Math.sin(time / (9 * DAY)) + 300 * Math.sin(time / (0.1 * DAY)));
  return { time, open, high: open + 90, low: open - 70, close: open + 20, volume: 1 + ((time / MINUTE) % 7) };
}

/** A server on loopback that answers the kline endpoints of Bybit V5 and Binance spot, and Bybit's recent trades. */
export async function startMockExchange(now: EpochMs, port = 0): Promise<MockExchange> {
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", mock.url);
    mock.requests.push(url);
    void Promise.resolve(mock.intercept?.(mock.requests.length)).then((intercepted) => {
      const { status = 200, headers, body } = intercepted ?? answer(url, mock);
      response.writeHead(status, { Date: new Date(mock.now).toUTCString(), ...headers });
      response.end(typeof body === "string" ? body : JSON.stringify(body));
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const mock: MockExchange = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    now,
    trades: noTrades,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
  return mock;
}

function answer({ pathname, searchParams }: URL, { now, trades }: MockExchange): MockReply {
  const query = Object.fromEntries(searchParams);
  if (pathname === "/v5/market/kline") return bybitKlines(query, now);
  if (pathname === "/v5/market/recent-trade") return bybitTrades(query, now, trades);
  return pathname === "/api/v3/klines" ? binanceKlines(query, now) : { status: 404, body: "Not found" };
}

function envelope(time: EpochMs, retCode: number, retMsg: string, result = {}): MockReply {
  return { body: { retCode, retMsg, result, retExtInfo: {}, time } };
}

/** The latest few, newest first. */
function bybitTrades(query: Record<string, string | undefined>, now: EpochMs, trades: Trades): MockReply {
  const { category, symbol = "", limit = category === "spot" ? 60 : 500 } = query;
  if (!symbols.includes(symbol)) return envelope(now, 10001, "Not supported symbols");
  if (!category || Number(limit) > (category === "spot" ? 60 : 1000))
    return envelope(now, 10001, "params error");
  const list = Array.from(trades.time, (time, i) => ({
    execId: `${trades.tradeId[i]}`,
    symbol,
    price: `${trades.price[i]}`,
    size: `${trades.size[i]}`,
    side: trades.side[i] === BUY ? "Buy" : "Sell",
    time: `${time}`,
    isBlockTrade: false,
  }));
  return envelope(now, 0, "OK", { category, list: list.slice(-Number(limit)).reverse() });
}

/** Newest first, from the newest end, with the candle that holds `start` and the unfinished one. */
function bybitKlines(query: Record<string, string | undefined>, now: EpochMs): MockReply {
  const { category = "linear", symbol = "", start = 0, end = now, limit = 200 } = query;
  const interval = { D: DAY, W: WEEK, M: MONTH }[query.interval ?? ""] ?? Number(query.interval) * MINUTE;
  if (!symbols.includes(symbol)) return envelope(now, 10001, "Not supported symbols");
  if (!interval || Number(limit) > 1000) return envelope(now, 10001, "params error");
  const list: string[][] = [];
  let time = periodStart(Math.min(Number(end), now), interval);
  while (list.length < Number(limit) && time >= LISTED_AT && closeTime(time, interval) > Number(start)) {
    list.push([...fields(time, interval, now), 0].map(String));
    time = periodStart(time - 1, interval);
  }
  return envelope(now, 0, "OK", { category, symbol, list });
}

/** Oldest first, from the oldest end, with the unfinished candle. */
function binanceKlines(query: Record<string, string | undefined>, now: EpochMs): MockReply {
  const { symbol = "", startTime = 0, endTime = now, limit = 500 } = query;
  const interval = parseInterval(query.interval ?? "");
  if (!symbols.includes(symbol)) return { status: 400, body: { code: -1121, msg: "Invalid symbol." } };
  if (!interval) return { status: 400, body: { code: -1120, msg: "Invalid interval." } };
  const rows: unknown[] = [];
  let time = closeTime(periodStart(Math.max(Number(startTime), LISTED_AT) - 1, interval), interval);
  while (rows.length < Math.min(1000, Number(limit)) && time <= Math.min(Number(endTime), now)) {
    const next = closeTime(time, interval);
    rows.push([time, ...fields(time, interval, now).slice(1).map(String), next - 1, "0", 1, "0", "0", "0"]);
    time = next;
  }
  return { body: rows };
}

function fields(time: EpochMs, interval: Interval, now: EpochMs): number[] {
  const { open, high, low, close, volume } = mockCandle(time);
  return [time, open, high, low, closeTime(time, interval) > now ? open : close, volume];
}
