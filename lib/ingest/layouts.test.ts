import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toRows } from "#lib/market/candles.ts";
import { DAY, HOUR, toIso } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { readCandles } from "./read-candles.ts";

const rows = toRows(syntheticMarket(60, { interval: 6 * HOUR, start: Date.UTC(2021, 0, 5) }).candles);
const read = (text, settings = {}) => readCandles([temporaryFile(text)], settings);
const rowsOf = async (text, settings) => toRows((await read(text, settings)).series[0].market.candles);
const table = (header, line) => [header, ...rows.map(line)].filter(Boolean).join("\n");
const ohlcv = (row) => [row.open, row.high, row.low, row.close, row.volume];
const local = (locale, options) => (time) =>
  new Date(time).toLocaleString(locale, { timeZone: "UTC", ...options });

const spellings = [
  toIso,
  (time) => toIso(time).replace("T", " ").replace(".000Z", "+00:00"),
  (time) => toIso(time + 5.5 * HOUR).replace("Z", "+0530"),
  (time) => toIso(time).slice(0, 16).replace("T", " ").replaceAll("-", "."),
  (time) => toIso(time).replaceAll(/[-:]/g, "").slice(0, 15).replace("T", " "),
  (time) => toIso(time).replaceAll(/\D/g, "").slice(0, 14),
  (time) => String(time / 1000),
  (time) => String(time),
  (time) => `${time}000`,
  (time) => `${time}000000`,
  (time) => new Date(time).toUTCString(),
  local("en-US"),
  local("en-GB"),
  local("de-DE"),
  local("en-US", { dateStyle: "medium", timeStyle: "short" }),
  local("fr-FR", { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit" }),
  local("ja-JP", { dateStyle: "long", timeStyle: "short" }),
];

test("any separator, time spelling, number style, column order and direction gives the same candles", async () => {
  const fields = ["time", "open", "high", "low", "close", "volume"];
  const file = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    spell: fc.constantFrom(...spellings),
    locale: fc.constantFrom(undefined, "en-US", "de-DE", "fr-FR", "de-CH"),
    order: fc.shuffledSubarray(fields, { minLength: 6 }),
    title: fc.constantFrom([], ["Prices for Acme, Inc.", ""], ["Symbol:,ACME", "Exported,2024-01-31"]),
    header: fc.constantFrom("lower", "upper", "none"),
    newestFirst: fc.boolean(),
  });
  const property = fc.asyncProperty(file, async ({ separator, spell, locale, order, header, ...style }) => {
    const number = (value) => (locale ? value.toLocaleString(locale) : String(value));
    const line = (cells) =>
      cells.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator);
    const body = rows.map((row) =>
      line(order.map((field) => (field === "time" ? spell : number)(row[field]))),
    );
    const names =
      header === "none" ? [] : [line(order.map((name) => (header === "upper" ? name.toUpperCase() : name)))];
    const lines = [...style.title, ...names, ...(style.newestFirst ? body.toReversed() : body)];
    expect(await rowsOf(lines.join(style.newline))).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  "Datum,Eröffnung,Hoch,Tief,Schluss,Volumen",
  "Date,Ouv.,Plus Haut,Plus Bas,Dernier,Vol.",
  "Fecha,Apertura,Máximo,Mínimo,Último,Vol.",
  "Data,Otwarcie,Najwyższy,Najniższy,Zamknięcie,Wolumen",
  "Tarih,Açılış,Yüksek,Düşük,Şimdi,Hacim",
  "Дата,Откр.,Макс.,Мин.,Цена,Объём",
  "日期,开盘,最高,最低,收盘,成交量",
  "날짜,시가,고가,저가,종가,거래량",
  "Index,AAPL.Open,AAPL.High,AAPL.Low,AAPL.Close,AAPL.Volume",
  "Open time,Open Price (USD),High Price (USD),Low Price (USD),Close Price (USD),Volume (BTC)",
  "t,o,h,l,c,v",
])("reads the header %s by its names", async (header) => {
  const { series, notes } = await read(table(header, (row) => [toIso(row.time), ...ohlcv(row)].join()));
  expect(toRows(series[0].market.candles)).toEqual(rows);
  expect(notes).toEqual([]);
});

const [date, clock] = [(row) => toIso(row.time).slice(0, 10), (row) => toIso(row.time).slice(11, 19)];
const packed = (text) => text.replaceAll(/\D/g, "");

test.each([
  ["an index column", ",date,open,high,low,close,volume", (r, i) => [i, r.time, ...ohlcv(r)]],
  ["a date and a time", "Date,Time,O,H,L,C,V", (r) => [date(r), clock(r), ...ohlcv(r)]],
  [
    "packed digits",
    "<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>",
    (r) => [packed(date(r)), +packed(clock(r)), ...ohlcv(r)],
  ],
  ["the same, unnamed", "", (r) => ["EURUSD", packed(date(r)), packed(clock(r)), ...ohlcv(r)]],
  ["a date beside a full time", "date,stamp time,o,h,l,c,v", (r) => [date(r), r.time, ...ohlcv(r)]],
  ["spreadsheet days", "date,o,h,l,c,v", (r) => [r.time / DAY + 25569, ...ohlcv(r)]],
  ["a unit that changes", "", (r, i) => [i < 30 ? r.time : r.time * 1000, ...ohlcv(r)]],
  ["close times only", "close_time,o,h,l,c,v", (r) => [r.time + 6 * HOUR - 1, ...ohlcv(r)]],
  [
    "an unnamed mean price",
    "",
    (r) => [r.time, r.open, r.high, r.low, r.close, (r.high + r.low) / 2, r.volume],
  ],
  [
    "decoys",
    "date,prev close,open interest,open,high,low,last,close,quote volume,volume",
    (r) => [r.time, 1, 2, r.open, r.high, r.low, 3, r.close, 4, r.volume],
  ],
  [
    "bid and ask",
    "date,AskOpen,AskHigh,AskLow,AskClose,BidOpen,BidHigh,BidLow,BidClose,TickQty",
    (r) => [r.time, 1, 1, 1, 1, ...ohlcv(r)],
  ],
  [
    "signs and suffixes",
    "date,o,h,l,c,v",
    (r) => [r.time, `$${r.open}`, `${r.high} €`, `US$ ${r.low}`, `${r.close} USDT`, `${r.volume / 1000}K`],
  ],
  ["names that are unknown", "a,b,x,y,z,w", (r) => [r.time, ...ohlcv(r)]],
])("reads %s", async (_, header, cells) => {
  expect(await rowsOf(table(header, (row, i) => cells(row, i).join()))).toEqual(rows);
});

test("reads columns lined up with spaces", async () => {
  const text = table("Date Open High Low Close Volume", (r) => [date(r), clock(r), ...ohlcv(r)].join("   "));
  expect(await rowsOf(text)).toEqual(rows);
});

const doubled = rows.map((row) => ({
  ...row,
  open: 2 * row.open,
  high: 2 * row.high,
  low: 2 * row.low,
  close: 2 * row.close,
}));
const bySymbol = ({ series }) =>
  Object.fromEntries(series.map((one) => [one.symbol, toRows(one.market.candles)]));

test("a symbol column makes a series for each symbol, and the setting picks one", async () => {
  const text = table(
    "date,ticker,o,h,l,c,v",
    (r, i) => `${r.time},A,${ohlcv(r).join()}\n${r.time},B,${ohlcv(doubled[i]).join()}`,
  );
  expect(bySymbol(await read(text))).toEqual({ A: rows, B: doubled });
  expect(bySymbol(await read(text, { symbol: "b" }))).toEqual({ B: doubled });
});

test("so does a header row of tickers", async () => {
  const header =
    "Price,Open,Open,High,High,Low,Low,Close,Close,Volume,Volume\nTicker,A,B1,A,B1,A,B1,A,B1,A,B1\nDate,,,,,,,,,,";
  const line = (r, i) =>
    [toIso(r.time), ...ohlcv(r).flatMap((value, c) => [value, ohlcv(doubled[i])[c]])].join();
  expect(bySymbol(await read(table(header, line)))).toEqual({ A: rows, B1: doubled });
});

test("asks for the order when the prices do not prove it, and takes the answer", async () => {
  const text = table("", (row, i) => [row.time, 100 + (i % 3), 110, 90, 100 + ((2 * i) % 5), 7].join());
  await expect(read(text)).rejects.toThrow(/do not prove their order/);
  const [first] = await rowsOf(text, { columns: "open=5,high=3,low=4,close=2,volume=6" });
  expect(first).toEqual({ time: rows[0].time, open: 100, high: 110, low: 90, close: 100, volume: 7 });
});

test("asks whether a comma marks thousands when nothing says", async () => {
  const text = "date;o;h;l;c\n2024-01-02;1,100;1,300;1,000;1,200\n2024-01-03;1,200;1,300;1,000;1,100";
  await expect(read(text)).rejects.toThrow(/line 2: the comma in "1,200" could mark thousands or decimals/);
  expect((await rowsOf(text, { decimal: "comma" }))[0].open).toBe(1.1);
  expect((await rowsOf(text, { decimal: "point" }))[0].open).toBe(1100);
});
