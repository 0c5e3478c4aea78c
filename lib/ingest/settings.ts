import { z } from "zod";

/** What an analyst may tell the reader. Whatever is left out is worked out from the file. */
export const ReadSettings = z.object({
  symbol: z.string().trim().min(1).max(64).optional(),
});
export type ReadSettings = z.infer<typeof ReadSettings>;
