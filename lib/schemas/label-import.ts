import { z } from "zod";
import type { Problem } from "#lib/ingest/problems.ts";
import { ReadSettings, yesOrNo } from "#lib/ingest/settings.ts";
import { Upload } from "./import.ts";

/** A query string carries it as JSON text. */
const ClassMap = z.preprocess(
  (value) => {
    try {
      return typeof value === "string" ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  },
  z.record(z.string(), z.string().trim().max(200)),
);

export const LabelImportSettings = ReadSettings.pick({ timezone: true, dateOrder: true }).extend({
  /** A symbol or an id. Every row goes to this series, whatever symbol the file gives. */
  series: z.string().optional(),
  /** From a name in the file to a class, which is added if it is new. An empty name leaves those rows out. */
  classes: ClassMap.optional(),
  /** Adds a class for each name that matches none. */
  addClasses: yesOrNo.optional(),
  /** What a row with one time labels: its own candle, or the window that ends on it. */
  points: z.enum(["candles", "windows"]).optional(),
  /** Which side wins where the project has labelled the same span differently. By default the project does. */
  conflicts: z.enum(["keep", "replace"]).optional(),
  /** Reports what would happen, and stores nothing. */
  preview: yesOrNo.optional(),
});
export type LabelImportSettings = z.infer<typeof LabelImportSettings>;

export const LabelImportRequest = z.object({ file: Upload, settings: LabelImportSettings.default({}) });

export interface LabelImportReport {
  /** Each name in the file and its class: null while it has none, and empty where its rows are left out. */
  classes: { name: string; rows: number; into: string | null }[];
  /** How rows with one time were read, if the file has such rows. */
  points: LabelImportSettings["points"] | null;
  added: number;
  /** Of those added. */
  hindsight: number;
  /** Labels that the project has already. */
  unchanged: number;
  /** Labels that disagree with the project's. */
  conflicts: number;
  /** Rows that match no candle or cannot be read. `problems` lists the first of them. */
  leftOut: number;
  problems: Problem[];
}
