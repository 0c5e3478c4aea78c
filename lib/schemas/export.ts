import { z } from "zod";
import { Name } from "./fields.ts";

export const TableName = z.enum([
  "labels",
  "answers",
  "candles",
  "features",
  "spans",
  "events",
  "bursts",
  "texts",
]);
export type TableName = z.infer<typeof TableName>;

export const ExportRequest = z.object({
  table: TableName.default("labels"),
  format: z.enum(["csv", "jsonl", "parquet", "label-studio"]).default("csv"),
  /** Only `walk-forward` is safe to backtest on. The others set `in_sample`. */
  predictions: z.enum(["walk-forward", "with-hindsight", "in-sample"]).default("walk-forward"),
  /** Another model than the project's, with its usual settings. */
  model: z.string().optional(),
});
export type ExportRequest = z.infer<typeof ExportRequest>;

export const SaveModelRequest = z.object({ format: z.enum(["json", "c"]).default("json") });
export type SaveModelRequest = z.infer<typeof SaveModelRequest>;
export const NewSnapshot = ExportRequest.omit({ table: true }).extend({ name: Name });
export type NewSnapshot = z.infer<typeof NewSnapshot>;

/** What a list shows of a snapshot. Its ZIP holds the whole manifest. */
export interface Snapshot {
  id: string;
  name: string;
  size: number;
  createdAt: number;
  manifest: {
    export: Omit<NewSnapshot, "name">;
    counts: { labels: number; hindsight: number; byClass: Record<string, number> };
  };
}
