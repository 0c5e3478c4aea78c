import * as fc from "fast-check";
import { expect, test } from "vitest";
import { webLink } from "#lib/market/headlines.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { headlinesToCsv, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { inspectFiles } from "../kinds.ts";
import { limits } from "../limits.ts";
import { headlineKind } from "./kind.ts";

async function read(content, settings = {}) {
  const files = [content].flat().map((each) => temporaryFile(each));
  const reading = await inspectFiles(files, settings);
  const rows = reading.series[0]?.rows;
  const times = Array.from(rows?.time ?? [], (at) => (at === UNDATED ? null : new Date(at).toISOString()));
  return { ...reading, ...rows, times };
}

const texts = [
  "Profit rises, but sales slip; margins hold | Wire",
  '"Worst is over," says the bank; shares climb | Wire',
  "日銀、金利を据え置き; 円は下落, 株は上昇 | Wire",
  "ارتفاع أسعار النفط; بعد قرار أوبك, اليوم 📈 | Wire",
  "=1+1 is no formula, and <b>this</b> is no markup; really | Wire",
  "Bad news for Acme, good news for rivals; or not | Wire",
];
const times = texts.map((_, row) => `2024-03-1${row + 3}T09:30:00.000Z`);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const table = (header, cells) => [header, ...texts.map((text, row) => cells(text, times[row]))].join("\r\n");
const records = texts.map((text, row) => ({ text, time: times[row], tickers: ["A", "B"], tags: ["x", "y"] }));

test.each([
  ["commas", table("time,text", (text, time) => `${time},${quoted(text)}`)],
  ["semicolons", table("Datum;Schlagzeile", (text, time) => `${time};${quoted(text)}`)],
  ["tabs, unquoted", table("published_at\tnews_title", (text, time) => `${time}\t${text}`)],
  [
    "a title and empty rows",
    table("Market news\n\nHeadline,Date", (text, time) => `${quoted(text)},${time}\n,`),
  ],
  ["no header", table("", (text, time) => `${time},${quoted(text)}`)],
  ["unknown names", table("aika,otsikko", (text, time) => `${time},${quoted(text)}`)],
  [
    "ids that could be times",
    table("id,index,text,created_at", (text, time) => `1234567890123456789,45000,${quoted(text)},${time}`),
  ],
  ["UTF-16", Buffer.from(`\uFEFF${table("time\ttext", (text, time) => `${time}\t${text}`)}`, "utf16le")],
  ["a code fence", `\`\`\`csv\n${table("time,text", (text, time) => `${time},${quoted(text)}`)}\n\`\`\``],
  ["JSON Lines", records.map((record) => JSON.stringify(record)).join("\n")],
  ["a JSON reply", JSON.stringify({ status: "ok", articles: records.toReversed() })],
])("reads %s", async (_, content) => {
  expect(await read(content)).toMatchObject({ kind: "headlines", text: texts, times, problems: [] });
});

test.each([
  ["under a header", ["text", ...texts]],
  ["quoted", ["Headlines", "headline", ...texts.map(quoted)]],
  ["with no header", texts],
])("a single column %s stays whole", async (_, lines) => {
  expect(await read(lines.join("\n"))).toMatchObject({ text: texts, times: texts.map(() => null) });
});

test("any text comes back as it was written", async () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom(",", ";", '"', "\t", "|", "\n", " "),
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
    ),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 6 }), async (middles) => {
      const rows = { ...syntheticHeadlines(middles.length), text: middles.map((middle) => `Say ${middle}.`) };
      expect((await read(headlinesToCsv(rows))).text).toEqual(rows.text);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("finds the optional columns, and joins a title to its body", async () => {
  const article = {
    source: { id: "wire", name: "The Wire" },
    author: "Staff",
    title: "Acme wins an order",
    description: "A short teaser of it.",
    url: "https://example.com/a",
    urlToImage: "https://example.com/a.png",
    publishedAt: "2024-03-13T09:30:00Z",
    content: "The order is large.\nIt runs for five years.",
    symbols: ["ACME", "BETA"],
  };
  expect(await read(JSON.stringify({ articles: [article] }))).toMatchObject({
    text: ["Acme wins an order\n\nThe order is large.\nIt runs for five years."],
    symbol: ["ACME, BETA"],
    source: ["The Wire"],
    link: ["https://example.com/a"],
  });
});

test.each([
  [
    ["2024-03-13", "2024-03-14 00:00", ""],
    {},
    [null, "2024-03-13T23:59:59.999Z", "2024-03-14T23:59:59.999Z"],
  ],
  [
    ["2024-03-13", "2024-03-14 00:00", "2024-03-14 08:00"],
    {},
    ["2024-03-13T23:59:59.999Z", "2024-03-14T00:00:00.000Z", "2024-03-14T08:00:00.000Z"],
  ],
  [["2024-03-13T00:00:00Z"], {}, ["2024-03-13T00:00:00.000Z"]],
  [["1710288000"], {}, ["2024-03-13T00:00:00.000Z"]],
  [["20240313", "45365"], {}, ["2024-03-13T23:59:59.999Z", "2024-03-14T23:59:59.999Z"]],
  // The clocks go forward on the 10th.
  [
    ["9 March 2024", "10 March 2024"],
    { timezone: "America/New_York" },
    ["2024-03-10T04:59:59.999Z", "2024-03-11T03:59:59.999Z"],
  ],
])("a date without a time is that day's end: %j", async (cells, settings, expected) => {
  const lines = cells.map((cell, row) => `${cell},Story number ${row} of the day`);
  expect((await read(["date,text", ...lines].join("\n"), settings)).times).toEqual(expected);
});

test("a time of day in a column of its own may be left out", async () => {
  const lines = ["09:30", "10:00", "", "11:15", "12:00"].map(
    (clock) => `2024-03-13,${clock},Told at about ${clock}`,
  );
  const { times: found } = await read(["date,time,headline", ...lines].join("\n"));
  expect(found.map((time) => time.slice(11, 16))).toEqual(["09:30", "10:00", "11:15", "12:00", "23:59"]);
});

test("a row that would lose part of its text or its time is left out, by its line", async () => {
  const good = headlinesToCsv(syntheticHeadlines(40));
  const bad = [
    "2024-03-13,Acme, Beta, Gamma, Delta and more rise,,,",
    "soon,Acme names a date,,,",
    "2024-03-13,,,,",
  ];
  const { text, problems, refusal } = await read([good, ...bad].join("\n"));
  expect([text.length, refusal]).toEqual([40, undefined]);
  expect(problems.map(({ line, message }) => [line, message])).toEqual([
    [42, expect.stringContaining("Put its text in double quotes")],
    [43, '"soon" is not a date or time.'],
    [44, "the text is missing."],
  ]);
  const lines = texts.map((each) => JSON.stringify({ text: each }));
  expect((await read([...lines, '{"text": "cut off'].join("\n"))).problems).toMatchObject([{ line: 7 }]);
});

test("a file with no header may give the label first, and an old encoding is named", async () => {
  const lines = texts.map((_, row) => `neutral,"Soci\xE9t\xE9 number ${row}, as ever, waits"`);
  const { text, notes } = await read(Buffer.from(lines.join("\r"), "latin1"));
  expect(text[5]).toBe("Soci\uFFFDt\uFFFD number 5, as ever, waits");
  expect(notes).toContainEqual(expect.stringContaining("Save the file as UTF-8"));
});

test("asks when the day cannot be told from the month, and refuses a header alone", async () => {
  const { refusal } = await read("date,text\n01/02/2024,Acme wins an order\n03/04/2024,Acme loses an order");
  expect(refusal.setting).toBe("dateOrder");
  await expect(read("time,headline\n")).rejects.toThrow("has a header but no rows");
});

test("prices with remarks are candles, and a web page is not news", async () => {
  const candles = [
    "time,open,high,low,close,news",
    ...times.map((time) => `${time},2,3,1,2,A quiet day on the market`),
  ];
  expect((await read(candles.join("\n"))).kind).toBe("candles");
  const page = Array.from({ length: 8 }, (_, row) => `<p>The server could not find page ${row}</p>`);
  expect((await read(page.join("\n"))).kind).toBe("candles");
});

test("files that overlap give each row once, and a row that one file repeats stays repeated", async () => {
  const [a, b, c] = texts.map(quoted);
  const { text, series } = await read([`text\n${a}\n${a}\n${b}`, `text\n${b}\n${a}\n${c}`]);
  expect([text, series[0].duplicates]).toEqual([[texts[0], texts[0], texts[1], texts[2]], 2]);
  expect(headlineKind.merge(series[0].rows, series[0].rows)).toEqual(series[0].rows);
});

test("refuses more headlines than the limit", async ({ onTestFinished }) => {
  const { headlines } = limits;
  onTestFinished(() => void Object.assign(limits, { headlines }));
  limits.headlines = 5;
  await expect(read(["text", ...texts].join("\n"))).rejects.toThrow("more than 5 headlines");
});

test("only web links are links", () => {
  const links = [
    "https://example.com/a b",
    " JavaScript:alert(1)",
    "data:text/html,x",
    "file:///a",
    "//example.com",
    "",
  ];
  expect(links.map(webLink)).toEqual(["https://example.com/a%20b", null, null, null, null, null]);
});

test("a story without a time of day, or without a day, counts as published as late as it may have been", async () => {
  const when = ["2021-11-02,09:30", "2021-11-03,", "2021-11-04,", "2021-11,"];
  const rows = when.map((each, row) => `${each},${quoted(texts[row])}`);
  expect((await read(`date,time,headline\n${rows.join("\n")}`)).times).toEqual([
    "2021-11-02T09:30:00.000Z",
    "2021-11-03T23:59:59.999Z",
    "2021-11-04T23:59:59.999Z",
    "2021-11-30T23:59:59.999Z",
  ]);
});
