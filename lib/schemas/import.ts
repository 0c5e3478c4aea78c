import { z } from "zod";
import { ReadSettings } from "#lib/ingest/settings.ts";

export const ImportSettings = ReadSettings.extend({
  /** A series' id, or `new`. By default candles join the series with their symbol and interval. */
  into: z.string().min(1).optional(),
  /** Which side wins where new candles disagree with stored ones. Without it the import is refused. */
  conflicts: z.enum(["keep", "replace"]).optional(),
});
export type ImportSettings = z.infer<typeof ImportSettings>;

export const FileName = z.string().trim().min(1).max(255);

/** A file that waits on the server to be previewed and imported. */
export const Upload = z.object({ id: z.uuid(), name: FileName });
export type Upload = z.infer<typeof Upload>;

export const ImportRequest = z.object({
  files: z.array(Upload).min(1),
  settings: ImportSettings.default({}),
});
export type ImportRequest = z.infer<typeof ImportRequest>;
