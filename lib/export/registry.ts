import { UserError } from "#lib/errors.ts";
import type { ExportRequest, TableName } from "#lib/schemas/export.ts";
import type { TaskName } from "#lib/schemas/project.ts";
import { tasks } from "#lib/tasks/registry.ts";
import type { Task } from "#lib/tasks/task.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { csvLines } from "./formats/csv.ts";
import { jsonLines } from "./formats/json-lines.ts";
import { labelStudioLines } from "./formats/label-studio.ts";
import { writeParquet } from "./formats/parquet.ts";
import type { Table, TableMaker } from "./table.ts";
import { answersTable } from "./tables/answers.ts";
import { burstsTable } from "./tables/bursts.ts";
import { candlesTable } from "./tables/candles.ts";
import { featuresTable } from "./tables/features.ts";
import { labelsTable } from "./tables/labels.ts";
import { sentimentTable } from "./tables/sentiment.ts";
import { eventsTable, spansTable } from "./tables/spans.ts";
import { textsTable } from "./tables/texts.ts";
import { writeLines } from "./write-lines.ts";

const makers: Record<Task["reads"], Partial<Record<TableName, TableMaker>>> = {
  candles: {
    labels: labelsTable,
    features: featuresTable,
    spans: spansTable,
    events: eventsTable,
    candles: candlesTable,
  },
  trades: { labels: labelsTable, features: featuresTable, bursts: burstsTable },
  headlines: { labels: labelsTable, candles: sentimentTable, texts: textsTable },
};

export function tableMaker(task: TaskName, table: TableName): TableMaker {
  const { reads, tables } = tasks[task];
  const maker = table === "answers" ? answersTable : makers[reads][table];
  if (maker) return maker;
  throw new UserError("invalid", `This project has no ${table} table. Choose one of ${tables.join(", ")}.`);
}

interface Format {
  extension: string;
  mediaType: string;
  write: (file: string, table: Table, dataset: Dataset) => Promise<void> | void;
}

export const formats: Record<ExportRequest["format"], Format> = {
  csv: {
    extension: "csv",
    mediaType: "text/csv; charset=utf-8",
    write: (file, table) => writeLines(file, csvLines(table)),
  },
  jsonl: {
    extension: "jsonl",
    mediaType: "application/jsonl",
    write: (file, table) => writeLines(file, jsonLines(table)),
  },
  parquet: { extension: "parquet", mediaType: "application/vnd.apache.parquet", write: writeParquet },
  "label-studio": {
    extension: "json",
    mediaType: "application/json",
    write: (file, table, dataset) => writeLines(file, labelStudioLines(table, dataset)),
  },
};
