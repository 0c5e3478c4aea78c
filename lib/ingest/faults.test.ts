import { describe, expect, test } from "vitest";
import { fromRows, toRows } from "#lib/market/candles.ts";
import { DAY } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { inspectFiles } from "./kinds.ts";
import { readCandles } from "./read-candles.ts";

const rows = toRows(syntheticMarket(100, { interval: DAY }).candles);
const csvOf = (some) => candlesToCsv(fromRows(some));
const lines = csvOf(rows).trim().split("\n");
const read = (text, settings = {}) => readCandles([temporaryFile(text, "a.csv")], settings);

test.each([
  ["2020-01-09,-,3,1,2,5", 'the open is "-", not a number.'],
  ["2020-01-09,2,3,1,,5", "the close is missing."],
  ["2020-01-09,2,1e999,1,2,5", 'the high is "1e999", not a number.'],
  ["2020-01-09,2,1,3,2,5", "the high (1) is below the low (3). Check the order of the columns."],
  ["2020-01-09,2,3,1,4,5", "the high (3) is below the close (4)."],
  ["2020-01-09,2,3,1,2,-5", 'the volume is "-5", not a number from zero up.'],
  ["2020-01-09,2,3,1,2", "the row ends before the volume."],
  ["2020-01-09,2,3,1,2,5,000", "the row has 7 cells where the others have 6."],
  ["2020-01-09,null,null,null,null,null", "the row has no prices."],
  ["2020-02-30,2,3,1,2,5", '"2020-02-30" is not a date or time.'],
  ['2020-01-09,"2,3,1,2,5', 'the open is ""2", not a number.'],
  ["2020-01-08,2,3,1,2,5", "duplicate time: 2020-01-08T00:00:00.000Z repeats line 9 with other values."],
])("leaves out %s with its line, and keeps the rest", async (line, message) => {
  const { series, problems } = await read(lines.with(9, line).join("\n"));
  expect(problems).toEqual([{ file: "a.csv", line: 10, message }]);
  expect(toRows(series[0].market.candles)).toEqual(rows.toSpliced(8, 1));
});

test("a bad first row is reported, not taken for a title", async () => {
  const { problems } = await read(lines.with(1, "n/a,n/a,n/a,n/a,n/a,n/a").join("\n"));
  expect(problems).toMatchObject([{ line: 2 }]);
  const unnamed = await read(lines.slice(1).with(0, "2020-13-01,2,3,1,2,5").join("\n"));
  expect(unnamed.problems).toMatchObject([{ line: 1 }]);
  const blank = await read(lines.slice(1).with(0, "2020-01-01,,3,1,2,5").join("\n"));
  expect(toRows(blank.series[0].market.candles)).toEqual(rows.slice(1));
});

test("many bad rows refuse the file, unless the analyst says to skip them", async () => {
  const text = csvOf(rows.map((row, i) => (i % 5 === 4 ? { ...row, high: 1 } : row)));
  await expect(read(text)).rejects.toThrow(
    /^a.csv, line 6: the high \(1\) is below the low.* 20 of 100 rows/,
  );
  expect((await inspectFiles([temporaryFile(text)], {})).problems).toHaveLength(20);
  expect((await read(text, { skipBadRows: true })).series[0].market.candles.time).toHaveLength(80);
});

test("times that a spreadsheet rounded are never imported", async () => {
  const text = rows.map((row) => [row.time.toExponential(5), row.open, row.high, row.low, row.close].join());
  await expect(read(text.join("\n"), { skipBadRows: true })).rejects.toThrow(
    /spreadsheet has rounded the time/,
  );
});

test("tiny and negative prices, and a blank volume, are read", async () => {
  const { series, notes } = await read(
    "t,o,h,l,c,v\n2020-04-20,0.00001234,1e-4,-40.32,(37.63),\n2020-04-21,-14,1,-16,0,2",
  );
  expect(series[0].first).toMatchObject({
    open: 0.00001234,
    high: 0.0001,
    low: -40.32,
    close: -37.63,
    volume: 0,
  });
  expect(notes).toContain("Volume is blank in 1 row, and was set to zero.");
});

const scaled = (row, by) => ({
  ...row,
  open: row.open * by,
  high: row.high * by,
  low: row.low * by,
  close: row.close * by,
});
const jumped = (by, change = {}) =>
  rows.map((row, i) => (i < 50 ? row : { ...scaled(row, by), ...(i === 50 && change) }));

test("an adjusted close adjusts all four prices, and the report keeps the file's own", async () => {
  const split = jumped(0.25);
  const text = csvOf(split)
    .trim()
    .split("\n")
    .map((line, i) => `${line},${i ? rows[i - 1].close / 4 : "Adj Close"}`);
  const [{ market, first }] = (await read(text.join("\n"))).series;
  expect(toRows(market.candles)).toEqual(rows.map((row) => scaled(row, 0.25)));
  expect([first, market.breaks]).toEqual([rows[0], []]);
  expect(toRows((await read(text.join("\n"), { unadjusted: true })).series[0].market.candles)).toEqual(split);
});

describe("jumps", () => {
  const jumpsIn = async (some, settings) => (await read(csvOf(some), settings)).series[0].jumps;
  const { time, open, volume } = rows[50];

  test.each([
    [1 / 2, "split"],
    [1 / 7, "split"],
    [10, "split"],
    [1.08, "roll"],
    [0.93, "roll"],
  ])("a quiet change of level by %f is a %s", async (by, kind) => {
    const quiet = jumped(by).map((row, i) => ({ ...row, volume: i < 50 ? volume : volume / by }));
    expect(await jumpsIn(quiet)).toMatchObject([{ time, kind }]);
    expect(await jumpsIn(quiet, { keepJumps: true })).toEqual([]);
  });

  test.each([
    ["within a candle", jumped(0.5, { open, high: open })],
    ["overnight on heavy volume", jumped(0.5, { volume: 20 * volume })],
    ["overnight with a wild day", jumped(0.5, { low: 0.42 * open })],
    ["by no round ratio", jumped(0.58)],
    ["that recovers", rows.map((row, i) => (i === 50 || i === 51 ? scaled(row, 0.5) : row))],
  ])("a crash %s is left alone", async (_, crash) => {
    expect(await jumpsIn(crash)).toEqual([]);
  });

  test("a change of the named contract is a roll, however small", async () => {
    const text = lines.map((line, i) => `${line},${i === 0 ? "Contract" : i <= 50 ? "H20" : "M20"}`);
    expect((await read(text.join("\n"))).series[0].market.breaks).toEqual([time]);
  });
});
