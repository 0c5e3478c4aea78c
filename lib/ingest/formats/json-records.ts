import { CellRow, toCell, type Row } from "../table/table.ts";

type Fields = Record<string, unknown>;
export type JsonRecord = unknown[] | Fields;

const symbolKeys = ["symbol", "ticker", "instrument", "pair"];
const textKeys = ["text", "headline", "title"];
const WRAPPER_KEYS = 3;

function isContainer(value: unknown): value is JsonRecord {
  return typeof value === "object" && value !== null;
}

function isFields(value: unknown): value is Fields {
  return isContainer(value) && !Array.isArray(value);
}

/** A story is one record, however few its fields and whatever lists it carries. */
function isStory(fields: Fields): boolean {
  const holdsTable = (value: unknown) => Array.isArray(value) && value.some(isContainer);
  return textKeys.some((key) => typeof fields[key] === "string") && !Object.values(fields).some(holdsTable);
}

export function isFlatRecord(fields: Fields): boolean {
  const values = Object.values(fields);
  return isStory(fields) || (values.length > WRAPPER_KEYS && !values.some(isContainer));
}

/** The records in one item of an array or one line: itself, or those of the saved reply that it is. */
export function recordsInItem(item: unknown): JsonRecord[] {
  if (Array.isArray(item)) return item.every(isContainer) ? item.flatMap(recordsInItem) : [item];
  if (!isFields(item)) return [[item]];
  const isRecord = Object.values(item).filter((value) => !isContainer(value)).length > WRAPPER_KEYS;
  const inner = isRecord || isStory(item) ? [] : recordsInDocument(item);
  return inner.length > 0 ? inner : [item];
}

/** The largest table anywhere in an object, however an API or pandas laid it out. */
export function recordsInDocument(document: Fields): JsonRecord[] {
  const records =
    splitTable(document) ?? columnTable(document) ?? keyedTable(document) ?? nestedTable(document);
  const holder = isFields(document.meta) ? document.meta : document;
  const symbol = symbolKeys.map((key) => holder[key]).find((value) => typeof value === "string");
  if (!symbol) return records;
  return records.map((record) => (Array.isArray(record) ? [...record, symbol] : { symbol, ...record }));
}

/** `{ columns: [...], index: [...], data: [[...]] }` */
function splitTable({ columns, index, data }: Fields): Fields[] | undefined {
  if (!Array.isArray(columns) || !Array.isArray(data) || !data.every(Array.isArray)) return undefined;
  return data.map((values, row) => ({
    ...(Array.isArray(index) && { index: index[row] }),
    ...Object.fromEntries(columns.map((name, column) => [String(name), values[column]])),
  }));
}

/** `{ t: [...], o: [...] }`, with the columns at any depth. */
function columnTable(document: Fields): Fields[] | undefined {
  const columns = columnsIn(document);
  const length = columns.reduce((longest, [, values]) => Math.max(longest, values.length), 0);
  const full = columns.filter(([, values]) => values.length === length);
  if (full.length < 2 || !Object.values(document).some(isColumn)) return undefined;
  return Array.from({ length }, (_, row) =>
    Object.fromEntries(full.map(([name, values]) => [name, values[row]])),
  );
}

function isColumn(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && !value.some(isContainer);
}

function columnsIn(fields: Fields): [string, unknown[]][] {
  return Object.entries(fields).flatMap(([name, value]): [string, unknown[]][] => {
    if (isColumn(value)) return [[name, value]];
    const inner: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
    return isFields(inner) ? columnsIn(inner) : [];
  });
}

/** `{ "2024-01-02": { open: ... } }`, or turned over, `{ open: { "2024-01-02": ... } }`. */
function keyedTable(document: Fields): Fields[] | undefined {
  const entries = Object.entries(document);
  if (!entries.every((entry): entry is [string, Fields] => isFields(entry[1]))) return undefined;
  const isIndex = (keys: string[]) =>
    keys.length > 0 && keys.every((key) => /^-?\d[\d\s:./+TZ-]*$/.test(key));
  if (isIndex(Object.keys(document))) return entries.map(([index, fields]) => ({ index, ...fields }));
  const keys = Object.keys(entries[0]?.[1] ?? {});
  if (!isIndex(keys)) return undefined;
  return keys.map((index) => ({
    index,
    ...Object.fromEntries(entries.map(([name, values]) => [name, values[index]])),
  }));
}

function nestedTable(document: Fields): JsonRecord[] {
  const tables = Object.entries(document).map(([key, value]) => {
    if (isFields(value)) return { key, records: recordsInDocument(value) };
    const isTable = Array.isArray(value) && value.every(isContainer);
    return { key, records: isTable ? value.flatMap(recordsInItem) : [] };
  });
  // `{ "AAPL": [...], "MSFT": [...] }`
  if (tables.length > 1 && tables.every(({ key, records }) => records.length > 0 && !/[a-z]/.test(key))) {
    return tables.flatMap(({ key, records }) => recordsInDocument({ symbol: key, records }));
  }
  return tables.reduce<JsonRecord[]>(
    (most, { records }) => (records.length > most.length ? records : most),
    [],
  );
}

/** `{ mid: { o: 1 } }` becomes `{ "mid o": 1 }`. */
function flatten(fields: Fields, prefix = ""): [string, unknown][] {
  return Object.entries(fields).flatMap(([name, value]): [string, unknown][] =>
    isFields(value) ? flatten(value, `${prefix}${name} `) : [[prefix + name, value]],
  );
}

/** Rows for numbered records. Objects get a header, made of the keys in the first batch. */
export async function* rowsOfRecords(
  batches: AsyncIterable<{ line: number; record: JsonRecord }[]>,
): AsyncGenerator<Row[]> {
  let names: string[] | undefined;
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    if (!names) {
      const keys = batch.slice(0, 1000).flatMap(({ record }) => (isFields(record) ? flatten(record) : []));
      names = [...new Map(keys).keys()];
      yield [new CellRow(0, names)];
    }
    const columns = names;
    yield batch.map(({ line, record }) => {
      const fields = isFields(record) ? new Map(flatten(record)) : undefined;
      const values = fields ? columns.map((name) => fields.get(name)) : Object.values(record);
      return new CellRow(
        line,
        values.map((value) => toCell(value)),
      );
    });
  }
}
