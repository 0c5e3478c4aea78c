// FUZZ_RUNS=3000 FUZZ_SEED=2 npx vitest run fuzz searches longer, and elsewhere.
import { writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isUserError } from "#lib/errors.ts";
import { toRows } from "#lib/market/candles.ts";
import { toIso } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { inspectFiles } from "./kinds.ts";
import { readLabels } from "./labels/read-labels.ts";
import { readCandles } from "./read-candles.ts";
import { reportOf } from "./report.ts";

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 30), seed: Number(process.env.FUZZ_SEED ?? 1) };
const options = { timeout: 1000 * runs.numRuns };

const { candles } = syntheticMarket(60);
const rows = toRows(candles);
const csv = candlesToCsv(candles);
const lines = (header, line) => [header, ...rows.map(line)].join("\n");
const european = (time) => toIso(time).replace(/(\d+)-(\d+)-(\d+)T(.{5}).*/, "$3.$2.$1;$4");
const region = ({ time }) => ({ value: { start: toIso(time), end: toIso(time), timeserieslabels: ["up"] } });

// prettier-ignore
const PIECES = [
  "", ",", ";", "\t", "\n", "\r", '"', "'", " ", "-", ".", ":", "/", "e", "0", "9999999999", "1e999", "NaN", "null",
  "[", "]", "{", "}", "\\", "\0", "\uFEFF", "é", "__proto__", "T", "Z", "+25:00", "PM", "%",
];

/** `text` with up to `most` slips of the hand, none in its first `spared` characters. */
function damaged(text, most, spared = 0) {
  const slip = fc.tuple(
    fc.noBias(fc.integer({ min: spared, max: text.length })),
    fc.nat(4),
    fc.constantFrom(...PIECES),
  );
  return fc
    .array(
      fc.oneof(
        slip,
        fc.tuple(fc.integer({ min: spared, max: spared + 150 }), fc.nat(20), fc.constantFrom(...PIECES)),
      ),
      { minLength: 1, maxLength: most },
    )
    .map((slips) =>
      slips.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text),
    );
}

/** A failure in our own code is also reported as damage, in the runtime's words. */
async function readOrRefused(read, file, text) {
  writeFileSync(file.path, text);
  try {
    return await read(file);
  } catch (error) {
    if (
      !isUserError(error) ||
      /Cannot read prop|is not (a function|iterable)|Invalid (time|array)/.test(error.message)
    )
      throw error;
    return undefined;
  }
}

test.each(
  Object.entries({
    "candles in CSV": csv,
    "candles without a header": rows.map((row) => Object.values(row).join("\t")).join("\n"),
    "candles as a European spreadsheet saves them": lines(
      "Datum;Zeit;Open;High;Low;Close",
      ({ time, open, high, low, close }) =>
        `${european(time)};${[open, high, low, close].join(";").replaceAll(".", ",")}`,
    ),
    "candles in JSON": JSON.stringify({ result: { list: rows } }),
    "candles in JSON Lines": rows.map((row) => JSON.stringify(row)).join("\n"),
    trades: lines(
      "timestamp,side,price,size",
      ({ time, close, volume }, i) => `${time},${i % 3 ? "Buy" : "Sell"},${close},${volume}`,
    ),
    headlines: lines(
      "date,headline,url",
      ({ time, close }, i) =>
        `${toIso(time)},"Shares of firm ${i} close at ${close}, up",https://example.com/${i}`,
    ),
  }),
)("damaged %s are read, or refused with a reason", options, async (_, text) => {
  const file = temporaryFile("");
  const inspect = async (each) => reportOf(await inspectFiles([each], {}));
  await fc.assert(
    fc.property(damaged(text, 4), async (content) => {
      expect(JSON.stringify((await readOrRefused(inspect, file, content)) ?? {})).not.toMatch(
        /Invalid Date|\bundefined\b/,
      );
    }),
    runs,
  );
});

test.each(
  Object.entries({
    spans: lines("start,end,class", ({ time }) => `${toIso(time)},${toIso(time + 1000)},up`),
    "Label Studio tasks": JSON.stringify([{ data: {}, annotations: [{ result: rows.map(region) }] }]),
  }),
)("damaged %s give labels in order, or a reason", options, async (_, text) => {
  const file = temporaryFile("");
  await fc.assert(
    fc.property(damaged(text, 4), async (content) => {
      const labels = (await readOrRefused(readLabels, file, content))?.rows ?? [];
      expect(labels.filter(({ start, end = start }) => !(start <= end))).toEqual([]);
    }),
    runs,
  );
});

test("a slip in one row changes no other, and loses none in silence", options, async () => {
  const file = temporaryFile("");
  const originals = new Set(rows.map((row) => JSON.stringify(row)));
  await fc.assert(
    fc.property(damaged(csv, 1, csv.indexOf("\n") + 1), async (content) => {
      const reading = await readOrRefused((each) => readCandles([each], {}), file, content);
      if (!reading) return;
      const read = reading.series.flatMap(({ market }) => toRows(market.candles));
      // A slip may span the end of one line and the start of the next.
      expect(read.filter((row) => !originals.has(JSON.stringify(row))).length).toBeLessThanOrEqual(2);
      expect(read.filter((row) => !Object.values(row).every(Number.isFinite))).toEqual([]);
      if (reading.problems.length === 0) expect(read.length).toBeGreaterThanOrEqual(rows.length - 1);
    }),
    runs,
  );
});
