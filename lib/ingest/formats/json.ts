import { JSONParser } from "@streamparser/json";
import { UserError } from "#lib/errors.ts";
import { checkBytes, limits } from "../limits.ts";
import { quote } from "../problems.ts";
import type { OnProgress } from "../table/table.ts";
import {
  isFlatRecord,
  recordsInDocument,
  recordsInItem,
  rowsOfRecords,
  type JsonRecord,
} from "./json-records.ts";
import { jsonTextOf, tidyJson } from "./json-text.ts";
import type { Format, Source } from "./source.ts";

export const json: Format = {
  name: "JSON file",
  matches: ({ text }) => /^\s*(\[\s*[[{\]]|\{\s*["}])/.test(tidyJson(text)),
  async tables(source, { text }) {
    const read = tidyJson(text).trimStart().startsWith("[") ? streamArray : readDocument;
    async function* numbered(onProgress?: OnProgress) {
      let line = 0;
      for await (const records of read(source, onProgress)) {
        yield records.map((record) => ({ line: ++line, record }));
      }
    }
    return [
      { name: source.name, weight: source.size, rows: (onProgress) => rowsOfRecords(numbered(onProgress)) },
    ];
  },
};

async function* streamArray(source: Source, onProgress?: OnProgress): AsyncGenerator<JsonRecord[]> {
  for await (const items of streamItems(source, onProgress)) yield items.flatMap(recordsInItem);
}

/** The items of a JSON array, a few at a time. */
export async function* streamItems(source: Source, onProgress?: OnProgress): AsyncGenerator<unknown[]> {
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false, separator: "" });
  let items: unknown[] = [];
  let held = 0;
  parser.onValue = ({ value }) => items.push(value);
  for await (const chunk of jsonTextOf(source, onProgress)) {
    parser.write(chunk);
    held = items.length > 0 ? 0 : held + chunk.length;
    checkBytes(`One item in ${source.name}`, held, limits.documentBytes);
    yield items;
    items = [];
  }
  parser.end();
}

async function* readDocument(source: Source, onProgress?: OnProgress): AsyncGenerator<JsonRecord[]> {
  checkBytes(source.name, source.size, limits.documentBytes);
  let text = "";
  for await (const chunk of jsonTextOf(source, onProgress)) {
    checkBytes(source.name, (text += chunk).length, limits.documentBytes);
  }
  const document = JSON.parse(text);
  // JSON Lines with a single line.
  const records = isFlatRecord(document) ? [document] : recordsInDocument(document);
  if (records.length === 0) {
    const start = quote(text.slice(0, 200).replaceAll(/\s+/g, " "));
    throw new UserError(
      "unreadable",
      `${source.name} is JSON with no list of records in it. It starts ${start}.`,
    );
  }
  for (let start = 0; start < records.length; start += 10_000) yield records.slice(start, start + 10_000);
}
