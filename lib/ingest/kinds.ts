import { isUserError, UserError } from "#lib/errors.ts";
import type { SeriesKind } from "#lib/schemas/series.ts";
import { openTables, type SourceFile } from "./formats/registry.ts";
import { headlineKind } from "./headlines/kind.ts";
import { inspectCandleTables, type Reading } from "./read-candles.ts";
import type { RowKind, RowsReading } from "./row-kind.ts";
import type { ReadSettings } from "./settings.ts";
import type { OnProgress, Table } from "./table/table.ts";
import { tradeKind } from "./trades/kind.ts";

export type RowKindName = Exclude<SeriesKind, "candles">;

/** The first that recognises a file reads it. Any other file is read as candles. */
const rowKinds = new Map<RowKindName, RowKind>([
  ["trades", tradeKind],
  ["headlines", headlineKind],
]);

/** In an archive, notes and checksums may come before the data. */
const TABLES_TRIED = 4;

export type AnyReading = ({ kind: "candles" } & Reading) | ({ kind: RowKindName } & RowsReading);

export function rowKindOf(name: RowKindName): RowKind {
  const kind = rowKinds.get(name);
  if (!kind) throw new UserError("invalid", `There is no reader for ${name}.`);
  return kind;
}

/** Reads files of any kind. A refusal that a setting could lift comes back with all that was learned. */
export async function inspectFiles(
  files: SourceFile[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<AnyReading> {
  const tables = await openTables(files);
  const kind = settings.kind ?? (await recognise(tables, settings));
  return kind === "candles"
    ? { kind, ...(await inspectCandleTables(tables, settings, onProgress)) }
    : { kind, ...(await rowKindOf(kind).read(tables, settings, onProgress)) };
}

async function recognise(tables: readonly Table[], settings: ReadSettings): Promise<SeriesKind> {
  for (const [name, kind] of rowKinds) {
    for (const table of tables.slice(0, TABLES_TRIED)) {
      try {
        if (await kind.recognises(table, settings)) return name;
      } catch (error) {
        // Whichever kind reads the table will meet the same fault, and explain it.
        if (!isUserError(error) || error.code !== "unreadable") throw error;
      }
    }
  }
  return "candles";
}
