import { isUserError, messageOf, UserError } from "#lib/errors.ts";
import { checkBytes, checkCount } from "../limits.ts";
import type { Table } from "../table/table.ts";
import { gzip, zstandard } from "./compressed.ts";
import { delimited } from "./delimited.ts";
import { feather } from "./feather.ts";
import { foreign } from "./foreign.ts";
import { jsonLines } from "./json-lines.ts";
import { json } from "./json.ts";
import { labelStudio } from "./label-studio.ts";
import { parquet } from "./parquet.ts";
import { fileSource, openingOf, type Format, type Source } from "./source.ts";
import { workbook } from "./workbook.ts";
import { zip } from "./zip.ts";

/** The first that matches reads the file. */
const formats: Format[] = [
  gzip,
  zstandard,
  workbook,
  zip,
  parquet,
  feather,
  foreign,
  jsonLines,
  labelStudio,
  json,
  delimited,
];

const MAX_NESTING = 3;

export interface SourceFile {
  path: string;
  /** For messages only: a format is known by its content. */
  name: string;
}

/** Every table in the files, with archives opened. Nothing is written to disk. */
export async function openTables(files: readonly SourceFile[]): Promise<Table[]> {
  checkCount("This import", files.length, "files");
  const sources = await Promise.all(files.map(({ path, name }) => fileSource(path, name)));
  const size = sources.reduce((sum, source) => sum + source.size, 0);
  checkBytes(files.length === 1 ? files[0].name : "This import", size);
  const tables: Table[] = [];
  for (const source of sources) {
    tables.push(...(await open(source, 0)));
    checkCount("This import", tables.length, "files");
  }
  return tables;
}

async function open(source: Source, depth: number): Promise<Table[]> {
  if (depth > MAX_NESTING) {
    throw new UserError(
      "too-large",
      `${source.name} is packed more than ${MAX_NESTING} deep. Unpack it first.`,
    );
  }
  let kind = "file";
  try {
    const opening = await openingOf(source);
    for (const format of formats) {
      if (!(await format.matches(opening, source))) continue;
      kind = format.name;
      const tables = await format.tables(source, opening, (inner) => open(inner, depth + 1));
      return tables.map((table) => explainFailures(table, kind));
    }
  } catch (error) {
    throw asDamage(error, source.name, kind);
  }
  throw new UserError("unreadable", `${source.name} is empty. Export it again.`);
}

function explainFailures(table: Table, kind: string): Table {
  return {
    format: kind,
    ...table,
    cuts: table.cuts?.map((cut) => explainFailures(cut, kind)),
    async *rows(onProgress) {
      try {
        yield* table.rows(onProgress);
      } catch (error) {
        throw asDamage(error, table.name, kind);
      }
    },
  };
}

function asDamage(error: unknown, name: string, kind: string): unknown {
  if (isUserError(error) || (error instanceof Error && error.name === "AbortError")) return error;
  return new UserError(
    "unreadable",
    `${name} is a damaged or incomplete ${kind} (${messageOf(error)}). Download or export it again.`,
  );
}
