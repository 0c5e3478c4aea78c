import { z } from "zod";

export const ExportRequest = z.object({
  table: z.enum(["labels", "candles", "features", "spans", "events"]).default("labels"),
  format: z.enum(["csv"]).default("csv"),
  /** Only `walk-forward` is safe to backtest on. The others set `in_sample`. */
  predictions: z.enum(["walk-forward", "with-hindsight", "in-sample"]).default("walk-forward"),
});
export type ExportRequest = z.infer<typeof ExportRequest>;

export const SaveModelRequest = z.object({ format: z.enum(["json", "c"]).default("json") });
export type SaveModelRequest = z.infer<typeof SaveModelRequest>;
