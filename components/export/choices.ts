import type { ExportRequest, TableName } from "#lib/schemas/export.ts";

interface TableChoice {
  name: TableName;
  title: string;
  summary: string;
  predicts?: boolean;
}

export const tables: TableChoice[] = [
  {
    name: "labels",
    title: "Labels",
    summary: "A row for each label, with its span, its split and when it became known.",
  },
  {
    name: "answers",
    title: "Every answer",
    summary: "A row for each analyst's answer and each ruling, where Labels has their outcome.",
  },
  {
    name: "candles",
    title: "Candles",
    summary: "A row for each candle, with labels and predictions. Join on available_at.",
    predicts: true,
  },
  {
    name: "bursts",
    title: "Bursts",
    summary: "A row for each burst, with labels and predictions. Join on available_at.",
    predicts: true,
  },
  {
    name: "texts",
    title: "Texts",
    summary: "A row for each imported text, with its story's label and prediction.",
    predicts: true,
  },
  {
    name: "features",
    title: "Features",
    summary: "A row for each label, with the unscaled features of its sample.",
  },
  {
    name: "spans",
    title: "Merged spans",
    summary: "Labels of one class that overlap or touch, joined into one row.",
  },
  {
    name: "events",
    title: "Events",
    summary: "A row for each event, with its span and when it could first be detected.",
  },
];

export const predictions = [
  {
    name: "walk-forward",
    title: "Walk-forward",
    summary: "Each from a model that knew only earlier labels. Safe to backtest on.",
  },
  {
    name: "with-hindsight",
    title: "Walk-forward, with hindsight labels",
    summary: "Also learns from labels made with the future in view.",
  },
  { name: "in-sample", title: "In-sample", summary: "From one model fitted on every label." },
] as const;

const formatTexts: Record<ExportRequest["format"], { title: string; summary: string }> = {
  csv: { title: "CSV", summary: "Opens anywhere." },
  parquet: { title: "Parquet", summary: "Typed and compact, for pandas, Polars and DuckDB." },
  jsonl: { title: "JSON Lines", summary: "An object on each line." },
  "label-studio": { title: "Label Studio", summary: "Tasks with their annotations, ready to import there." },
};

export const formats = Object.entries(formatTexts).map(([name, texts]) => ({
  name: name as ExportRequest["format"],
  ...texts,
}));
