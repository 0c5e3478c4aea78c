import type { OnProgress } from "../table/table.ts";
import { recordsInItem, rowsOfRecords, type JsonRecord } from "./json-records.ts";
import { jsonTextOf, tidyJson } from "./json-text.ts";
import { checkLineLength, type Format, type Source } from "./source.ts";

export const jsonLines: Format = {
  name: "JSON Lines file",
  matches({ text }) {
    const [first, second = ""] = tidyJson(text)
      .trim()
      .split(/\s*[\r\n]\s*/, 2);
    return /^[[{]/.test(second) && typeof parseLine(first) === "object";
  },
  tables: async (source) => [
    {
      name: source.name,
      weight: source.size,
      rows: (onProgress) => rowsOfRecords(records(source, onProgress)),
    },
  ],
};

/** A broken line stays as text, to be rejected like any other bad row. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}

async function* records(
  source: Source,
  onProgress?: OnProgress,
): AsyncGenerator<{ line: number; record: JsonRecord }[]> {
  let line = 0;
  let rest = "";
  const parse = (text: string) => {
    line++;
    return text.trim() ? recordsInItem(parseLine(text)).map((record) => ({ line, record })) : [];
  };
  for await (const chunk of jsonTextOf(source, onProgress)) {
    const lines = (rest + chunk).split(/\r?\n|\r(?=[^\n])/);
    rest = lines.pop() ?? "";
    checkLineLength(source.name, rest.length);
    yield lines.flatMap(parse);
  }
  yield parse(rest);
}
