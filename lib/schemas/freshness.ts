import { z } from "zod";
import { MINUTE } from "#lib/market/time.ts";

export const MOST_AGE_MS = MINUTE;

export const Freshness = z.object({
  maxAgeMs: z.coerce
    .number<number>()
    .min(0)
    .max(MOST_AGE_MS)
    .optional()
    .describe(
      "Accepts an answer this old, which saves work when a team polls. Without it the answer is fresh.",
    ),
});

export type Freshness = z.output<typeof Freshness>;
