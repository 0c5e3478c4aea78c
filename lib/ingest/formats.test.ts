import { truncateSync } from "node:fs";
import { gzipSync, zstdCompressSync } from "node:zlib";
import {
  CompressionType,
  setCompressionCodec,
  tableFromArrays,
  tableToIPC,
  timestamp,
} from "@uwdata/flechette";
import { strToU8, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import lz4 from "lz4js";
import { expect, test } from "vitest";
import { candleFields, sliceCandles, toRows } from "#lib/market/candles.ts";
import { DAY, toIso } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { LineCursor } from "./formats/line-cursor.ts";
import { inspectFiles } from "./kinds.ts";
import { limits } from "./limits.ts";
import { readCandles } from "./read-candles.ts";
import { cellsOf } from "./table/table.ts";

const { candles } = syntheticMarket(3000);
const rows = toRows(candles);
const csv = candlesToCsv(candles);
const arrays = rows.map((row) => Object.values(row));
const columns = Object.fromEntries(candleFields.map((field) => [field, [...candles[field]]]));
const { time: times, ...values } = columns;
const read = (...contents) =>
  readCandles(
    contents.map((content) => temporaryFile(content)),
    {},
  );
const json = JSON.stringify;
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
const keyed = (entries) => Object.fromEntries(entries);

const parquet = Buffer.from(
  parquetWriteBuffer({
    rowGroupSize: 700,
    columnData: Object.entries({ ...values, when: times.map((time) => new Date(time)) }).map(
      ([name, data]) => ({ name, data }),
    ),
  }),
);

function feather() {
  setCompressionCodec(CompressionType.LZ4_FRAME, { encode: lz4.compress, decode: lz4.decompress });
  const table = tableFromArrays(columns, { types: { time: timestamp(3, "UTC") }, maxBatchRows: 700 });
  return tableToIPC(table, { format: "file", codec: CompressionType.LZ4_FRAME });
}

function workbook(sheets) {
  const cell = (value, column, row) => {
    const at = `r="${"ABCDEF"[column]}${row + 1}"`;
    if (typeof value === "string") return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
    return column === 0 ? `<c ${at} s="1"><v>${value / DAY + 25569}</v></c>` : `<c ${at}><v>${value}</v></c>`;
  };
  const sheet = (data) =>
    `<worksheet><sheetData>${data.map((cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`).join("")}</sheetData></worksheet>`;
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/${i}.xml"/>`).join("")}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...keyed(names.map((name, i) => [`xl/worksheets/${i}.xml`, sheet(sheets[name])])),
  });
}

test.each(
  Object.entries({
    "UTF-8 with a byte-order mark": `\ufeff${csv}`,
    "UTF-16": Buffer.from(`\ufeff${csv}`, "utf16le"),
    "JSON arrays": json(arrays),
    "JSON as Python writes it, in a code fence": `\`\`\`json\n${json(rows).replaceAll("}", ', "rsi": NaN}')}\n\`\`\``,
    "JSON objects": json(rows, null, 2),
    "JSON Lines of objects": rows.map((row) => json(row)).join("\r\n"),
    "JSON Lines of arrays": arrays.map((row) => json(row)).join("\n"),
    "a Bybit reply": json({
      retCode: 0,
      result: { symbol: "BTCUSDT", list: arrays.map((row) => [...row, 9].map(String)).reverse() },
      time: 1,
    }),
    "pages of replies": json(
      [arrays.slice(0, 1000), arrays.slice(1000)].map((list) => ({ retCode: 0, result: { list } })),
    ),
    "JSON columns": json({ s: "ok", ...columns }),
    "nested columns": json({
      chart: { result: [{ meta: { ranges: ["1d"] }, timestamp: times, indicators: { quote: [values] } }] },
    }),
    "nested prices": json({
      candles: rows.map(({ time, volume, ...mid }) => ({ complete: true, time, volume, mid })),
    }),
    "pandas' columns": json(
      keyed(
        Object.entries(values).map(([name, column]) => [
          name,
          keyed(times.map((time, i) => [time, column[i]])),
        ]),
      ),
    ),
    "pandas' split": json({
      columns: Object.keys(values),
      index: times,
      data: arrays.map((row) => row.slice(1)),
    }),
    "objects keyed by time": json({
      meta: { a: "b" },
      series: keyed(rows.map(({ time, ...rest }) => [toIso(time), rest])),
    }),
    Parquet: parquet,
    Feather: feather(),
    "a workbook with notes first": workbook({ Notes: [["Read me"]], Prices: [candleFields, ...arrays] }),
    gzip: gzipSync(csv),
    Zstandard: zstdCompressSync(csv),
    "Parquet in gzip": gzipSync(parquet),
    "a workbook in a zip": zip({ "a.xlsx": workbook({ Prices: [candleFields, ...arrays] }) }),
    "a zip of parts and clutter": zip({
      "10.csv.gz": gzipSync(candlesToCsv(sliceCandles(candles, 100))),
      "2.json": json(arrays.slice(0, 100)),
      "terms.pdf": "%PDF-1.7",
      "README.txt": "Prices, as is.",
      "__MACOSX/._2.json": "\0\0",
    }),
  }),
)("reads %s", async (_, content) => {
  const { series, problems } = await read(content);
  expect(series.map(({ market }) => toRows(market.candles))).toEqual([rows]);
  expect(problems).toEqual([]);
});

test("many files in any order make one series, and their overlap is reported", async () => {
  const { series, problems } = await read(
    candlesToCsv(sliceCandles(candles, 1000)),
    json(arrays.slice(0, 1001)),
  );
  expect(toRows(series[0].market.candles)).toEqual(rows);
  expect(problems).toMatchObject([{ line: 1001, message: "the row is a duplicate of line 2 of data." }]);
});

test("sheets with names of their own are series of their own", async () => {
  const { series } = await read(workbook({ AAPL: arrays.slice(0, 50), MSFT: arrays.slice(0, 50) }));
  expect(series.map(({ symbol }) => symbol)).toEqual(["AAPL", "MSFT"]);
});

test("text splits into the same rows wherever a chunk ends", () => {
  const text = 'a,"b ""x"", c"\r\n"two\nlines" ,\r"stray,1\n\n"",é';
  const expected = [
    [1, "a", 'b "x", c'],
    [2, "two\nlines", ""],
    [4, '"stray', "1"],
    [6, "", "é"],
  ];
  for (let cut = 0; cut <= text.length; cut++) {
    const cursor = new LineCursor(",");
    const take = (chunk, isLast) =>
      cursor
        .read(chunk, isLast)
        .map((row) => [row.line, ...cellsOf(row)])
        .toArray();
    expect([...take(text.slice(0, cut), false), ...take(text.slice(cut), true)]).toEqual(expected);
  }
});

test.each([
  ["", /is empty/],
  ["%PDF-1.7\n", /is a PDF, with no table that can be read/],
  ["<!DOCTYPE html><p>Sign in", /is a web page/],
  ["time,open,high,low,close\n", /header but no rows/],
  ["date,close\n2024-01-02,5\n2024-01-03,6", /no open, high or low column/],
  ["name,age\nAda,36\nBo,7", /no time, open, high, low or close column/],
  [json({ retCode: 10001, retMsg: "params error", result: {} }), /no list of records.*params error/],
  [json(arrays).slice(0, -9), /damaged or incomplete JSON/],
  [gzipSync(csv).subarray(0, 30_000), /damaged or incomplete/],
  [zip({ a: csv }).subarray(0, 30_000), /damaged or incomplete/],
  [parquet.subarray(0, 9000), /damaged or incomplete Parquet/],
])("says what is wrong with file %#", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    code: "unreadable",
    message: expect.stringMatching(message),
  });
});

test("refuses what is past a limit", async () => {
  const huge = temporaryFile(csv);
  truncateSync(huge.path, limits.bytes + 1);
  await expect(readCandles([huge], {})).rejects.toThrow(/more than 4 GB/);
  const blank = strToU8(csv + "\n".repeat(20 * 2 ** 20));
  await expect(read(gzipSync(blank))).rejects.toThrow(/more than 200 times its size/);
  await expect(read(zipSync({ blank }, { level: 1 }))).rejects.toThrow(/more than 200 times its size/);
  await expect(read("x".repeat(2 * limits.lineLength))).rejects.toThrow(/line of over a million/);
  await expect(read(gzipSync(gzipSync(gzipSync(gzipSync(csv)))))).rejects.toThrow(/more than 3 deep/);
});

test("reads headlines from a workbook's dates and times, and leaves out its notes", async () => {
  const day = Date.UTC(2024, 2, 13);
  const sheets = {
    Notes: [["These are the headlines."], ["They come from the wire."]],
    News: [
      ["Date", "Headline"],
      [day, "株価が上昇"],
      [day + DAY / 2, "Acme wins an order"],
    ],
  };
  const { kind, series } = await inspectFiles([temporaryFile(workbook(sheets))], {});
  const { time, text } = series[0].rows;
  expect([kind, [...time], text]).toEqual([
    "headlines",
    [day + DAY / 2, day + DAY - 1],
    ["Acme wins an order", "株価が上昇"],
  ]);
});
