import type { ExportRequest } from "#lib/schemas/export.ts";
import { csvLines } from "./formats/csv.ts";
import type { Table, TableMaker } from "./table.ts";
import { candlesTable } from "./tables/candles.ts";
import { featuresTable } from "./tables/features.ts";
import { labelsTable } from "./tables/labels.ts";
import { eventsTable, spansTable } from "./tables/spans.ts";
import { writeLines } from "./write-lines.ts";

export const tables: Record<ExportRequest["table"], TableMaker> = {
  labels: labelsTable,
  candles: candlesTable,
  features: featuresTable,
  spans: spansTable,
  events: eventsTable,
};

interface Format {
  extension: string;
  mediaType: string;
  write: (file: string, table: Table) => Promise<void>;
}

export const formats: Record<ExportRequest["format"], Format> = {
  csv: {
    extension: "csv",
    mediaType: "text/csv; charset=utf-8",
    write: (file, table) => writeLines(file, csvLines(table)),
  },
};
