import { expect, test } from "vitest";
import { MONTH } from "#lib/market/interval.ts";
import { DAY, HOUR, MINUTE, toIso } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { readCandles } from "./read-candles.ts";
import { readTimeLabels } from "./read-time-labels.ts";

const file = (times) =>
  temporaryFile(["time;open;high;low;close", ...times.map((time) => `${time};2;3;1;2`)].join("\n"));
const read = (times, settings = {}) => readCandles([file(times)], settings);
const timesOf = async (times, settings) => [...(await read(times, settings)).series[0].market.candles.time];
const steps = (start, step, count) => Array.from({ length: count }, (_, i) => Date.parse(start) + i * step);
const spell =
  (locale, timeZone = "UTC") =>
  (time) =>
    new Date(time).toLocaleString(locale, { timeZone });

test.each(["en-US", "en-GB"])("%s dates are settled by a row far down the file", async (locale) => {
  const times = steps("2024-03-01", MINUTE, 13 * 1440);
  const format = new Intl.DateTimeFormat(locale, { timeZone: "UTC", dateStyle: "short", timeStyle: "short" });
  expect(await timesOf(times.map((time) => format.format(time)))).toEqual(times);
});

test.each(["en-US", "en-GB"])(
  "%s dates that are all valid both ways are settled by their spacing",
  async (locale) => {
    const months = Array.from({ length: 30 }, (_, month) => Date.UTC(2020, month));
    expect(await timesOf(months.map(spell(locale)))).toEqual(months);
    const hours = steps("2024-03-04", HOUR, 72);
    expect(await timesOf(hours.map(spell(locale)))).toEqual(hours);
  },
);

test("another file of the same import settles the order", async () => {
  const files = [file(["03/04/2024", "04/04/2024"]), file(["13/04/2024"])];
  const { time } = (await readCandles(files, {})).series[0].market.candles;
  expect(toIso(time[0])).toBe("2024-04-03T00:00:00.000Z");
});

test("two-digit years may come first or last", async () => {
  const days = steps("2021-01-04", DAY, 40);
  expect(await timesOf(days.map((day) => toIso(day).slice(2, 10)))).toEqual(days);
  expect(await timesOf(days.map((day) => toIso(day).slice(2, 10).split("-").reverse().join("-")))).toEqual(
    days,
  );
});

test("dates that stay ambiguous are asked about", async () => {
  const dates = ["01/02/2024", "01/03/2024", "01/04/2024"];
  await expect(read(dates)).rejects.toThrow(/line 2: "01\/02\/2024" is ambiguous.*day-first or month-first/);
  expect(await timesOf(dates, { dateOrder: "month-first" })).toEqual(steps("2024-01-02", DAY, 3));
});

test.each(["America/New_York", "Europe/London", "Australia/Lord_Howe"])(
  "a year of clock times in %s comes back as UTC, in either direction",
  async (timezone) => {
    const times = steps("2023-01-01", 30 * MINUTE, 365 * 48);
    const format = new Intl.DateTimeFormat("sv", {
      timeZone: timezone,
      dateStyle: "short",
      timeStyle: "medium",
    });
    const written = times.map((time) => format.format(time));
    expect(await timesOf(written, { timezone })).toEqual(times);
    expect(await timesOf(written.toReversed(), { timezone })).toEqual(times);
  },
);

test("a time that the clocks skipped is rejected", async () => {
  const written = steps("2024-03-09T12:00Z", HOUR, 24).map(spell("sv"));
  const { problems } = await read(written, { timezone: "America/New_York" });
  expect(problems).toMatchObject([{ line: 16, message: expect.stringContaining("never showed on a clock") }]);
});

test.each([
  ["2024-07-01T09:30:00-04:00", "2024-07-01T13:30:00.000Z"],
  ["20240701 09:30:00 US/Eastern", "2024-07-01T13:30:00.000Z"],
  ["01.07.2024 09:30:00.000 GMT+0200", "2024-07-01T07:30:00.000Z"],
  ["Mon Jul 01 2024 09:30:00 GMT-0400 (Eastern Daylight Time)", "2024-07-01T13:30:00.000Z"],
  ["2024-07-01 09:30:00.123456789 UTC", "2024-07-01T09:30:00.123Z"],
  ["1719826200.5", "2024-07-01T09:30:00.500Z"],
  ["2024-07-01 08-PM", "2024-07-01T11:00:00.000Z"],
  ["July 1st, 2024 12:05 am", "2024-06-30T15:05:00.000Z"],
  ["1-Jul-68", "1968-06-30T15:00:00.000Z"],
])("%s is %s, where clock times are Tokyo's", async (written, iso) => {
  expect((await timesOf([written], { timezone: "Asia/Tokyo", interval: "1m" })).map(toIso)).toEqual([iso]);
});

test("epoch milliseconds may pass through 1970", async () => {
  const days = steps("1962-01-02", 7 * DAY, 800);
  expect(await timesOf(days)).toEqual(days);
});

test("times that mark the close move back a candle, and a month back by the calendar", async () => {
  expect(await timesOf(steps("2024-01-01T01:00Z", HOUR, 3), { stamps: "close" })).toEqual(
    steps("2024-01-01", HOUR, 3),
  );
  const { market } = (await read(["2024-01-31", "2024-02-29", "2024-03-31"], { stamps: "close" })).series[0];
  expect(market.interval).toBe(MONTH);
  expect([...market.candles.time]).toEqual([0, 1, 2].map((month) => Date.UTC(2024, month)));
});

test("weekends are gaps, and a change of the clocks is not", async () => {
  const weekdays = steps("2024-03-04", DAY, 19).filter((day) => new Date(day).getUTCDay() % 6 !== 0);
  const [{ gaps, market }] = (await read(weekdays.map(spell("sv")), { timezone: "America/New_York" })).series;
  expect([market.interval, gaps.count, gaps.overlaps]).toEqual([DAY, 2, 0]);
});

test("a truth file is read with the same tolerance, and its classes are merged by case", async () => {
  const text =
    "Trend labels\n\n Label ;Time\nUp ;14.01.2024 10:00\n\nup;13.01.2024 10:00\nDOWN;15.01.2024 10:00\n";
  expect(await readTimeLabels(temporaryFile(text).path)).toEqual({
    times: steps("2024-01-13T10:00Z", DAY, 3),
    labels: ["Up", "Up", "DOWN"],
  });
});

test.each([
  ["time,label\n2024-01-01,up\nsoon,down", /line 3: "soon" is not a date/],
  ["time,label\n2024-01-01,up\n2024-01-01,down", /line 3: .* both "up" and "down"/],
  ["time,open,close\n2024-01-01,1,2", /a column named label/],
])("a bad truth file is refused: %j", async (text, message) => {
  await expect(readTimeLabels(temporaryFile(text).path)).rejects.toThrow(message);
});
