import { expect, test } from "vitest";
import { fromRows, toRows } from "./candles.ts";
import { closeTime, formatInterval, MONTH, parseInterval, periodStart } from "./interval.ts";
import { resample } from "./resample.ts";
import { DAY, HOUR, WEEK } from "./time.ts";

const at = Date.parse;

test.each(["1s", "5m", "4h", "1d", "1w", "1M", "3M"])("%s reads and writes alike", (text) => {
  expect(formatInterval(parseInterval(text))).toBe(text);
});

test("months and weeks follow the calendar", () => {
  expect(closeTime(at("2024-02-01"), MONTH)).toBe(at("2024-03-01"));
  expect(closeTime(at("2024-01-31T15:00Z"), MONTH)).toBe(at("2024-02-29T15:00Z"));
  expect(periodStart(at("1965-08-20"), 3 * MONTH)).toBe(at("1965-07-01"));
  expect(periodStart(at("2024-03-10T23:00Z"), WEEK)).toBe(at("2024-03-04"));
});

test("resampling keeps extremes, sums volume and leaves gaps empty", () => {
  const candles = fromRows([
    { time: 22 * HOUR, open: 5, high: 9, low: 4, close: 6, volume: 1 },
    { time: 23 * HOUR, open: 6, high: 7, low: -2, close: 3, volume: 2 },
    { time: 3 * DAY, open: 1, high: 2, low: 1, close: 2, volume: 4 },
  ]);
  expect(toRows(resample(candles, DAY))).toEqual([
    { time: 0, open: 5, high: 9, low: -2, close: 3, volume: 3 },
    { time: 3 * DAY, open: 1, high: 2, low: 1, close: 2, volume: 4 },
  ]);
});
