import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fromRows, toRows } from "#lib/market/candles.ts";
import { MONTH } from "#lib/market/interval.ts";
import { DAY, HOUR, toIso, WEEK } from "#lib/market/time.ts";
import { lengthen } from "./lengthen.ts";
import { compareCandles, mergeCandles } from "./merge.ts";

const flat = (time, price) => ({ time, open: price, high: price, low: price, close: price, volume: 1 });

test("merging equals a map of the two by time, and the comparison counts what it did", () => {
  const side = fc
    .uniqueArray(fc.tuple(fc.nat(30), fc.nat(1)), { selector: ([hour]) => hour })
    .map((pairs) => pairs.sort(([a], [b]) => a - b).map(([hour, price]) => flat(hour * HOUR, price)));
  const property = fc.property(side, side, (stored, incoming) => {
    const union = [...new Map([...stored, ...incoming].map((row) => [row.time, row])).values()];
    expect(toRows(mergeCandles(fromRows(incoming), fromRows(stored)))).toEqual(
      union.sort((a, b) => a.time - b.time),
    );
    expect(compareCandles(fromRows(stored), fromRows(incoming), HOUR)).toMatchObject({
      added: union.length - stored.length,
      conflicts: incoming.filter((row) =>
        stored.some(({ time, open }) => time === row.time && open !== row.open),
      ).length,
      misaligned: 0,
    });
  });
  void fc.assert(property, { seed: 1 });
});

function weekdays(from, to, { shift = 0, price = () => 1, breaks = [] } = {}) {
  const days = Array.from(
    { length: (Date.parse(to) - Date.parse(from)) / DAY + 1 },
    (_, i) => Date.parse(from) + i * DAY,
  );
  const rows = days
    .filter((day) => new Date(day).getUTCDay() % 6 !== 0)
    .map((day) => flat(day + shift, price(day)));
  return { candles: fromRows(rows), interval: DAY, breaks };
}
const periods = ({ candles }) =>
  toRows(candles).map(({ time, volume }) => [toIso(time).slice(0, 10), volume]);

test.each([0, -9 * HOUR])(
  "weeks run from Monday to Friday, and a part week is left out (shift %i)",
  (shift) => {
    expect(periods(lengthen(weekdays("2024-01-03", "2024-01-19", { shift }), WEEK))).toEqual([
      ["2024-01-08", 5],
      ["2024-01-15", 5],
    ]);
  },
);

test("months follow the calendar", () => {
  expect(periods(lengthen(weekdays("2024-01-01", "2024-04-10"), MONTH))).toEqual([
    ["2024-01-01", 23],
    ["2024-02-01", 21],
    ["2024-03-01", 21],
  ]);
});

test("a split in mid-week stays a jump between candles", () => {
  const split = Date.parse("2024-01-10");
  const daily = weekdays("2024-01-01", "2024-01-19", {
    price: (day) => (day < split ? 100 : 25),
    breaks: [split],
  });
  const { candles, breaks } = lengthen(daily, WEEK);
  expect([[...candles.high], breaks]).toEqual([[100, 25, 25], [Date.parse("2024-01-08")]]);
});

test("refuses an interval that would cut candles in two", () => {
  expect(() => lengthen({ ...weekdays("2024-01-01", "2024-04-10"), interval: WEEK }, MONTH)).toThrow(
    /do not fit whole/,
  );
});
