import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { sliceRows } from "#lib/market/rows.ts";
import { toIso } from "#lib/market/time.ts";
import { BUY, SELL } from "#lib/market/trades.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { syntheticTrades, tradesToCsv } from "#lib/testing/trades.ts";
import { inspectFiles } from "../kinds.ts";
import { mergeTrades } from "./merge.ts";

const { trades } = syntheticTrades(300);
const recordsOf = ({ time, price, size, side }) =>
  Array.from(time, (at, i) => ({ time: at, price: price[i], size: size[i], side: side[i] }));
const records = recordsOf(trades);
const rows = records.map((row, i) => ({
  ...row,
  id: 4_000_000 + i,
  cost: (row.price * row.size).toFixed(4),
  word: row.side === BUY ? "buy" : "sell",
  Word: row.side === BUY ? "Buy" : "Sell",
  buyerIsMaker: row.side === SELL,
  Flag: row.side === SELL ? "True" : "False",
}));
const csv = (header, cellsOf) => [header, ...rows.map(cellsOf)].filter(Boolean).join("\n");
const zipped = (text) => zipSync({ "BTCUSDT-trades-2025-01-01.csv": strToU8(text) });
const read = (content, settings = {}, name = "data") =>
  inspectFiles([temporaryFile(content, name)], settings);

test.each(
  Object.entries({
    "Binance spot trades": tradesToCsv(trades),
    "Binance spot trades, zipped, in microseconds": zipped(
      csv("", (r) => [r.id, r.price, r.size, r.cost, `${r.time}999`, r.Flag, "True"]),
    ),
    "Binance spot aggTrades": csv("", (r) => [
      r.id,
      r.price,
      r.size,
      2 * r.id,
      2 * r.id + 1,
      r.time,
      r.Flag,
      "True",
    ]),
    "Binance futures trades": csv("id,price,qty,quote_qty,time,is_buyer_maker", (r) => [
      r.id,
      r.price,
      r.size,
      r.cost,
      r.time,
      r.buyerIsMaker,
    ]),
    "Binance coin futures trades": csv("id,price,qty,base_qty,time,is_buyer_maker", (r) => [
      r.id,
      r.price,
      r.size,
      r.size / r.price,
      r.time,
      r.buyerIsMaker,
    ]),
    "Binance futures trades with no header": csv("", (r) => [
      r.id,
      r.price,
      r.size,
      r.cost,
      r.time,
      r.buyerIsMaker,
    ]),
    "Binance futures aggTrades": csv(
      "agg_trade_id,price,quantity,first_trade_id,last_trade_id,transact_time,is_buyer_maker",
      (r) => [r.id, r.price, r.size, 2 * r.id, 2 * r.id + 1, r.time, r.buyerIsMaker],
    ),
    "Binance's aggTrades reply": JSON.stringify(
      rows.map((r) => ({
        a: r.id,
        p: `${r.price}`,
        q: `${r.size}`,
        f: 1,
        l: 2,
        T: r.time,
        m: r.buyerIsMaker,
        M: true,
      })),
    ),
    "Bybit contracts": gzipSync(
      csv(
        "timestamp,symbol,side,size,price,tickDirection,trdMatchID,grossValue,homeNotional,foreignNotional",
        (r) => [
          `${(r.time / 1000).toFixed(3)}7`,
          "BTCUSDT",
          r.Word,
          r.size,
          r.price,
          "PlusTick",
          `f7-${r.id}`,
          1e8,
          r.size,
          r.cost,
        ],
      ),
    ),
    "Bybit spot": csv("id,timestamp,price,volume,side", (r) => [r.id, r.time, r.price, r.size, r.word]),
    "Bybit's reply, newest first": JSON.stringify({
      retCode: 0,
      result: {
        list: rows.toReversed().map((r) => ({
          execId: `e-${r.id}`,
          symbol: "BTCUSDT",
          price: `${r.price}`,
          size: `${r.size}`,
          side: r.Word,
          time: `${r.time}`,
          isBlockTrade: false,
        })),
      },
    }),
    "Kraken's reply": JSON.stringify({
      error: [],
      result: {
        XXBTZUSD: rows.map((r) => [`${r.price}`, `${r.size}`, r.time / 1000, r.word[0], "m", "", r.id]),
        last: "1",
      },
    }),
    "CCXT through pandas": csv(",timestamp,id,type,side,price,amount,cost,date", (r, i) => [
      i,
      r.time,
      r.id,
      "",
      r.word,
      r.price,
      r.size,
      r.cost,
      toIso(r.time),
    ]),
    "CCXT as JSON": JSON.stringify(
      rows.map((r) => ({
        info: { p: "1" },
        timestamp: r.time,
        datetime: toIso(r.time),
        symbol: "BTC/USDT",
        id: `${r.id}`,
        order: null,
        side: r.word,
        takerOrMaker: "taker",
        price: r.price,
        amount: r.size,
        cost: Number(r.cost),
        fees: [],
      })),
    ),
    freqtrade: JSON.stringify(
      rows.map((r) => [r.time, `${r.id}`, null, r.word, r.price, r.size, Number(r.cost)]),
    ),
    "Binance trades saved by a German spreadsheet": csv("", (r) =>
      [
        ...[r.id, r.price, r.size, Number(r.cost), r.time].map((n) => n.toLocaleString("de")),
        r.buyerIsMaker ? "WAHR" : "FALSCH",
        "WAHR",
      ].join(";"),
    ),
    "symbols and sides in any case, or as numbers": csv("time,symbol,price,size,side", (r, i) => [
      r.time,
      i % 7 ? "BTC" : "btc",
      r.price,
      r.size,
      [r.word.toUpperCase(), `${r.side}.0`][i % 2],
    ]),
    "a German spreadsheet": csv("Zeit;Kurs;Menge;Richtung", (r) =>
      [
        toIso(r.time),
        ...[r.price, r.size].map((n) => `${n}`.replace(".", ",")),
        r.side === BUY ? "Kauf" : "Verkauf",
      ].join(";"),
    ),
  }),
)("reads %s, with each aggressor and the order within a millisecond", async (_, content) => {
  const { kind, series, problems, refusal } = await read(content);
  expect([kind, problems, refusal]).toEqual(["trades", [], undefined]);
  expect(recordsOf(series[0].rows)).toEqual(records);
});

test("Kraken's history has no side, so the tick rule gives one, and equal trades stay apart", async () => {
  const lines = [
    [1, 90.5, 1],
    [7, 90.1, 2],
    [7, 90.1, 2],
    [7, 90.1, 2],
    [9, 90.3, 30],
    [15, 90.3, 0.1],
    [16, 90.2, 4],
  ];
  const { series, notes } = await read(
    lines.map(([second, ...rest]) => [1672620000 + second, ...rest]).join("\n"),
  );
  expect([...series[0].rows.side]).toEqual([BUY, SELL, SELL, SELL, BUY, BUY, SELL]);
  expect(notes.join()).toMatch(/no side for 7 trades, so the tick rule was used/);
});

const lobster = [
  "34200.004241176,1,16113575,18,5853300,1",
  "34200.275016159,4,5740544,40,5857400,-1",
  "34200.275016159,4,3570647,25,5857500,-1",
  "34200.3,3,16113575,18,5853300,1",
  "34201.9999,5,0,100,5857250,1",
  "34202.5,2,77,5,5853300,1",
].join("\n");

test("LOBSTER's executions are trades against the resting order, in New York time", async () => {
  const { series } = await read(lobster, {}, "AAPL_2012-06-21_34200000_57600000_message_1.csv");
  const open = Date.parse("2012-06-21T13:30Z");
  expect(series[0].symbol).toBe("AAPL");
  expect(recordsOf(series[0].rows)).toEqual([
    { time: open + 275, price: 585.74, size: 40, side: BUY },
    { time: open + 275, price: 585.75, size: 25, side: BUY },
    { time: open + 1999, price: 585.725, size: 100, side: SELL },
  ]);
});

test("a LOBSTER file that has lost its name asks for its day", async () => {
  expect((await read(lobster)).refusal?.setting).toBe("date");
  const { series } = await read(lobster, { date: "2013-01-15" });
  expect(toIso(series[0].rows.time[0])).toBe("2013-01-15T14:30:00.275Z");
});

const plain = csv("time,price,size,side", (r) => [r.time, r.price, r.size, r.word]).split("\n");

test.each([
  ["1704067201000,-,1,buy", 'the price is "-", not a number above zero.'],
  ["1704067201000,5,0,buy", 'the size is "0", not a number above zero.'],
  [
    "1704067201000,5,1,hold",
    '"hold" names neither a buy nor a sell. To use the tick rule, choose no side column (--columns side=none).',
  ],
  ["soon,5,1,buy", '"soon" is not a date or time.'],
])("leaves out %s with its line, and keeps the rest", async (line, message) => {
  const { series, problems } = await read(plain.with(9, line).join("\n"));
  expect(problems).toEqual([{ file: "data", line: 10, message }]);
  expect(recordsOf(series[0].rows)).toEqual(records.toSpliced(8, 1));
});

test("sides that cannot be read are never silently guessed", async () => {
  const text = csv("time,price,size,side", (r) => [r.time, r.price, r.size, r.side === BUY ? "ask" : "bid"]);
  expect((await read(text)).refusal?.message).toMatch(/names neither a buy nor a sell/);
  expect((await read(text, { columns: "side=none" })).notes.join()).toMatch(/tick rule/);
});

test("a missing column is named", async () => {
  const { refusal } = await read(csv("time,price,side", (r) => [r.time, r.price, r.word]));
  expect(refusal?.message).toMatch(/size.*Trades need a time, a price and a size/s);
});

test("overlapping parts merge into the whole, even where they are cut inside a millisecond", async () => {
  const place = fc.integer({ min: 1, max: 299 });
  await fc.assert(
    fc.property(place, place, fc.boolean(), (a, b, hasIds) => {
      const whole = { ...trades, tradeId: trades.tradeId.map((id) => (hasIds ? id : 0)) };
      const [early, late] = [sliceRows(whole, 0, Math.max(a, b) + 1), sliceRows(whole, Math.min(a, b))];
      expect(mergeTrades(early, late)).toEqual(whole);
      expect(mergeTrades(late, early)).toEqual(whole);
    }),
    { seed: 1, numRuns: 50 },
  );
});
